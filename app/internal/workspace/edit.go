package workspace

import (
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// A patch puts some live cells in the place of others.
type patch struct {
	before pattern.Pattern // all that go, those under the new ones included
	after  pattern.Pattern
	frame  pattern.Rect // the file's afterwards, which only an undo brings back
}

// apply returns the patch that takes another back. If it fails the cells are as they were.
func (f *Flat) apply(p patch) (patch, error) {
	gone, err := pattern.Combine(p.before, p.after, pattern.Not)
	switch {
	case err != nil:
	case gone.Bounds().Empty():
		err = f.Combine(p.after, pattern.Or)
	case p.after.Bounds().Empty():
		err = f.Combine(gone, pattern.Not)
	default:
		err = f.exchange(p.before, p.after)
	}
	if err != nil {
		return patch{}, err
	}
	undo := patch{p.after, p.before, f.about.Frame}
	f.about.Frame = p.frame
	return undo, nil
}

// exchange adds and removes cells in one Xor, which happens whole or not at all. Cells that stay
// alive in another state are changed before that, and changed back if it fails.
func (f *Flat) exchange(before, after pattern.Pattern) error {
	flipped, err := pattern.Combine(before, after, pattern.Xor)
	if err != nil {
		return err
	}
	if f.Rule().States() == 2 {
		return f.Combine(flipped, pattern.Xor)
	}
	were, err := pattern.Combine(before, after, pattern.And)
	if err != nil {
		return err
	}
	become, err := pattern.Combine(after, before, pattern.And)
	if err == nil {
		err = f.Combine(become, pattern.Or)
	}
	if err != nil {
		return err
	}
	if err := f.Combine(flipped, pattern.Xor); err != nil {
		return errors.Join(err, f.Combine(were, pattern.Or))
	}
	return nil
}

// under returns the live cells that lie where another pattern has its own.
func (f *Flat) under(cells pattern.Pattern) (pattern.Pattern, error) {
	return pattern.Combine(pattern.Within(f, cells.Bounds()), cells, pattern.And)
}

// onBoard returns those of a pattern's cells that lie on a board.
func onBoard(cells pattern.Pattern, board rule.Board) pattern.Pattern {
	if liesOn(cells, board) {
		return cells
	}
	return pattern.Within(cells, pattern.Extent(board))
}

func liesOn(cells pattern.Pattern, board rule.Board) bool {
	return board.Topology == rule.Plane || pattern.Extent(board).Contains(cells.Bounds())
}

// A Stroke is a straight part of a drag, from a cell to the one Dx and Dy away.
type Stroke struct {
	X, Y   *big.Int
	Dx, Dy int64
	Slice  int // its z, in three dimensions
	State  uint8
	Shape  Shape
	// A Symmetry is about a centre, which is given in half cells from the top left of (0, 0).
	Symmetry         Symmetry
	CentreX, CentreY *big.Int
	// First marks the start of a drag, which is undone as one. It erases a cell that is in its
	// State already. With two states the rest of the drag then erases too. With more the drag
	// draws, that cell included, so that a wire can be branched.
	First bool
}

// Draw draws a stroke with no gaps, and drops what is off the board. Under a one-dimensional
// model it falls on the latest row, since the others are only history.
func (w *Workspace) Draw(s Stroke) error {
	if s.First {
		w.open = false // even if the stroke is refused, so that Retract leaves the change before it
	}
	if s.isTooLarge() {
		return message.New("zoom in to draw")
	}
	f := w.Flat()
	if f == nil {
		return w.drawInSpace(s)
	}
	row := f.LatestRow()
	if !row.Empty() {
		s.Y, s.Dy = row.Y, 0
	}
	var background uint8
	if f.Compiled.Flipped(f.Universe) {
		if background = 1; s.State < 2 {
			s.State ^= 1
		}
	}
	kind := w.chooseInk(s, pattern.At(f, s.X, s.Y), background)
	if !s.First && f.Rule().States() > 2 {
		w.ink = s.State
	}
	var line pattern.Bitmap
	for x, y := range s.cells(f.Compiled.Grid) {
		line.Set(x, y, max(w.ink, 1))
	}
	drawn := onBoard(pattern.Translate(&line, s.X, s.Y), f.Board())
	if !row.Empty() { // a symmetry has images in other rows
		drawn = pattern.Within(drawn, row)
	}
	covered, err := f.under(drawn)
	if err != nil {
		return err
	}
	if w.ink == 0 {
		drawn = &pattern.Bitmap{}
	}
	return w.edit(kind, patch{before: covered, after: drawn})
}

func (w *Workspace) drawInSpace(s Stroke) error {
	solid := w.Solid()
	from := volume.Middle(solid.Board().Size).Add(space.Point{X: int(s.X.Int64()), Y: int(s.Y.Int64()), Z: solid.NearestSlice(s.Slice)})
	var state uint8
	if solid.Cells().At(from) {
		state = 1
	}
	err := w.change(w.chooseInk(s, state, 0), Drawn, func() error {
		for x, y := range s.cells(grid.Square) {
			solid.Cells().Set(from.Add(space.Point{X: int(x), Y: int(y)}), w.ink != 0)
		}
		w.cellsChanged()
		return nil
	})
	w.start = w.origin
	return err
}

// chooseInk decides between drawing and erasing, given the state of the stroke's first cell.
// The stroke begins a step of the history unless its drag already has the last one.
func (w *Workspace) chooseInk(s Stroke, there, background uint8) change {
	if s.First {
		if w.ink = s.State; there == s.State && s.Shape == Freehand {
			w.ink = background
		}
	}
	if w.open {
		return continued
	}
	return edited
}
