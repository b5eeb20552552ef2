package native

import (
	"slices"

	"github.com/petri-life/petri/internal/circuit"
)

// An opcode is what the processor does to vectors.
type opcode uint8

const (
	load opcode = iota // or copy
	store
	and
	andNot // the second input and not the first
	or
	xor
	shiftLeft
	shiftRight
	ternaryLogic // bit 4a+2b+c of the number is the answer for the inputs a, b and c
)

// A bank is memory that a general register points to. Its value is that register's number.
type bank uint8

const (
	inRegister   bank = 0
	constantBank bank = 2 // DX
	spillBank    bank = 3 // BX
	cellBank     bank = 6 // SI
	outputBank   bank = 7 // DI
)

// A place is a vector register's number, or an offset in bytes into a bank.
type place struct {
	bank bank
	at   int
}

const vectorBytes = 8 * Words

// A value is an operation, which is known by its index. A load stands for what is in memory.
type value struct {
	opcode opcode
	number uint8 // of a shift or of ternary logic
	count  int
	inputs [3]int
	place  place // of a load or a store
}

// A signal is a value or its opposite. Keeping track of which saves inverting it.
type signal struct {
	value    int
	inverted bool
}

func (s signal) not() signal { return signal{s.value, !s.inverted} }

var off, on = signal{}, signal{inverted: true}

// A lowering lists values, each after its inputs and none twice. The first is all zeros.
type lowering struct {
	values  []value
	known   map[value]int
	ternary bool
}

// lower returns the values that a circuit takes. The last ones store its outputs.
func lower(c *circuit.Circuit, layout circuit.Layout, ternary bool) []value {
	l := &lowering{known: map[value]int{}, ternary: ternary}
	l.constant(zeros)
	wires := []signal{off, on}
	for _, g := range c.Gates[len(wires):] {
		a, b, third := wires[g.Inputs[0]], wires[g.Inputs[1]], wires[g.Inputs[2]]
		switch g.Kind {
		case circuit.Cell:
			wires = append(wires, l.cell(g, layout))
		case circuit.OddColumn, circuit.OddRow, circuit.OddGeneration:
			wires = append(wires, l.constant(oddColumns+int(g.Kind-circuit.OddColumn)))
		default:
			wires = append(wires, l.gate(g.Kind, a, b, third))
		}
	}
	var outputs []signal
	for _, w := range c.Outputs {
		output := wires[w]
		if output.inverted {
			output = l.do(xor, 0, output, l.constant(ones))
		}
		outputs = append(outputs, output)
	}
	for plane, output := range outputs {
		l.add(value{opcode: store, count: 1, inputs: [3]int{output.value}, place: place{outputBank, 8 * plane * layout.OutputPlane}})
	}
	if ternary {
		fuse(l.values)
	}
	return l.values
}

func (l *lowering) add(v value) signal {
	i, ok := l.known[v]
	if !ok {
		i = len(l.values)
		l.values, l.known[v] = append(l.values, v), i
	}
	return signal{value: i}
}

// do takes its inputs as they are stored, inverted or not.
func (l *lowering) do(op opcode, number uint8, inputs ...signal) signal {
	v := value{opcode: op, number: number, count: len(inputs)}
	for i, input := range inputs {
		v.inputs[i] = input.value
	}
	if op == and || op == or || op == xor {
		slices.Sort(v.inputs[:2])
	}
	return l.add(v)
}

func (l *lowering) constant(which int) signal {
	return l.add(value{place: place{constantBank, which * vectorBytes}})
}

func (l *lowering) cell(g circuit.Gate, layout circuit.Layout) signal {
	word := func(dx int) signal {
		return l.add(value{place: place{cellBank, 8 * layout.Offset(int(g.Plane), dx, int(g.Dy))}})
	}
	if !layout.Packed || g.Dx == 0 {
		return word(int(g.Dx))
	}
	towards, away, by, side := shiftRight, shiftLeft, uint8(g.Dx), 1
	if g.Dx < 0 {
		towards, away, by, side = shiftLeft, shiftRight, uint8(-g.Dx), -1
	}
	own := l.do(towards, by, word(0))
	if layout.Column == 0 {
		return own
	}
	return l.do(or, 0, own, l.do(away, 64-by, word(side)))
}

func (l *lowering) gate(kind circuit.Kind, a, b, c signal) signal {
	switch hasConstant := min(a.value, b.value, c.value) == off.value; {
	case l.ternary && !hasConstant:
		return l.ternaryGate(kind, a, b, c)
	case kind == circuit.Parity:
		return l.xor(l.xor(a, b), c)
	case kind == circuit.Majority && hasConstant:
		return l.or(l.and(a, b), l.and(c, l.or(a, b)))
	case kind == circuit.Majority: // the first half of a full adder's sum serves twice
		return l.or(l.and(a, b), l.and(c, l.xor(a, b)))
	case b == on:
		return l.or(a, c)
	case c == on:
		return l.or(a.not(), b)
	case hasConstant:
		return l.or(l.and(a, b), l.and(a.not(), c))
	}
	return l.xor(c, l.and(a, l.xor(b, c)))
}

func (l *lowering) ternaryGate(kind circuit.Kind, a, b, c signal) signal {
	table := func(s signal, plain uint8) uint8 {
		if s.inverted {
			return ^plain
		}
		return plain
	}
	x, y, z := table(a, firstAlone), table(b, secondAlone), table(c, thirdAlone)
	answers := [...]uint8{circuit.Select: x&y | z&^x, circuit.Parity: x ^ y ^ z, circuit.Majority: x&y | x&z | y&z}
	return l.do(ternaryLogic, answers[kind], a, b, c)
}

func (l *lowering) and(a, b signal) signal {
	switch {
	case a == off || b == off || a == b.not():
		return off
	case a == on || a == b:
		return b
	case b == on:
		return a
	case a.inverted && b.inverted:
		return l.do(or, 0, a, b).not()
	case a.inverted:
		return l.do(andNot, 0, a, b)
	case b.inverted:
		return l.do(andNot, 0, b, a)
	}
	return l.do(and, 0, a, b)
}

func (l *lowering) or(a, b signal) signal { return l.and(a.not(), b.not()).not() }

func (l *lowering) xor(a, b signal) signal {
	result := signal{inverted: a.inverted != b.inverted}
	switch {
	case a.value == b.value:
	case a.value == off.value || b.value == off.value:
		result.value = max(a.value, b.value)
	default:
		result.value = l.do(xor, 0, a, b).value
	}
	return result
}
