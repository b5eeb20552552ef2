package kernel

import (
	"slices"
	"unsafe"

	"github.com/petri-life/petri/internal/circuit"
)

// A machine runs a circuit on a chunk of cells, a gate at a time. The wires are chunks in
// memory, few enough to stay in the nearest cache.
type machine struct {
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

// A layout says where cells are, in words from the start of their bank.
type layout struct {
	cell   func(plane, dx, dy int) int
	output func(plane int) int
	// packed says that a word holds a row's cells side by side. dx then counts words, and
	// a neighbour is spliced from two.
	packed bool
}

// link turns the kernel's circuit into instructions for a layout.
func (k *Kernel) link(l layout) *machine {
	c, m := k.rule.Circuit(), &machine{target: k.target}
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
			in.result = operand{outputBank, 8 * l.output(plane)}
		} else if n := len(free); n > 0 {
			in.result, free = free[n-1], free[:n-1]
		} else {
			in.result, wires = wire(wires), wires+1
		}
		homes[w], latest, m.instructions = in.result, circuit.Wire(w), append(m.instructions, in)
	}
	for w, g := range c.Gates {
		cell := func(dx int) operand { return operand{cellBank, 8 * l.cell(int(g.Plane), dx, int(g.Dy))} }
		switch {
		case g.Kind == circuit.Constant:
			homes[w] = wire(w)
		case g.Kind == circuit.Cell && (!l.packed || g.Dx == 0):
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
		if out := (operand{outputBank, 8 * l.output(plane)}); homes[w] != out {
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

func (m *machine) setGeneration(generation uint64) {
	if odd := int(generation & 1); m.wires[oddGenerationWire][0] != m.wires[odd][0] {
		m.wires[oddGenerationWire] = m.wires[odd]
	}
}

// run steps one chunk. The caller sees to it that the layout stays within both banks.
func (m *machine) run(cells, output *uint64) {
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
