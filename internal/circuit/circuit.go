// Package circuit describes a rule as logic gates on single bits, so that the kernel
// can step hundreds of cells with each instruction.
package circuit

import (
	"slices"
	"sync"
)

// A Wire carries one bit for each cell. It is the index of the gate that drives it.
type Wire int32

// The wires that never change.
const (
	Off Wire = iota
	On
)

// A Kind is what a gate does.
type Kind uint8

const (
	Constant      Kind = iota
	Cell               // a bit of the state of a cell nearby
	OddColumn          // whether the cell's x is odd
	OddRow             // whether its y is
	OddGeneration      // whether the generation is
	Select             // the second input where the first is on, and else the third
	Parity             // on where one or three inputs are
	Majority           // on where two or three are
)

// A Gate drives a wire.
type Gate struct {
	Kind          Kind
	Plane, Dx, Dy int8    // of a Cell
	Inputs        [3]Wire // of the last three kinds
}

// A Circuit gives a cell's next state. Its gates come after their inputs.
type Circuit struct {
	Gates   []Gate
	Outputs []Wire // the binary digits of the state, lowest first
	// Compiled is where those who run the circuit may keep what they have made of it.
	Compiled sync.Map
}

// Wired is a rule that may have a circuit.
type Wired interface {
	// Circuit returns nil if there is none of a useful size.
	Circuit() *Circuit
}

// Local reports whether the circuit reads only the 3x3 square, and neither the place
// nor the time.
func (c *Circuit) Local() bool {
	return !slices.ContainsFunc(c.Gates, func(g Gate) bool {
		return g.Kind == OddColumn || g.Kind == OddRow || g.Kind == OddGeneration || max(g.Dx, -g.Dx, g.Dy, -g.Dy) > 1
	})
}

// A Builder puts a circuit together. It makes no gate twice, and none that is plainly idle.
type Builder struct {
	gates []Gate
	known map[Gate]Wire
}

// Build returns the circuit whose outputs a function wires up, without unused gates.
func Build(wire func(b *Builder) []Wire) *Circuit {
	b := &Builder{gates: make([]Gate, 2), known: map[Gate]Wire{}}
	outputs := wire(b)
	c, moved := &Circuit{Gates: make([]Gate, 2)}, make([]Wire, len(b.gates))
	moved[On] = On
	// Depth first, so that few wires are in use at a time.
	var keep func(w Wire) Wire
	keep = func(w Wire) Wire {
		if w != Off && moved[w] == Off {
			g := b.gates[w]
			for i, input := range g.Inputs {
				g.Inputs[i] = keep(input)
			}
			moved[w], c.Gates = Wire(len(c.Gates)), append(c.Gates, g)
		}
		return moved[w]
	}
	for _, w := range outputs {
		c.Outputs = append(c.Outputs, keep(w))
	}
	return c
}

// Size returns the number of gates made so far.
func (b *Builder) Size() int { return len(b.gates) }

func (b *Builder) add(g Gate) Wire {
	w, ok := b.known[g]
	if !ok {
		w = Wire(len(b.gates))
		b.gates, b.known[g] = append(b.gates, g), w
	}
	return w
}

// Inline adds the gates of another circuit, with each of its cells passed through a
// function, and returns its outputs.
func (b *Builder) Inline(c *Circuit, through func(cell Wire) Wire) (outputs []Wire) {
	wires := []Wire{Off, On}
	for _, g := range c.Gates[len(wires):] {
		for i, input := range g.Inputs {
			g.Inputs[i] = wires[input]
		}
		w := b.add(g)
		if g.Kind == Cell {
			w = through(w)
		}
		wires = append(wires, w)
	}
	for _, w := range c.Outputs {
		outputs = append(outputs, wires[w])
	}
	return outputs
}

// Cell returns one bit of the state of the cell dx to the right and dy below.
func (b *Builder) Cell(plane, dx, dy int) Wire {
	return b.add(Gate{Kind: Cell, Plane: int8(plane), Dx: int8(dx), Dy: int8(dy)})
}

// Odd returns the wire of OddColumn, OddRow or OddGeneration.
func (b *Builder) Odd(kind Kind) Wire { return b.add(Gate{Kind: kind}) }

// Select returns on where choice is on, and off elsewhere.
func (b *Builder) Select(choice, on, off Wire) Wire {
	switch {
	case choice == On || on == off:
		return on
	case choice == Off:
		return off
	case on == On && off == Off:
		return choice
	}
	return b.add(Gate{Kind: Select, Inputs: [3]Wire{choice, on, off}})
}

// Xor returns the wire that is on where x and y differ.
func (b *Builder) Xor(x, y Wire) Wire {
	if x == Off || y == Off {
		return max(x, y)
	}
	return b.add(Gate{Kind: Parity, Inputs: [3]Wire{x, y, Off}})
}

// And returns the wire that is on where x and y both are.
func (b *Builder) And(x, y Wire) Wire { return b.Select(x, y, Off) }

// Or returns the wire that is on where x or y is.
func (b *Builder) Or(x, y Wire) Wire { return b.Select(x, On, y) }

// Not returns the wire that is on where x is off.
func (b *Builder) Not(x Wire) Wire { return b.Select(x, Off, On) }
