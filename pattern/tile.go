package pattern

import (
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/limit"
)

// TileSide is the width and height of a tile.
const TileSide = 64

// A Plane holds one bit for each cell of a tile: column x of row y is bit x of
// word y, so the lowest bit is on the left.
type Plane [TileSide]uint64

// A Tile is a square of cells whose top left cell is (X, Y). Plane i holds bit i
// of every cell's state, so two states take one plane.
type Tile struct {
	X, Y   int64
	Planes []Plane
}

// Live returns a bit for each cell of row y that is not dead.
func (t Tile) Live(y int) (row uint64) {
	for i := range t.Planes {
		row |= t.Planes[i][y]
	}
	return row
}

// extent returns the first and last column and row that hold a live cell.
func (t Tile) extent() (left, top, right, bottom int64, ok bool) {
	var columns, rows uint64
	for y := range TileSide {
		if row := t.Live(y); row != 0 {
			columns |= row
			rows |= 1 << y
		}
	}
	return t.X + int64(bits.TrailingZeros64(columns)), t.Y + int64(bits.TrailingZeros64(rows)),
		t.X + int64(bits.Len64(columns)) - 1, t.Y + int64(bits.Len64(rows)) - 1, rows != 0
}

// Clip returns two functions for a Pattern's Tiles method, which must cut tiles to a window.
// sees reports whether any of a rectangle is inside it. clip returns the part of a tile that is,
// positioned from the window's top left and valid until the next call, or false if none is.
// Tiles must lie within ±2^61 of (0, 0).
func Clip(window Rect) (sees func(x, y, width, height int64) bool, clip func(Tile) (Tile, bool)) {
	c := newClipper(window)
	return c.sees, c.clip
}

type clipper struct {
	x, y                     int64 // the window's top left
	left, top, right, bottom int64 // the cells to keep, without the last two
	scratch                  []Plane
}

func newClipper(window Rect) *clipper {
	if window.Empty() {
		return &clipper{}
	}
	longest := big.NewInt(limit.Window)
	window.Width, window.Height = least(window.Width, longest), least(window.Height, longest)
	seen := window.Intersect(NewRect(-limit.Window, -limit.Window, 2*limit.Window, 2*limit.Window))
	if seen.Empty() {
		return &clipper{}
	}
	return &clipper{
		x: window.X.Int64(), y: window.Y.Int64(),
		left: seen.X.Int64(), top: seen.Y.Int64(), right: seen.right().Int64(), bottom: seen.bottom().Int64(),
	}
}

func (c *clipper) sees(x, y, width, height int64) bool {
	return max(x, c.left) < min(x+width, c.right) && max(y, c.top) < min(y+height, c.bottom)
}

func (c *clipper) clip(t Tile) (Tile, bool) {
	if !c.sees(t.X, t.Y, TileSide, TileSide) {
		return Tile{}, false
	}
	clipped := Tile{X: t.X - c.x, Y: t.Y - c.y, Planes: t.Planes}
	columns, rows := span(c.left-t.X, c.right-t.X), span(c.top-t.Y, c.bottom-t.Y)
	if columns&rows == ^uint64(0) {
		return clipped, true
	}
	c.scratch = append(c.scratch[:0], t.Planes...)
	for i := range c.scratch {
		for y := range TileSide {
			c.scratch[i][y] &= columns & -(rows >> y & 1)
		}
	}
	clipped.Planes = c.scratch
	return clipped, true
}

// span returns the word in which bits from up to but without to are set.
func span(from, to int64) uint64 {
	return ^uint64(0) << max(from, 0) &^ (^uint64(0) << max(to, 0))
}
