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

// Excerpt returns the cells of an area as a file, where they are on their board.
func (w *Workspace) Excerpt(area pattern.Rect) (*format.File, error) {
	f := w.Flat()
	if f == nil {
		return nil, errOnlyFlat
	}
	if area.Empty() {
		return nil, errNothingToCopy
	}
	return &format.File{Cells: pattern.Within(f, area), Frame: area, Rule: f.Rule(), Board: f.Board(), Generation: f.Generation()}, nil
}

// Copy puts the cells of an area on the clipboard, and returns them as a file that says no more
// than it must: on the plane no place, and no generation unless the rule needs it.
func (w *Workspace) Copy(area pattern.Rect) (*format.File, error) {
	file, err := w.Excerpt(area)
	if err != nil {
		return nil, err
	}
	return w.putOnClipboard(file), nil
}

// CopyHeld is Copy for the floating piece, which stays afloat. One that overhangs the board is
// copied without the board.
func (w *Workspace) CopyHeld() (*format.File, error) {
	if w.held == nil {
		return nil, errNothingToCopy
	}
	f := w.Flat()
	file := &format.File{Cells: w.held.Cells, Frame: w.held.Frame, Rule: f.Rule(), Generation: f.Generation()}
	if pattern.Extent(f.Board()).Contains(file.Frame) {
		file.Board = f.Board()
	}
	return w.putOnClipboard(file), nil
}

var errNothingToCopy = message.New("there is nothing to copy")

func (w *Workspace) putOnClipboard(file *format.File) *format.File {
	r := w.Flat().Compiled
	if !r.NeedsGeneration(file.Generation) {
		file.Generation = nil
	}
	if w.clipboard = new(*file); file.Board.Topology == rule.Plane && r.Lattice != grid.Blocks {
		corner := Anchored(file.Frame, r.Grid)
		dx, dy := new(big.Int).Neg(corner.X), new(big.Int).Neg(corner.Y)
		file.Cells, file.Frame = pattern.Translate(file.Cells, dx, dy), corner.Translate(dx, dy)
	}
	return file
}

// Paste holds what is on the clipboard.
func (w *Workspace) Paste() error {
	if w.clipboard == nil {
		return message.New("nothing has been copied")
	}
	return w.Hold(w.clipboard.Cells, w.clipboard.Frame)
}
