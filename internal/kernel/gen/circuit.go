package main

// A sum counts the live cells of a line of three, in two bit planes.
type sum struct{ low, high *op }

// A circuit gives a cell's next state from the sums of the three parallel lines
// of its 3x3 square, and its own state.
type circuit struct {
	name string
	next func(p *program, before, middle, after sum, cell *op) *op
}

var circuits = []circuit{{"Life", life}, {"Counts", counts}}

// add is a full adder. The carry is taken from the low bit and not from a, so that
// an instruction that overwrites an operand can overwrite a.
func add(p *program, a, b, c *op) sum {
	low := p.gate(a, b, c, func(l logic, a, b, c *op) *op { return l.xor(a, l.xor(b, c)) })
	high := p.gate(low, b, c, func(l logic, low, b, c *op) *op {
		return l.or(l.and(b, c), l.andNot(l.xor(b, c), low))
	})
	return sum{low, high}
}

// square adds three lines. The square holds ones + 2*(twosA + twosB) + 4*fours
// live cells, its middle one included.
func square(p *program, before, middle, after sum) (ones, twosA, twosB, fours *op) {
	lows := add(p, before.low, middle.low, after.low)
	highs := add(p, before.high, middle.high, after.high)
	return lows.low, lows.high, highs.low, highs.high
}

// life is B3/S23: a cell is alive next if its square holds 3, or holds 4 and the
// cell is alive. With the adders that makes nine gates.
func life(p *program, before, middle, after sum, cell *op) *op {
	ones, twosA, twosB, fours := square(p, before, middle, after)
	// The count of pairs, twosA + twosB + 2*fours, is neither 0 nor 2.
	oddOrFour := p.gate(twosA, twosB, fours, func(l logic, a, b, fours *op) *op {
		return l.or(l.xor(a, b), l.and(a, fours))
	})
	// An odd count must be below 4, and an even one needs the cell alive.
	allowed := p.gate(fours, cell, ones, func(l logic, fours, cell, ones *op) *op {
		return l.or(l.andNot(ones, fours), l.andNot(cell, ones))
	})
	// That leaves one pair for an odd count, and two for an even one.
	return p.gate(allowed, ones, oddOrFour, func(l logic, allowed, ones, oddOrFour *op) *op {
		return l.andNot(allowed, l.xor(ones, oddOrFour))
	})
}

// counts is any Life-like rule. For a square of n live cells, constant 2n is the
// fate of a dead middle cell, and constant 2n+1 says whether a live one's differs.
func counts(p *program, before, middle, after sum, cell *op) *op {
	ones, twosA, twosB, fours := square(p, before, middle, after)
	fate := func(n int) *op {
		if n == 0 || n == 9 { // the middle cell's state follows from the count
			return p.constant(masks, 2*n)
		}
		return p.gate(p.constant(masks, 2*n+1), cell, p.constant(masks, 2*n), func(l logic, differs, cell, dead *op) *op {
			return l.xor(l.and(cell, differs), dead)
		})
	}
	withPairs := func(pairs int) *op { return choose(p, ones, fate(2*pairs), fate(2*pairs+1)) }
	odd := choose(p, fours, withPairs(1), withPairs(3))
	two := withPairs(2)
	even := choose(p, fours, choose(p, twosA, withPairs(0), two), choose(p, twosA, two, withPairs(4)))
	return choose(p, p.xor(twosA, twosB), even, odd)
}

// choose gives ifClear where which is 0, and ifSet where it is 1.
func choose(p *program, which, ifClear, ifSet *op) *op {
	return p.gate(ifClear, ifSet, which, func(l logic, ifClear, ifSet, which *op) *op {
		return l.xor(l.and(which, l.xor(ifClear, ifSet)), ifClear)
	})
}
