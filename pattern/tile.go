package pattern

import (
	"math/big"
	"math/bits"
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

// At returns the state of the cell in column x and row y of the tile.
func (t Tile) At(x, y int) (state uint8) {
	for i := range t.Planes {
		state |= uint8(t.Planes[i][y]>>x&1) << i
	}
	return state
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

// A Clipper cuts tiles to a window, as a Pattern's Tiles method must.
type Clipper struct {
	x, y                     int64 // the window's top left
	left, top, right, bottom int64 // the cells to keep, without the last two
	scratch                  []Plane
}

// NewClipper returns a Clipper for tiles that lie within ±MaxWindow of (0, 0).
func NewClipper(window Rect) *Clipper {
	if window.Empty() {
		return &Clipper{}
	}
	longest := big.NewInt(MaxWindow)
	window.Width, window.Height = least(window.Width, longest), least(window.Height, longest)
	seen := window.Intersect(NewRect(-MaxWindow, -MaxWindow, 2*MaxWindow, 2*MaxWindow))
	if seen.Empty() {
		return &Clipper{}
	}
	return &Clipper{
		x: window.X.Int64(), y: window.Y.Int64(),
		left: seen.X.Int64(), top: seen.Y.Int64(), right: seen.right().Int64(), bottom: seen.bottom().Int64(),
	}
}

// Sees reports whether any of the given rectangle is inside the window.
func (c *Clipper) Sees(x, y, width, height int64) bool {
	return max(x, c.left) < min(x+width, c.right) && max(y, c.top) < min(y+height, c.bottom)
}

// Clip returns the part of t inside the window, positioned from the window's top
// left, or false if t lies outside. The result is valid until the next call.
func (c *Clipper) Clip(t Tile) (Tile, bool) {
	if !c.Sees(t.X, t.Y, TileSide, TileSide) {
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
