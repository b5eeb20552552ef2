package rule

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/circuit"
)

// Under a two-state rule with B0, empty space comes alive, and then either stays alive
// (S8) or blinks. As in Golly, a pattern is the cells that differ from that background,
// on every board, and the background also lies beyond a board's walls. A background that
// blinks is alive in odd generations.

type background uint8

const (
	dead background = iota
	alive
	blinking
)

func backgroundOf(r Rule) background {
	var born, survives bool
	switch r := r.(type) {
	case twoState:
		full := NewNeighbourhood(r)
		for i := range full.Cells {
			full.Cells[i] = 1
		}
		born, survives = r.traits().Stirs, r.fires(full, 1)
	case *larger:
		born, survives = r.states == 2 && r.fate(0, 0) == 1, r.fate(1, r.size) == 1
	}
	switch {
	case !born:
		return dead
	case survives:
		return alive
	}
	return blinking
}

// LiveBackground reports whether, at a generation, a pattern's cells are the holes in a
// background of live ones. A nil generation is 0.
func LiveBackground(r Rule, _ Board, generation *big.Int) bool {
	b := backgroundOf(r)
	return b == alive || b == blinking && generation != nil && generation.Bit(0) == 1
}

// Relative returns the rule that a pattern's own cells follow. It is r itself unless the
// background can be alive.
func Relative(r Rule, _ Board) Rule {
	switch backgroundOf(r) {
	case alive:
		return invert(r, 1, 1)
	case blinking:
		both := blinker{r, [2]Rule{invert(r, 0, 1), invert(r, 1, 0)}}
		if _, ok := r.(*larger); ok {
			return largerBlinker{both}
		}
		return both
	}
	return r
}

// invert returns a two-state rule with dead and alive swapped in the cells that it reads
// if now is 1, and in those that it makes if next is 1.
func invert(r Rule, now, next uint8) Rule {
	switch r := r.(type) {
	case LifeLike:
		if now == 1 {
			reversed := func(c Counts) Counts { return Counts(bits.Reverse32(uint32(c)) >> (32 - 9)) }
			r = LifeLike{Birth: reversed(r.Survival), Survival: reversed(r.Birth)}
		}
		const everyCount = 1<<9 - 1
		return LifeLike{Birth: r.Birth ^ everyCount*Counts(next), Survival: r.Survival ^ everyCount*Counts(next)}
	case *larger:
		return r.inverted(now, next)
	}
	return inverted{r.(twoState), now, next}
}

// An inverted rule is what invert makes of a family that has no notation for the result.
type inverted struct {
	base      twoState
	now, next uint8
}

func (r inverted) String() string { return r.base.String() }
func (r inverted) States() int    { return 2 }
func (r inverted) Reach() int     { return r.base.Reach() }

func (r inverted) traits() Traits {
	t := r.base.traits()
	t.Stirs = false
	return t
}

func (r inverted) Next(n *Neighbourhood) uint8 {
	first := n.Centre - r.Reach()*(n.Stride+1)
	actual := *n
	actual.Cells, actual.Centre = slices.Clone(n.Cells[first:2*n.Centre-first+1]), n.Centre-first
	for i := range actual.Cells {
		actual.Cells[i] ^= r.now
	}
	return r.base.Next(&actual) ^ r.next
}

func (r inverted) Circuit() *circuit.Circuit {
	return circuit.Build(func(b *circuit.Builder) []circuit.Wire {
		return wireInverted(b, r.base, circuit.Wire(r.now), circuit.Wire(r.next))
	})
}

func wireInverted(b *circuit.Builder, base twoState, now, next circuit.Wire) []circuit.Wire {
	fires := base.wire(b, func(dx, dy int) circuit.Wire { return b.Xor(b.Cell(0, dx, dy), now) })
	return []circuit.Wire{b.Xor(fires, next)}
}

// A blinker steps the cells that differ from a blinking background, by one rule in even
// generations and by another in odd ones.
type blinker struct {
	Rule
	phases [2]Rule
}

func (r blinker) Next(n *Neighbourhood) uint8 { return r.phases[n.Generation&1].Next(n) }

// Phases returns the rule of even generations, and that of odd ones.
func (r blinker) Phases() []Rule { return r.phases[:] }

func (r blinker) traits() Traits {
	t := TraitsOf(r.Rule)
	t.Stirs, t.Period = false, len(r.phases)
	return t
}

func (r blinker) Circuit() *circuit.Circuit {
	return circuit.Build(func(b *circuit.Builder) []circuit.Wire {
		odd := b.Odd(circuit.OddGeneration)
		return wireInverted(b, r.Rule.(twoState), odd, b.Xor(odd, circuit.On))
	})
}

// A largerBlinker counts by running sums, and has no circuit.
type largerBlinker struct{ blinker }

func (largerBlinker) Circuit() *circuit.Circuit { return nil }

func (r largerBlinker) NextAll(next []uint8, nextStride, width, height int, n *Neighbourhood) {
	r.phases[n.Generation&1].(*larger).NextAll(next, nextStride, width, height, n)
}
