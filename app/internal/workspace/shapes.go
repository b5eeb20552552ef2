package workspace

import (
	"iter"
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/grid"
)

// A Shape is what a stroke draws between its two ends.
type Shape string

// The shapes. Only a freehand stroke ever erases.
const (
	Freehand  Shape = ""
	Line      Shape = "line"
	Rectangle Shape = "rectangle"
	Box       Shape = "box" // a filled rectangle
)

// A Symmetry says which images of a stroke are drawn with it.
type Symmetry string

// The symmetries.
const (
	Mirrored  Symmetry = "mirror" // left and right
	Flipped   Symmetry = "flip"   // top and bottom
	BothWays  Symmetry = "both"
	HalfTurn  Symmetry = "half"
	Rotated   Symmetry = "rotations" // four on squares, and six on the other grids
	EveryTurn Symmetry = "all"
)

// turns returns those of a grid that a symmetry has, the idle one included.
func (s Symmetry) turns(g grid.Grid) []grid.Turn {
	return slices.DeleteFunc(g.Turns(), func(t grid.Turn) bool {
		upright, halfWay := t.Rotations == 0, 2*t.Rotations == g.Rotations()
		has := map[Symmetry]bool{
			Mirrored: upright, Flipped: halfWay && t.Mirrored, BothWays: upright || halfWay,
			HalfTurn: halfWay && !t.Mirrored, Rotated: !t.Mirrored, EveryTurn: true,
		}
		return !has[s] && (!upright || t.Mirrored)
	})
}

func (s Stroke) isTooLarge() bool {
	const longest, largestBox, furthestCentre = 1 << 16, 1 << 20, 40 // the last in bits
	isFar := func(cell, halves *big.Int) bool {
		return minus(halves, new(big.Int).Lsh(cell, 1)).BitLen() > furthestCentre
	}
	return min(s.Dx, s.Dy) < -longest || max(s.Dx, s.Dy) > longest || s.Shape == Box && max(s.Dx*s.Dy, -s.Dx*s.Dy) > largestBox ||
		s.Symmetry != "" && (isFar(s.X, s.CentreX) || isFar(s.Y, s.CentreY))
}

// cells yields the stroke's cells and their images, counted from its first.
func (s Stroke) cells(g grid.Grid) iter.Seq2[int64, int64] {
	// Squares are turned in half cells, so that the centre may lie between them.
	scale, centreX, centreY := int64(1), int64(0), int64(0)
	if s.Symmetry != "" {
		centreX, centreY = halvesFrom(s.X, s.CentreX), halvesFrom(s.Y, s.CentreY)
	}
	startParity := int64(s.X.Bit(0) ^ s.Y.Bit(0))
	if g == grid.Square {
		scale = 2
	} else if centreX, centreY = (centreX+1)>>1, (centreY+1)>>1; g == grid.Triangular {
		centreX -= (centreX + centreY + startParity) & 1 // to a triangle that points as (0, 0) does
	}
	return func(yield func(x, y int64) bool) {
		for _, t := range s.Symmetry.turns(g) {
			for x, y := range s.outline(g) {
				if x, y = t.Apply(scale*x-centreX, scale*y-centreY); !yield((x+centreX)>>(scale-1), (y+centreY)>>(scale-1)) {
					return
				}
			}
		}
	}
}

// halvesFrom returns the half cells from the middle of a cell to a place that is given in half cells.
func halvesFrom(cell, halves *big.Int) int64 {
	return minus(halves, new(big.Int).Lsh(cell, 1)).Int64() - 1
}

func (s Stroke) outline(g grid.Grid) iter.Seq2[int64, int64] {
	if s.Shape != Rectangle && s.Shape != Box {
		return s.line(g)
	}
	return func(yield func(x, y int64) bool) {
		left, right := min(s.Dx, 0), max(s.Dx, 0)
		for y := min(s.Dy, 0); y <= max(s.Dy, 0); y++ {
			stride := int64(1)
			if s.Shape == Rectangle && y != 0 && y != s.Dy {
				stride = max(right-left, 1)
			}
			for x := left; x <= right; x += stride {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

// line has no gaps.
func (s Stroke) line(g grid.Grid) iter.Seq2[int64, int64] {
	return func(yield func(x, y int64) bool) {
		steps := max(s.Dx, -s.Dx, s.Dy, -s.Dy)
		var lastX, lastY int64
		for i := range steps + 1 {
			along := func(distance int64) int64 { return (2*(steps+distance)*i+steps)/max(2*steps, 1) - i }
			x, y := along(s.Dx), along(s.Dy)
			gap := g == grid.Hexagonal && (x-lastX)*(y-lastY) < 0 // hexagons do not touch along that diagonal
			if gap && !yield(x, lastY) || !yield(x, y) {
				return
			}
			lastX, lastY = x, y
		}
	}
}
