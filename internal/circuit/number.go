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
