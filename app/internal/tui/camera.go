package tui

import (
	"math/big"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/pattern"
)

// A camera says which cell is in the middle of the screen, and how close it is:
//
//	zoom -1   a cell is two characters side by side, which the mouse can hit exactly
//	zoom  0   a cell is half a character
//	zoom  1   a cell is a braille dot, of which a character has 2 by 4
//	zoom  n   a braille dot is 2^(n-1) cells a side
type camera struct {
	x, y *big.Int
	zoom int
}

const closest, furthest = -1, 1000

// dots returns how many dots fit in some characters.
func (c camera) dots(columns, rows int) (width, height int) {
	switch c.zoom {
	case closest:
		return columns / 2, rows
	case 0:
		return columns, 2 * rows
	}
	return 2 * columns, 4 * rows
}

// cells returns the length of some dots.
func (c camera) cells(dots int) *big.Int {
	return new(big.Int).Lsh(big.NewInt(int64(dots)), uint(max(c.zoom-1, 0)))
}

func (c camera) view(columns, rows int) display.View {
	width, height := c.dots(columns, rows)
	corner := c.moved(-width/2, -height/2)
	return display.View{X: corner.x, Y: corner.y, Width: width, Height: height, Zoom: max(c.zoom-1, 0)}
}

func (c camera) moved(right, down int) camera {
	return camera{new(big.Int).Add(c.x, c.cells(right)), new(big.Int).Add(c.y, c.cells(down)), c.zoom}
}

// fit returns the closest camera that shows all of a rectangle.
func (c camera) fit(r pattern.Rect, columns, rows int) camera {
	if r.Empty() {
		return camera{c.x, c.y, closest}
	}
	middle := func(start, side *big.Int) *big.Int { return new(big.Int).Add(start, new(big.Int).Rsh(side, 1)) }
	c = camera{middle(r.X, r.Width), middle(r.Y, r.Height), closest}
	for c.zoom < furthest && !c.view(max(columns, 2), max(rows, 1)).Cells().Contains(r) {
		c.zoom++
	}
	return c
}
