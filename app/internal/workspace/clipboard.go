package workspace

import (
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Anchored widens a rectangle if need be, so that its cells keep their shapes when its top
// left is moved to (0, 0).
func Anchored(r pattern.Rect, g grid.Grid) pattern.Rect {
	if g != grid.Triangular || r.Empty() || r.X.Bit(0) == r.Y.Bit(0) {
		return r
	}
	return r.Union(r.Translate(big.NewInt(-1), new(big.Int)))
}

// fromCorner returns cells as counted from the top left of an area that is not empty.
func fromCorner(cells pattern.Pattern, area pattern.Rect, g grid.Grid) pattern.Pattern {
	area = Anchored(area, g)
	return pattern.Translate(cells, new(big.Int).Neg(area.X), new(big.Int).Neg(area.Y))
}

// listable reports whether a pattern's cells can be gone through one by one in some memory.
func listable(cells pattern.Pattern, bytes int64) bool {
	bounds := cells.Bounds()
	return bounds.Empty() || max(bounds.Width.BitLen(), bounds.Height.BitLen()) <= 53 && listedBytes(cells) <= float64(bytes)
}

// listedBytes returns the memory that a tree's cells take when they are gone through one by one.
// It is 0 for any other pattern, which is held that way already.
func listedBytes(cells pattern.Pattern) float64 {
	const blockBytes = 2500 // in two copies and an engine
	if moved, ok := cells.(movedPattern); ok {
		cells, _, _ = moved.Moved()
	}
	if tree, ok := quadtree.Of(cells); ok {
		return tree.Blocks(nil) * blockBytes
	}
	return 0
}

type movedPattern interface {
	Moved() (p pattern.Pattern, dx, dy *big.Int)
}

// What is copied or held is also written as RLE, drawn under the pointer and wrapped round edges.
const mostHeldBytes = 80 << 20

var errTooLargeToHold = message.New("that is too large to move by hand")

// Copy puts the cells of an area on the clipboard, and returns them as a file.
func (w *Workspace) Copy(area pattern.Rect) (*format.File, error) {
	f := w.Flat()
	if f == nil {
		return nil, errOnlyFlat
	}
	if area.Empty() {
		return nil, message.New("there is nothing to copy")
	}
	cells := pattern.Within(f, area)
	if !listable(cells, mostHeldBytes) {
		return nil, errTooLargeToHold
	}
	w.clipboard = fromCorner(cells, area, f.Compiled.Grid)
	return &format.File{Cells: w.clipboard, Rule: f.Rule()}, nil
}

// Paste holds what is on the clipboard.
func (w *Workspace) Paste() error {
	if w.clipboard == nil {
		return message.New("nothing has been copied")
	}
	return w.Hold(w.clipboard)
}

// Hold takes up cells, to be stamped.
func (w *Workspace) Hold(cells pattern.Pattern) error {
	switch f, state := w.Flat(), pattern.HighestState(cells); {
	case f == nil:
		return errOnlyFlat
	case state == 0:
		return message.New("there are no live cells to stamp")
	case !listable(cells, mostHeldBytes):
		return errTooLargeToHold
	case int(state) >= f.Rule().States():
		return message.Errorf("it has cells in state %d, which the rule %.60v lacks; change the rule first", state, f.Rule())
	}
	w.held = fromCorner(cells, cells.Bounds(), w.Flat().Compiled.Grid)
	return nil
}

// Held returns the held pattern, or nil.
func (w *Workspace) Held() pattern.Pattern { return w.held }

// LetGo holds nothing any more.
func (w *Workspace) LetGo() { w.held = nil }

func (w *Workspace) checkHeld() error {
	if w.Flat() == nil {
		return errOnlyFlat
	} else if w.held == nil {
		return message.New("there is nothing to stamp; take up a pattern first")
	}
	return nil
}

// HeldAt returns the held pattern with its top left at a cell, or for triangles the one before
// if that would turn them over.
func (w *Workspace) HeldAt(x, y *big.Int) (pattern.Pattern, error) {
	if err := w.checkHeld(); err != nil {
		return nil, err
	}
	corner := Anchored(pattern.NewRect(0, 0, 1, 1).Translate(x, y), w.Flat().Compiled.Grid)
	return pattern.Translate(w.held, corner.X, corner.Y), nil
}

// Stamp adds the held pattern where HeldAt puts it. It goes on across joined edges.
func (w *Workspace) Stamp(x, y *big.Int) error {
	cells, err := w.HeldAt(x, y)
	if err != nil {
		return err
	}
	if board := w.Flat().Board(); !liesOn(cells, board) {
		cells = wrapped(cells, board)
	}
	covered, err := w.Flat().under(cells)
	if err != nil {
		return err
	}
	return w.edit(edited, patch{before: covered, after: cells})
}

func wrapped(cells pattern.Pattern, board rule.Board) pattern.Pattern {
	var result pattern.Bitmap
	bounds := cells.Bounds()
	for run := range pattern.Runs(cells, bounds) {
		for i := range run.Length {
			if x, y, ok := board.Locate(bounds.X.Int64()+run.X+i, bounds.Y.Int64()+run.Y); ok {
				result.Set(x, y, run.State)
			}
		}
	}
	return &result
}
