package rule

import (
	"strings"

	"github.com/petri-life/petri/internal/circuit"
)

// LifeLike is a two-state rule under which a cell's fate depends only on its own
// state and on how many of its eight neighbours are alive.
//
//	n n n
//	n . n
//	n n n
type LifeLike struct {
	Birth    Counts // with this many live neighbours a dead cell comes alive
	Survival Counts // with this many a live cell stays alive
}

// Life returns Conway's rule, B3/S23.
func Life() LifeLike {
	return LifeLike{Birth: 1 << 3, Survival: 1<<2 | 1<<3}
}

// String returns the rule in the form B3/S23.
func (r LifeLike) String() string { return birthAndSurvival(r) }

// States returns 2.
func (LifeLike) States() int { return 2 }

// Reach returns 1.
func (LifeLike) Reach() int { return 1 }

// Next returns 1 if the cell in the middle of n is born or survives, or else 0.
func (r LifeLike) Next(n *Neighbourhood) uint8 { return oneIf(r.fires(n, 1)) }

func (r LifeLike) counted() counted { return counted{r, &moore} }

func (r LifeLike) halves() (birth, survival, suffix string) { return r.counted().halves() }

func (r LifeLike) fires(n *Neighbourhood, most uint8) bool { return r.counted().fires(n, most) }

func (r LifeLike) wire(b *circuit.Builder, alive func(dx, dy int) circuit.Wire) circuit.Wire {
	return r.counted().wire(b, alive)
}

// Counts is a set of neighbour counts: it holds n if bit n is set.
type Counts uint32

// countDigits stand for the counts from 0 to 12.
const countDigits = "0123456789XYZ"

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 != 0 }

// String returns the counts as rising digits, with X, Y and Z for 10, 11 and 12.
func (c Counts) String() string {
	var digits strings.Builder
	for n := range len(countDigits) {
		if c.Has(n) {
			digits.WriteByte(countDigits[n])
		}
	}
	return digits.String()
}
