package bridge

import (
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// turn returns where a cell goes when the grid is laid on itself by "rotate", "mirror" or
// "flip". Squares rotate by a quarter of a turn, and the others by a sixth.
func turn(g grid.Grid, how string, x, y int64) (int64, int64) {
	switch hexagonal := g == grid.Hexagonal; {
	case how == "mirror" && hexagonal:
		return y - x, y
	case how == "mirror":
		return -x, y
	case how != "rotate" && hexagonal:
		return x - y, -y
	case how != "rotate":
		return x, -1 - y
	case hexagonal:
		return x - y, x
	case g == grid.Square:
		return -y, x
	}
	// A triangle's centre of gravity, in columns and thirds of a row from the corner that
	// (0, 0) has at its top right.
	across, down := x-1, 3*y+1+(x+y)&1
	across, down = (across-down)/2, (3*across+down)/2
	if down < 0 {
		down -= 2
	}
	return across + 1, down / 3
}

// turned returns the cells of a rectangle, in their place, turned about its middle, and the
// rectangle that they then have. Other grids than the square do not keep rectangles, so
// there the live cells' bounds stand in for it.
func turned(cells *pattern.Bitmap, from pattern.Rect, g grid.Grid, how string) (*pattern.Bitmap, pattern.Rect) {
	var result pattern.Bitmap
	for _, run := range runsOf(cells) {
		for i := range run.Length {
			x, y := turn(g, how, run.X+i, run.Y)
			result.Set(x, y, run.State)
		}
	}
	to := result.Bounds()
	if g == grid.Square {
		corner := func(x, y int64) pattern.Rect {
			x, y = turn(g, how, x, y)
			return pattern.NewRect(x, y, 1, 1)
		}
		x, y, width, height, _ := from.Int64()
		to = corner(x, y).Union(corner(x+width-1, y+height-1))
	} else if from = cells.Bounds(); from.Empty() {
		return cells, from
	}
	x, y, width, height, _ := from.Int64()
	toX, toY, toWidth, toHeight, _ := to.Int64()
	dx, dy := x-toX+(width-toWidth)/2, y-toY+(height-toHeight)/2
	if g == grid.Triangular && (dx+dy)&1 != 0 {
		dx += 1 - 2*(x&1) // each way in turn, so that turning again and again does not drift
	}
	var placed pattern.Bitmap
	paint(&placed, &result, dx, dy)
	return &placed, to.Translate(big.NewInt(dx), big.NewInt(dy))
}

// transform turns a selection about its middle and returns where it is now. Without a
// selection it turns the held pattern.
func (b *Bridge) transform(r request) (any, error) {
	g := b.grid()
	if r.Area == nil {
		moved, _ := turned(b.held, b.held.Bounds(), g, r.How)
		return b.take(moved)
	}
	selection := r.Area.rect()
	cells, origin, err := lift(b.dish.Universe, selection, g)
	if err != nil {
		return nil, err
	}
	moved, to := turned(cells, selection.Translate(new(big.Int).Neg(origin.X), new(big.Int).Neg(origin.Y)), g, r.How)
	if to.Empty() {
		return r.Area, nil
	}
	if board := b.dish.Board(); board.Topology != rule.Plane && !pattern.Extent(board).Contains(moved.Bounds().Translate(origin.X, origin.Y)) {
		return nil, errors.New("turned, it would not lie on the board")
	}
	_, err = b.change(edited, func() error {
		return b.dish.Edit(origin, func(all *pattern.Bitmap) {
			wipe(all, cells)
			paint(all, moved, 0, 0)
		})
	})
	return areaOf(to.Translate(origin.X, origin.Y)), err
}
