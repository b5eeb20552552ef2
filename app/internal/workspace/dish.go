// Package workspace is a pattern that a person is playing with: a universe that can also
// be drawn on, given another rule or board, and that notices how its run ends. The
// terminal viewer and the browser app both stand on it.
package workspace

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"strconv"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Dish is not safe for concurrent use. A change that fails leaves it as it was.
type Dish struct {
	*universe.Universe
	about   format.File  // the name, author and comments
	frame   pattern.Rect // the file's, until the cells change
	running universe.Options
	watch   watch
	rule    *compiled.Rule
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
	d.Universe, d.rule, d.watch = u, compiled.Of(u.Rule(), u.Board()), watch{}
	d.about = format.File{Name: file.Name, Author: file.Author, Comments: file.Comments}
	d.frame = file.Frame
	if d.Bounds().Empty() && d.rule.Background == compiled.Dead && !d.rule.Stirs { // which has not died out
		d.watch.skips = math.MaxInt
	}
	d.watch.look(context.Background(), d)
	return nil
}

// File returns the current generation as a file, whose cells are valid until the
// dish next changes.
func (d *Dish) File() *format.File {
	file := d.about
	file.Cells, file.Rule, file.Board, file.Generation = d.Universe, d.Rule(), d.Board(), d.Generation()
	file.Frame = d.frame
	return &file
}

// Area returns the cells of a bounded board, and for any other nothing.
func (d *Dish) Area() pattern.Rect { return pattern.Area(d.Board()) }

// Run advances the pattern, and looks at whether its run has ended.
func (d *Dish) Run(ctx context.Context, generations *big.Int) error {
	if generations.Sign() != 0 {
		d.frame = pattern.Rect{}
	}
	if err := d.Advance(ctx, generations); err != nil {
		return err
	}
	d.watch.look(ctx, d)
	return nil
}

// SetRule changes the rule, and the board if one is given. It keeps the cells whose states
// the rule has. On an empty board, a new rule with a start of its own begins from that.
func (d *Dish) SetRule(r rule.Rule, board *rule.Board) (err error) {
	file := d.File()
	if d.Bounds().Empty() && compiled.OnPlane(r).HasStart() && r.String() != d.Rule().String() {
		return d.Begin(r, cmp.Or(board, &file.Board))
	}
	if file.Cells, err = d.restated(r.States(), 0); err != nil {
		return err
	}
	if file.Rule = r; board != nil {
		// Cells stay where they are if they can, and are otherwise centred.
		if board.Topology == rule.Plane || board.Sized() && pattern.Extent(*board).Contains(file.Cells.Bounds()) {
			file.Board = *board
		} else if file, err = file.OnBoard(*board); err != nil {
			return err
		}
	}
	return d.Load(file)
}

// CutTo is SetRule for a board that is too small. It cuts off the cells beyond its edges.
func (d *Dish) CutTo(r rule.Rule, board rule.Board) error {
	cells, err := d.restated(r.States(), 0)
	if err != nil {
		return err
	}
	file := d.File()
	file.Cells, file.Rule, file.Board = Cut(cells, board), r, board
	return d.Load(file)
}

// Begin replaces everything with a rule's own start, on its own board unless one is given.
func (d *Dish) Begin(r rule.Rule, board *rule.Board) error {
	file, err := format.Start(format.Options{Rule: r, Board: board, Memory: d.running.Memory})
	if err != nil {
		return err
	}
	return d.Load(file)
}

// Restart replaces the cells, and keeps the rule and the board.
func (d *Dish) Restart(cells pattern.Pattern) error {
	return d.Load(&format.File{Cells: cells, Rule: d.Rule(), Board: d.Board()})
}

// Scatter restarts with a soup that fills the board's finite sides, and along the others
// the middle of a rectangle. Under a rule of one dimension it is a single row. A model
// gets its own start instead, from a seed that is short enough to note down.
func (d *Dish) Scatter(within pattern.Rect, density float64, seed uint64) error {
	if compiled.OnPlane(d.Rule()).Model != nil {
		return d.Adjust("seed", strconv.FormatUint(seed%1e6, 10))
	}
	const largest = 4096
	middle := func(start, side *big.Int, boardSide int64) (*big.Int, int64) {
		switch {
		case boardSide != 0:
			return big.NewInt(-(boardSide / 2)), boardSide
		case side.Cmp(big.NewInt(largest)) <= 0:
			return start, side.Int64()
		}
		return new(big.Int).Add(start, new(big.Int).Rsh(new(big.Int).Sub(side, big.NewInt(largest)), 1)), largest
	}
	left, width := middle(within.X, within.Width, d.Board().Width)
	top, height := middle(within.Y, within.Height, d.Board().Height)
	if d.rule.Rows != spec.NoRows {
		top, height = big.NewInt(d.Board().Row(0)), 1
	}
	const bytesPerCell = 0.5 // the soup, and the engine's copies of it
	area := float64(max(width, pattern.TileSide)) * float64(max(height, pattern.TileSide))
	if err := memory.Check("a soup of this size", area*bytesPerCell, d.running.Memory); err != nil {
		return err
	}
	return d.Restart(pattern.Translate(pattern.Soup(width, height, density, seed), left, top))
}
