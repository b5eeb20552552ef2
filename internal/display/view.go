// Package display works out what pictures and the viewers show of a pattern: the density of
// its cells under a grid of dots, and their ages.
package display

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
)

// A View is a grid of dots laid over the plane. Each dot stands for a square of
// 2^Zoom cells a side, and the top left cell of the first is (X, Y).
type View struct {
	X, Y          *big.Int
	Width, Height int // in dots
	Zoom          int
}

// Closest returns the closest view of at most the given size that shows all of a
// rectangle, which must not be empty.
func Closest(r pattern.Rect, width, height int) View {
	v := View{X: r.X, Y: r.Y}
	// Far out, a tree is read in its own squares, which the rectangle may straddle.
	dots := func(cells *big.Int) *big.Int {
		n := new(big.Int).Sub(cells, big.NewInt(1))
		n.Rsh(n, uint(v.Zoom)).Add(n, big.NewInt(1))
		if v.Zoom >= quadtree.BlockLevel {
			n.Add(n, big.NewInt(1))
		}
		return n
	}
	fits := func(cells *big.Int, most int) bool { return dots(cells).Cmp(big.NewInt(int64(max(most, 2)))) <= 0 }
	v.Zoom = max(0, r.Width.BitLen()-bits.Len(uint(width))-1, r.Height.BitLen()-bits.Len(uint(height))-1)
	for !fits(r.Width, width) || !fits(r.Height, height) {
		v.Zoom++
	}
	v.Width, v.Height = int(dots(r.Width).Int64()), int(dots(r.Height).Int64())
	return v
}

// Cells returns the rectangle that the view covers.
func (v View) Cells() pattern.Rect {
	side := func(dots int) *big.Int { return new(big.Int).Lsh(big.NewInt(int64(dots)), uint(v.Zoom)) }
	return pattern.Rect{X: v.X, Y: v.Y, Width: side(v.Width), Height: side(v.Height)}
}

// Density returns the share of live cells under each dot, row by row. It is above 0
// wherever there is a live cell. A tree is not expanded to cells, and may be shown up
// to a dot away from its true place.
func (v View) Density(p pattern.Pattern) []float32 {
	shares := make([]float32, v.Width*v.Height)
	add := func(column, row int, share float64) {
		shares[row*v.Width+column] += max(float32(share), math.SmallestNonzeroFloat32)
	}
	if tree, ok := quadtree.Of(p); ok && v.Zoom >= quadtree.BlockLevel {
		tree.Shade(v.X, v.Y, v.Zoom, v.Width, v.Height, add)
		return shares
	}
	// Tiles count from the window's corner in an int64, so a vast view reads only the
	// pattern's own bounds, and adds where those are in dots.
	window := v.Cells().Intersect(p.Bounds())
	if window.Empty() {
		return shares
	}
	left, intoX := v.split(window.X, v.X)
	top, intoY := v.split(window.Y, v.Y)
	side, cell := int64(1)<<min(v.Zoom, 62), math.Ldexp(1, -2*v.Zoom)
	for tile := range p.Tiles(window) {
		for y := range pattern.TileSide {
			for live := tile.Live(y); live != 0; {
				first := bits.TrailingZeros64(live)
				x := intoX + tile.X + int64(first)
				inDot := live &^ (^uint64(0) << min(int64(first)+side-(x&(side-1)), 64))
				add(left+int(x>>v.Zoom), top+int((intoY+tile.Y+int64(y))>>v.Zoom), float64(bits.OnesCount64(inDot))*cell)
				live &^= inDot
			}
		}
	}
	return shares
}

// split returns which dot a column or row is under, and how far into it, unless that
// is too far to matter.
func (v View) split(at, origin *big.Int) (dot int, into int64) {
	whole, rest := new(big.Int).DivMod(new(big.Int).Sub(at, origin), new(big.Int).Lsh(big.NewInt(1), uint(v.Zoom)), new(big.Int))
	if v.Zoom > 61 {
		return int(whole.Int64()), 0
	}
	return int(whole.Int64()), rest.Int64()
}

// The usual angles in three dimensions, which show the front, the top and the right of a board.
const Yaw, Pitch = 30, 25
