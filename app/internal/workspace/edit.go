package workspace

import (
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// copyable reports whether the cells, within a rectangle that holds them, fit in a bitmap.
func (d *Dish) copyable(whole pattern.Rect) bool {
	const blockBytes = 2500 // in two copies and an engine
	tree, isTree := quadtree.Of(d.Universe)
	return max(whole.Width.BitLen(), whole.Height.BitLen()) <= 56 && !(isTree && tree.Blocks(nil)*blockBytes > float64(d.running.Memory))
}

// Edit lets a function draw on a copy of the cells, whose (0, 0) is the top left of
// an area that holds all it will touch. What it draws off the board is dropped.
func (d *Dish) Edit(area pattern.Rect, draw func(cells *pattern.Bitmap)) error {
	whole := d.Bounds().Union(area)
	if whole.Empty() {
		return nil
	}
	if !d.copyable(whole) {
		return errors.New("the pattern is too large to draw on")
	}
	var cells pattern.Bitmap
	dx, dy := new(big.Int).Sub(whole.X, area.X).Int64(), new(big.Int).Sub(whole.Y, area.Y).Int64()
	for tile := range d.Tiles(whole) {
		tile.X, tile.Y = tile.X+dx, tile.Y+dy
		cells.Draw(tile)
	}
	draw(&cells)
	file := d.File()
	file.Cells, file.Frame = Cut(pattern.Translate(&cells, area.X, area.Y), d.Board()), pattern.Rect{}
	return d.Load(file)
}

// Cut returns those of a pattern's cells that lie on a board.
func Cut(cells pattern.Pattern, board rule.Board) pattern.Pattern {
	if board.Topology == rule.Plane {
		return cells
	}
	kept := pattern.Extent(board).Intersect(cells.Bounds())
	if kept.Empty() {
		return &pattern.Bitmap{}
	}
	return pattern.Translate(pattern.Crop(cells, kept), kept.X, kept.Y)
}

// Stroke gives a state to the cells on a straight line from (x, y) that goes dx and dy
// further, with no gaps.
func (d *Dish) Stroke(x, y *big.Int, dx, dy int64, state uint8) error {
	const longest = 1 << 16
	steps := max(dx, -dx, dy, -dy)
	if steps > longest {
		return errors.New("zoom in to draw")
	}
	start := pattern.Rect{X: x, Y: y, Width: big.NewInt(1), Height: big.NewInt(1)}
	hexagonal := compiled.OnPlane(d.Rule()).Grid == grid.Hexagonal
	return d.Edit(start.Grow(steps), func(cells *pattern.Bitmap) {
		lastX, lastY := steps, steps
		for i := range steps + 1 {
			along := func(distance int64) int64 { return (2*(steps+distance)*i+steps)/max(2*steps, 1) + steps - i }
			x, y := along(dx), along(dy)
			if hexagonal && (x-lastX)*(y-lastY) < 0 { // hexagons do not touch along that diagonal
				cells.Set(x, lastY, state)
			}
			cells.Set(x, y, state)
			lastX, lastY = x, y
		}
	})
}

// restated returns the cells, with another state for those whose own is not less than a limit.
func (d *Dish) restated(limit int, instead uint8) (pattern.Pattern, error) {
	bounds := d.Bounds()
	if limit >= d.Rule().States() || bounds.Empty() {
		return d.Universe, nil
	}
	if !d.copyable(bounds) {
		return nil, errors.New("the pattern is too large to take to a rule with fewer states")
	}
	var kept pattern.Bitmap
	for run := range pattern.Runs(d.Universe, bounds) {
		if int(run.State) >= limit {
			run.State = instead
		}
		if run.State != 0 {
			kept.SetRun(run)
		}
	}
	return pattern.Translate(&kept, bounds.X, bounds.Y), nil
}
