package rule

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/circuit"
)

// Under a two-state rule with B0, empty space comes alive. If it then stays alive (S8),
// a pattern is the holes in it, on every board. If it dies again, it blinks: a bounded
// board holds its true cells, and elsewhere a pattern is the cells that differ from
// the background, which is alive in odd generations.

type background uint8

const (
	dead background = iota
	alive
	blinking
)

func backgroundOf(r Rule, board Board) background {
	base, ok := r.(twoState)
	if !ok || !base.traits().Stirs {
		return dead
	}
	full := NewNeighbourhood(r)
	for i := range full.Cells {
		full.Cells[i] = 1
	}
	switch {
	case r.Next(full) != 0:
		return alive
	case board.Bounded():
		return dead
	}
	return blinking
}

// LiveBackground reports whether, at a generation, a pattern's cells are the holes in a
// background of live ones.
func LiveBackground(r Rule, board Board, generation *big.Int) bool {
	b := backgroundOf(r, board)
	return b == alive || b == blinking && generation != nil && generation.Bit(0) == 1
}

// Relative returns the rule that a pattern's own cells follow on a board. It is r itself
// unless the background can be alive.
func Relative(r Rule, board Board) Rule {
	b := backgroundOf(r, board)
	if b == dead {
		return r
	}
	if l, ok := r.(LifeLike); ok && b == alive {
		opposite := func(c Counts) Counts { return Counts(bits.Reverse32(^uint32(c)) >> (32 - 9)) }
		return LifeLike{Birth: opposite(l.Survival), Survival: opposite(l.Birth)}
	}
	return relative{r.(twoState), b == blinking}
}

// A relative rule steps the cells that differ from the background.
type relative struct {
	base   twoState
	blinks bool
}

func (r relative) String() string { return r.base.String() }
func (r relative) States() int    { return 2 }
func (r relative) Reach() int     { return r.base.Reach() }

func (r relative) traits() Traits {
	t := r.base.traits()
	t.Stirs, t.Period = false, 1+int(oneIf(r.blinks))
	return t
}

func (r relative) Next(n *Neighbourhood) uint8 {
	now, next := uint8(1), uint8(1)
	if r.blinks {
		now, next = uint8(n.Generation&1), uint8(^n.Generation&1)
	}
	first := n.Centre - r.Reach()*(n.Stride+1)
	actual := *n
	actual.Cells, actual.Centre = slices.Clone(n.Cells[first:2*n.Centre-first+1]), n.Centre-first
	for i := range actual.Cells {
		actual.Cells[i] ^= now
	}
	return r.base.Next(&actual) ^ next
}

func (r relative) Circuit() *circuit.Circuit {
	return circuit.Build(func(b *circuit.Builder) []circuit.Wire {
		now, next := circuit.On, circuit.On
		if r.blinks {
			now = b.Odd(circuit.OddGeneration)
			next = b.Xor(now, circuit.On)
		}
		fires := r.base.wire(b, func(dx, dy int) circuit.Wire { return b.Xor(b.Cell(0, dx, dy), now) })
		return []circuit.Wire{b.Xor(fires, next)}
	})
}
