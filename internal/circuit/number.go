package circuit

import "math/bits"

// A Number is a whole number for each cell, as its binary digits, lowest first.
type Number = []Wire

// Planes returns how many binary digits a rule's states take.
func Planes(states int) int { return bits.Len(uint(states - 1)) }

// State returns the state of the cell dx to the right and dy below.
func (b *Builder) State(states, dx, dy int) Number {
	state := make(Number, Planes(states))
	for plane := range state {
		state[plane] = b.Cell(plane, dx, dy)
	}
	return state
}

// Count returns how many of some wires are on. Each digit's wires go through full
// adders, whose carries are the wires of the next digit.
func (b *Builder) Count(wires []Wire) (count Number) {
	for len(wires) > 0 {
		var carries []Wire
		for wires = append([]Wire(nil), wires...); len(wires) > 1; {
			var three [3]Wire
			wires = append(wires[copy(three[:], wires):], b.add(Gate{Kind: Parity, Inputs: three}))
			carries = append(carries, b.add(Gate{Kind: Majority, Inputs: three}))
		}
		count, wires = append(count, wires[0]), carries
	}
	return count
}

// Choose returns the option that a number picks. The number must not be beyond them.
func (b *Builder) Choose(n Number, options []Wire) Wire {
	if len(n) == 0 {
		return options[0]
	}
	lower, half := n[:len(n)-1], 1<<(len(n)-1)
	if len(options) <= half {
		return b.Choose(lower, options)
	}
	return b.Select(n[len(lower)], b.Choose(lower, options[half:]), b.Choose(lower, options[:half]))
}

// Test returns where a number, which is below a limit, passes a test.
func (b *Builder) Test(n Number, limit int, passes func(value int) bool) Wire {
	options := make([]Wire, limit)
	for value := range options {
		if passes(value) {
			options[value] = On
		}
	}
	return b.Choose(n, options)
}

// Map returns a function of a number that is below a limit, as a state of a rule that has so many.
func (b *Builder) Map(n Number, limit, states int, f func(value int) uint8) Number {
	result := make(Number, Planes(states))
	for plane := range result {
		result[plane] = b.Test(n, limit, func(value int) bool { return f(value)>>plane&1 != 0 })
	}
	return result
}

// Table returns any function of a few wires, in which input i is bit i of the argument.
// The gates that it takes depend on the order in which the inputs are asked about, so
// pairs of them are swapped for as long as that saves any.
func (b *Builder) Table(inputs []Wire, on func(value int) bool) Wire {
	order := make([]int, len(inputs))
	for i := range order {
		order[i] = i
	}
	wire := func(b *Builder, input func(i int) Wire) Wire {
		var n Number
		for _, i := range order {
			n = append(n, input(i))
		}
		return b.Test(n, 1<<len(n), func(value int) bool {
			original := 0
			for place, i := range order {
				original |= value >> place & 1 << i
			}
			return on(original)
		})
	}
	size := func() int {
		return len(Build(func(b *Builder) []Wire { return []Wire{wire(b, func(i int) Wire { return b.Cell(i, 0, 0) })} }).Gates)
	}
	for best, before := size(), 0; best != before; {
		before = best
		for i := range order {
			for j := range i {
				order[i], order[j] = order[j], order[i]
				if swapped := size(); swapped < best {
					best = swapped
				} else {
					order[i], order[j] = order[j], order[i]
				}
			}
		}
	}
	return wire(b, func(i int) Wire { return inputs[i] })
}
