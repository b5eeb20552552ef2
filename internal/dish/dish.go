// Package dish is a pattern that a person is playing with: a universe that can also
// be drawn on, given another rule or board, and that notices how its run ends. The
// terminal viewer and the browser app both stand on it.
package dish

import (
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Dish is not safe for concurrent use. A change that fails leaves it as it was.
type Dish struct {
	*universe.Universe
	about   format.File // the name, author and comments
	running universe.Options
	watch   watch
}

// New returns a dish that holds a file's pattern. Of the options only those that say
// how to step count; the rule, board and generation are the file's.
func New(file *format.File, running universe.Options) (*Dish, error) {
	running.Memory = memory.Limit(running.Memory)
	d := &Dish{running: running}
	return d, d.Load(file)
}

// Load replaces everything with a file's pattern.
func (d *Dish) Load(file *format.File) error {
	o := d.running
	o.Rule, o.Board, o.Generation = file.Rule, file.Board, file.Generation
	u, err := universe.New(file.Cells, o)
	if err != nil {
		return err
	}
	d.Universe, d.watch = u, watch{}
	d.about = format.File{Name: file.Name, Author: file.Author, Comments: file.Comments}
	d.watch.look(context.Background(), d)
	return nil
}

// File returns the current generation as a file, whose cells are valid until the
// dish next changes.
func (d *Dish) File() *format.File {
	file := d.about
	file.Cells, file.Rule, file.Board, file.Generation = d.Universe, d.Rule(), d.Board(), d.Generation()
	return &file
}

// Area returns the cells of a bounded board, and for the plane nothing.
func (d *Dish) Area() pattern.Rect { return pattern.Area(d.Board()) }

// Run advances the pattern, and looks at whether its run has ended.
func (d *Dish) Run(ctx context.Context, generations *big.Int) error {
	if err := d.Advance(ctx, generations); err != nil {
		return err
	}
	d.watch.look(ctx, d)
	return nil
}

// SetRule keeps the cells and changes the rule, and the board if one is given.
func (d *Dish) SetRule(r rule.Rule, board *rule.Board) (err error) {
	file := d.File()
	if file.Rule = r; board != nil {
		// Cells stay where they are if they can, and are otherwise centred.
		if !board.Bounded() || pattern.Area(*board).Contains(d.Bounds()) && board.Sized() {
			file.Board = *board
		} else if file, err = file.OnBoard(*board); err != nil {
			return err
		}
	}
	return d.Load(file)
}

// Restart replaces the cells, and keeps the rule and the board.
func (d *Dish) Restart(cells pattern.Pattern) error {
	return d.Load(&format.File{Cells: cells, Rule: d.Rule(), Board: d.Board()})
}

// Scatter restarts with a soup that fills the board, or on the plane the middle of a
// rectangle.
func (d *Dish) Scatter(within pattern.Rect, density float64, seed uint64) error {
	const largest = 4096
	if d.Board().Bounded() {
		within = d.Area()
	}
	middle := func(start, side *big.Int) (*big.Int, int64) {
		if d.Board().Bounded() || side.Cmp(big.NewInt(largest)) <= 0 {
			return start, side.Int64()
		}
		return new(big.Int).Add(start, new(big.Int).Rsh(new(big.Int).Sub(side, big.NewInt(largest)), 1)), largest
	}
	left, width := middle(within.X, within.Width)
	top, height := middle(within.Y, within.Height)
	return d.Restart(pattern.Translate(pattern.Soup(width, height, density, seed), left, top))
}

// Edit lets a function draw on a copy of the cells, whose (0, 0) is the top left of
// an area that holds all it will touch. What it draws off the board is dropped.
func (d *Dish) Edit(area pattern.Rect, draw func(cells *pattern.Bitmap)) error {
	const blockBytes = 2500 // in two copies and an engine
	whole := d.Bounds().Union(area)
	if whole.Empty() {
		return nil
	}
	tree, isTree := quadtree.Of(d.Universe)
	if max(whole.Width.BitLen(), whole.Height.BitLen()) > 56 || isTree && tree.Blocks(nil)*blockBytes > float64(d.running.Memory) {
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
	if file.Cells = pattern.Translate(&cells, area.X, area.Y); d.Board().Bounded() {
		file.Cells = pattern.Translate(pattern.Crop(file.Cells, d.Area()), d.Area().X, d.Area().Y)
	}
	return d.Load(file)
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
	return d.Edit(start.Grow(steps), func(cells *pattern.Bitmap) {
		for i := range steps + 1 {
			along := func(distance int64) int64 { return (2*(steps+distance)*i+steps)/max(2*steps, 1) + steps - i }
			cells.Set(along(dx), along(dy), state)
		}
	})
}
