package kernel

import (
	"slices"
	"unsafe"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/kernel/native"
)

// A machine runs a circuit. If it has no machine code, it takes a chunk of cells through one
// gate at a time. The wires are chunks in memory, few enough to stay in the nearest cache.
type machine struct {
	code         *native.Code
	target       Target
	instructions []instruction
	wires        []chunk
}

const chunkVectors = 8

type chunk = [chunkVectors * VectorWords]uint64

// An instruction has the layout that gen/gates.go reads.
type instruction struct {
	gate    int
	reused  int // which input, from 1, is the result of the instruction before; or 0
	passing int // 1 if no other instruction reads this result
	result  operand
	inputs  [3]operand
}

const (
	selectGate = iota
	parityGate
	majorityGate
	spliceGate // the first input shifted left by n, and the second right by 64-n
)

// An operand is a chunk, at an offset in bytes from the start of a bank.
type operand struct{ bank, offset int }

type banks = [3]*uint64

const (
	wireBank = iota
	cellBank
	outputBank
)

// The first wires are constants. The next four hold distances for a splice.
const (
	offWire = iota
	onWire
	oddColumnWire
	oddRowWire
	oddGenerationWire
	firstDistanceWire
	firstFreeWire = firstDistanceWire + len(spliceDistances)
)

var spliceDistances = [...]int{1, 2, 62, 63}

func wire(i int) operand { return operand{wireBank, i * int(unsafe.Sizeof(chunk{}))} }

// compile returns a circuit as machine code, if the target has that. The code is
// kept with the circuit, which many kernels may share.
func (k *Kernel) compile(c *circuit.Circuit, l circuit.Layout) *native.Code {
	if !k.target.isX86() {
		return nil
	}
	type key struct {
		circuit.Layout
		Target
	}
	code, known := c.Compiled.Load(key{l, k.target})
	if !known {
		code, _ = c.Compiled.LoadOrStore(key{l, k.target}, native.Compile(c, l, k.target.hasTernaryLogic()))
	}
	return code.(*native.Code)
}

// circuits returns that of each of the rule's phases, or nil unless all have one.
func (k *Kernel) circuits() (all []*circuit.Circuit) {
	for _, phase := range k.rule.Phases() {
		if phase.Circuit() == nil {
			return nil
		}
		all = append(all, phase.Circuit())
	}
	return all
}

// machines returns one for each of the circuits.
func (k *Kernel) machines(l circuit.Layout) (all []*machine) {
	for _, c := range k.circuits() {
		all = append(all, k.link(c, l))
	}
	return all
}

// inTurn returns the one of a rule's one or two phases that a generation is in.
func inTurn[T any](phases []T, generation uint64) T { return phases[generation&uint64(len(phases)-1)] }

func (k *Kernel) link(c *circuit.Circuit, l circuit.Layout) *machine {
	m := &machine{target: k.target, code: k.compile(c, l)}
	if m.code != nil {
		return m
	}
	lastUse, uses := make([]int, len(c.Gates)), make([]int, len(c.Gates))
	for i, g := range c.Gates {
		for _, input := range g.Inputs {
			lastUse[input] = i
			uses[input]++
		}
	}
	homes, wires := make([]operand, len(c.Gates)), firstFreeWire
	var free []operand
	latest := circuit.Wire(-1) // the result of the last instruction
	emit := func(w int, in instruction) {
		if plane := slices.Index(c.Outputs, circuit.Wire(w)); plane >= 0 {
			in.result = operand{outputBank, 8 * plane * l.OutputPlane}
		} else if n := len(free); n > 0 {
			in.result, free = free[n-1], free[:n-1]
		} else {
			in.result, wires = wire(wires), wires+1
		}
		homes[w], latest, m.instructions = in.result, circuit.Wire(w), append(m.instructions, in)
	}
	for w, g := range c.Gates {
		cell := func(dx int) operand {
			if dx != 0 && l.Column == 0 {
				return wire(offWire)
			}
			return operand{cellBank, 8 * l.Offset(int(g.Plane), dx, int(g.Dy))}
		}
		switch {
		case g.Kind == circuit.Constant:
			homes[w] = wire(w)
		case g.Kind == circuit.Cell && (!l.Packed || g.Dx == 0):
			homes[w] = cell(int(g.Dx))
		case g.Kind == circuit.Cell:
			high, by := max(0, min(int(g.Dx), 1)), slices.Index(spliceDistances[:], int(-g.Dx)&63)
			emit(w, instruction{gate: spliceGate, inputs: [3]operand{cell(high), cell(high - 1), wire(firstDistanceWire + by)}})
		case g.Kind < circuit.Select:
			homes[w] = wire(oddColumnWire + int(g.Kind-circuit.OddColumn))
		default:
			in := instruction{gate: int(g.Kind - circuit.Select), reused: 1 + slices.Index(g.Inputs[:], latest)}
			if in.reused > 0 && uses[latest] == 1 && homes[latest].bank == wireBank {
				m.instructions[len(m.instructions)-1].passing = 1
			}
			for i, input := range g.Inputs {
				home := homes[input]
				if in.inputs[i] = home; lastUse[input] == w && home.bank == wireBank && home.offset >= wire(firstFreeWire).offset {
					free, lastUse[input] = append(free, home), 0
				}
			}
			emit(w, in)
		}
	}
	for plane, w := range c.Outputs {
		if out := (operand{outputBank, 8 * plane * l.OutputPlane}); homes[w] != out {
			m.instructions = append(m.instructions, instruction{gate: selectGate, result: out, inputs: [3]operand{wire(onWire), homes[w], homes[w]}})
		}
	}
	m.wires = aligned[chunk](wires)
	m.setConstants()
	return m
}

func (m *machine) setConstants() {
	for i := range m.wires[onWire] {
		m.wires[onWire][i], m.wires[oddColumnWire][i], m.wires[oddRowWire][i] = ^uint64(0), 0xaaaaaaaaaaaaaaaa, -uint64(i&1)
	}
	for i, n := range spliceDistances {
		*(*[2]Vector)(unsafe.Pointer(&m.wires[firstDistanceWire+i])) = [2]Vector{broadcast(uint64(n)), broadcast(uint64(64 - n))}
	}
}

// run steps so many words, and up to a chunk more. The caller sees to it that the layout
// stays within both banks.
func (m *machine) run(cells, output *uint64, words int, generation uint64) {
	if m.code != nil {
		m.code.Run(cells, output, (words+native.Words-1)/native.Words, generation)
		return
	}
	if odd := int(generation & 1); m.wires[oddGenerationWire][0] != m.wires[odd][0] {
		m.wires[oddGenerationWire] = m.wires[odd]
	}
	for done := 0; done < words; done += len(chunk{}) {
		m.runChunk((*uint64)(unsafe.Add(unsafe.Pointer(cells), 8*done)), (*uint64)(unsafe.Add(unsafe.Pointer(output), 8*done)))
	}
}

func (m *machine) runChunk(cells, output *uint64) {
	banks := banks{&m.wires[0][0], cells, output}
	if m.target != Go {
		m.target.runVectors(m.instructions, &banks)
		return
	}
	at := func(o operand) *chunk { return (*chunk)(unsafe.Add(unsafe.Pointer(banks[o.bank]), o.offset)) }
	for i := range m.instructions {
		in := &m.instructions[i]
		goGates[in.gate](at(in.result), at(in.inputs[0]), at(in.inputs[1]), at(in.inputs[2]))
	}
}

var goGates = [...]func(result, first, second, third *chunk){gateSelectGo, gateParityGo, gateMajorityGo, gateSpliceGo}

// aligned returns n values, made of words, that start on a cache line.
func aligned[T any](n int) []T {
	var value T
	room := make([]uint64, n*int(unsafe.Sizeof(value))/8+VectorWords)
	return unsafe.Slice((*T)(unsafe.Pointer(&room[-uintptr(unsafe.Pointer(&room[0]))/8%VectorWords])), n)
}
