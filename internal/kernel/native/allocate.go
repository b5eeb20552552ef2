package native

import "slices"

// mostSpills is how many vectors the frame of call holds.
const mostSpills = 256

// An instruction works on registers, but for its last input, which may be in memory.
type instruction struct {
	opcode opcode
	number uint8
	result int   // which ternary logic also reads first, and which a store only reads
	middle int   // the register that is the input before the last
	last   place // where a store writes
}

const none = -1

// An allocator goes through values in order. When it runs out of registers, it gives up
// the one that is next needed latest.
type allocator struct {
	instructions []instruction
	uses         [][]int // for each value, those still to come that read it
	register     []int   // of each value, or none
	memory       []place // of each value, if it has a copy in a bank
	holds        []int   // for each register its value, or none
	freeSpills   []place
	spills       int
}

// allocate returns the instructions for values, unless too many are needed at once.
func allocate(values []value, ternary bool) ([]instruction, bool) {
	registers := 16
	if ternary {
		registers = 32
	}
	a := &allocator{
		uses: make([][]int, len(values)), memory: make([]place, len(values)),
		register: slices.Repeat([]int{none}, len(values)), holds: slices.Repeat([]int{none}, registers),
	}
	for i, v := range slices.Backward(values) {
		if v.opcode == store || a.uses[i] != nil {
			for _, input := range v.inputs[:v.count] {
				a.uses[input] = append(a.uses[input], i)
			}
		}
	}
	firstStore := slices.IndexFunc(values, func(v value) bool { return v.opcode == store })
	for i, v := range values[:firstStore] {
		if v.opcode == load {
			a.memory[i] = v.place
		} else if a.uses[i] != nil {
			a.work(i, v)
		}
	}
	// Cells may be stepped in place, so nothing is stored until all is read.
	var outputs []int
	for _, v := range values[firstStore:] {
		outputs = append(outputs, v.inputs[0])
		a.fetch(v.inputs[0], outputs)
	}
	for _, v := range values[firstStore:] {
		a.instructions = append(a.instructions, instruction{opcode: store, result: a.register[v.inputs[0]], last: v.place})
	}
	return a.instructions, a.spills <= mostSpills
}

// work adds the instruction for a value, and those that bring its inputs.
func (a *allocator) work(i int, v value) {
	v = a.reordered(v)
	inputs := v.inputs[:v.count]
	last := inputs[v.count-1]
	for _, input := range inputs[:v.count-1] {
		a.fetch(input, inputs)
	}
	if v.count == 1 || len(a.uses[last]) > 2 && slices.Contains(a.holds, none) {
		a.fetch(last, inputs)
	}
	in := instruction{opcode: v.opcode, number: v.number, last: a.where(last)}
	if v.count > 1 {
		in.middle = a.register[inputs[v.count-2]]
	}
	if v.opcode == ternaryLogic {
		if in.result = a.register[inputs[0]]; len(a.uses[inputs[0]]) > 1 {
			in.result = a.vacate(inputs)
			a.instructions = append(a.instructions, instruction{opcode: load, result: in.result, last: a.where(inputs[0])})
		}
		a.used(inputs)
	} else {
		a.used(inputs)
		in.result = a.vacate(nil)
	}
	a.instructions, a.holds[in.result], a.register[i] = append(a.instructions, in), i, in.result
	for k, input := range inputs {
		if len(a.uses[input]) == 0 && a.memory[input].bank == spillBank && slices.Index(inputs, input) == k {
			a.freeSpills = append(a.freeSpills, a.memory[input])
		}
	}
}

// reordered puts last an input that is in memory, and for ternary logic, which overwrites
// its first input, puts there one that is not needed again.
func (a *allocator) reordered(v value) value {
	swap := func(i, j int) {
		v.inputs[i], v.inputs[j] = v.inputs[j], v.inputs[i]
		var answers uint8
		for row := range 8 {
			differ := (row>>(2-i) ^ row>>(2-j)) & 1
			answers |= v.number >> (row ^ differ<<(2-i) ^ differ<<(2-j)) & 1 << row
		}
		v.number = answers
	}
	if v.opcode == andNot {
		return v
	}
	for i := range v.count - 1 {
		if a.register[v.inputs[i]] == none {
			swap(i, v.count-1)
		}
	}
	for i := 1; i < v.count && v.opcode == ternaryLogic; i++ {
		if len(a.uses[v.inputs[i]]) == 1 && a.register[v.inputs[i]] != none {
			swap(0, i)
		}
	}
	return v
}

func (a *allocator) where(value int) place {
	if a.register[value] == none {
		return a.memory[value]
	}
	return place{inRegister, a.register[value]}
}

// fetch brings a value to a register, and leaves some others in theirs.
func (a *allocator) fetch(value int, kept []int) {
	if a.register[value] == none {
		r := a.vacate(kept)
		a.instructions = append(a.instructions, instruction{opcode: load, result: r, last: a.memory[value]})
		a.holds[r], a.register[value] = value, r
	}
}

// used counts a use of some values, and frees the registers of those that have no more.
func (a *allocator) used(values []int) {
	for _, v := range values {
		if a.uses[v] = a.uses[v][:len(a.uses[v])-1]; len(a.uses[v]) > 0 {
			continue
		}
		if a.register[v] != none {
			a.holds[a.register[v]] = none
		}
	}
}

// vacate returns a free register, if need be by moving out a value other than those kept.
func (a *allocator) vacate(kept []int) int {
	best, latest := none, none
	for r, v := range a.holds {
		if v == none {
			return r
		}
		if next := a.uses[v][len(a.uses[v])-1]; next > latest && !slices.Contains(kept, v) {
			best, latest = r, next
		}
	}
	v := a.holds[best]
	if a.memory[v].bank == inRegister {
		if len(a.freeSpills) == 0 {
			a.freeSpills, a.spills = append(a.freeSpills, place{spillBank, a.spills * vectorBytes}), a.spills+1
		}
		a.memory[v], a.freeSpills = a.freeSpills[len(a.freeSpills)-1], a.freeSpills[:len(a.freeSpills)-1]
		a.instructions = append(a.instructions, instruction{opcode: store, result: best, last: a.memory[v]})
	}
	a.holds[best], a.register[v] = none, none
	return best
}
