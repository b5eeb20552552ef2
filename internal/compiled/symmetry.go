package compiled

import (
	"math"
	"slices"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/rule"
)

func (c *Rule) findSymmetries() []grid.Turn {
	keeps := c.Keeps
	if keeps == nil {
		keeps = c.keepsByTrial
	}
	turns := c.Grid.Turns()
	return append(turns[:1], slices.DeleteFunc(turns[1:], func(t grid.Turn) bool { return !keeps(t) })...)
}

// keepsByTrial asks a rule on squares about every neighbourhood, in each place and phase that
// it tells apart. Where those are too many, no turn is known to keep it.
func (c *Rule) keepsByTrial(t grid.Turn) bool {
	const mostSquares = 20_000
	squares := math.Pow(float64(c.States()), 9)
	if c.Reach() > 1 || squares > mostSquares || c.Lattice == grid.Nowhere || c.Period == 0 {
		return false
	}
	places := 4
	if c.Lattice == grid.Anywhere {
		places = 1
	}
	plain, turned := rule.NewNeighbourhood(c), rule.NewNeighbourhood(c)
	for square := range int(squares) {
		for i := range plain.Cells {
			x, y := t.Apply(int64(i%3-1), int64(i/3-1))
			plain.Cells[i], square = uint8(square%c.States()), square/c.States()
			turned.Cells[4+3*y+x] = plain.Cells[i]
		}
		for i := range places * c.Period {
			plain.X, plain.Y, plain.Generation = int64(i%places%2), int64(i%places/2), uint64(i/places)
			turned.X, turned.Y = t.Apply(plain.X, plain.Y)
			if turned.Generation = plain.Generation; c.Next(plain) != c.Next(turned) {
				return false
			}
		}
	}
	return true
}
