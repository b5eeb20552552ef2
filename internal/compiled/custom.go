package compiled

import (
	"math/rand/v2"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A custom rule is a program's own, of which Petri knows only the four methods. Whether it
// reads the place or the generation cannot be proved. So it is stepped as if it did, and
// only what must assume more, such as HashLife or a verdict, goes by a sample of its answers.

// Distrusted returns a custom rule with a Spec that promises nothing, so that an engine asks
// it about each cell in each generation. It returns any other as it is.
func (c *Rule) Distrusted() *Rule {
	if c.Family != spec.Custom {
		return c
	}
	c = new(*c)
	c.Period, c.Lattice, c.Stirs = 0, grid.Nowhere, c.Board.Bounded()
	return c
}

// sampleSpec asks a custom rule about the same cells in many places and generations.
func sampleSpec(r rule.Rule) spec.Spec {
	const soups = 24
	t, n, random := spec.Spec{Period: 1}, rule.NewNeighbourhood(r), rand.New(rand.NewPCG(1, 1))
	for soup := range soups { // from empty to full
		for i := range n.Cells {
			if n.Cells[i] = 0; random.IntN(soups-1) < soup {
				n.Cells[i] = uint8(1 + random.IntN(r.States()-1))
			}
		}
		answer := func(x, y int64, generation uint64) uint8 {
			n.X, n.Y, n.Generation = x, y, generation
			next := r.Next(n)
			t.Stirs = t.Stirs || soup == 0 && next != 0
			return next
		}
		usual := answer(0, 0, 0)
		for bit := range 62 {
			for _, far := range []int64{int64(bit), 1<<bit + random.Int64N(1<<bit)} {
				if answer(0, 0, uint64(far)) != usual {
					t.Period = 0
				}
				if answer(far, 0, 0) != usual || answer(0, far, 0) != usual || answer(-far, -far-1, 0) != usual {
					t.Lattice = grid.Nowhere
				}
			}
		}
	}
	return t
}
