package native

// Ternary logic does in one instruction what two gates of two inputs do.

// The answers of each of three inputs alone, as a number of ternary logic.
const firstAlone, secondAlone, thirdAlone = 0xf0, 0xcc, 0xaa

func (v value) hasTwoInputs() bool { return and <= v.opcode && v.opcode <= xor }

func (o opcode) of(x, y uint8) uint8 {
	return [...]uint8{and: x & y, andNot: y &^ x, or: x | y, xor: x ^ y}[o]
}

// fuse has gates take over the work of an input that nothing else reads.
func fuse(values []value) {
	readers := make([]int, len(values))
	for _, v := range values {
		for _, input := range v.inputs[:v.count] {
			readers[input]++
		}
	}
	for i, v := range values {
		for k := 0; k < 2 && values[i].hasTwoInputs(); k++ {
			if inner := values[v.inputs[k]]; inner.hasTwoInputs() && readers[v.inputs[k]] == 1 {
				var answers [2]uint8
				answers[k], answers[1-k] = inner.opcode.of(firstAlone, secondAlone), thirdAlone
				values[i] = value{opcode: ternaryLogic, number: v.opcode.of(answers[0], answers[1]), count: 3, inputs: [3]int{inner.inputs[0], inner.inputs[1], v.inputs[1-k]}}
			}
		}
	}
}
