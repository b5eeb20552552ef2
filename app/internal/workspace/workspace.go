// Package workspace is a pattern that a person is working on, in two dimensions or three: its
// edits, undo, clipboard, changes of rule and board, run and questions. The terminal viewer and
// the browser app stand on a Workspace. The commands, which edit nothing, need only a Run.
package workspace

import (
	"math/big"
	"strconv"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A Workspace is not safe for concurrent use. A change that fails leaves it as it was.
type Workspace struct {
	options universe.Options
	run     Run
	names   Names

	history
	watch  watch
	target *big.Int        // the generation being run to, or nil
	ages   pattern.Pattern // nil unless they are being kept

	ink       uint8 // the state that the stroke being drawn gives
	clipboard *format.File
	held      *Piece
}

// New returns a workspace that holds a file's pattern. The options are as for Start.
func New(file *format.File, o universe.Options) (*Workspace, error) {
	o.Memory = memory.Limit(o.Memory)
	w := &Workspace{options: o}
	if err := w.load(file); err != nil {
		return nil, err
	}
	w.markChange(replaced, Opened, nil)
	return w, nil
}

// load puts a file's pattern in the place of the present one, without regard to the history.
func (w *Workspace) load(file *format.File) error {
	run, err := Start(file, w.options)
	if err != nil {
		return err
	}
	if flat, isFlat := run.(*Flat); w.held != nil && (!isFlat || flat.Compiled.Grid != w.Flat().Compiled.Grid) {
		w.held = nil
	}
	w.run = run
	w.cellsChanged()
	return nil
}

// cellsChanged forgets what was known about the cells, after anything but a run.
func (w *Workspace) cellsChanged() {
	w.copied, w.target = nil, nil
	w.watch.begin(w.run)
}

// Flat returns the pattern if it has two dimensions, and otherwise nil. It is only for reading.
func (w *Workspace) Flat() *Flat {
	flat, _ := w.run.(*Flat)
	return flat
}

// Solid is like Flat, for three dimensions.
func (w *Workspace) Solid() *Solid {
	solid, _ := w.run.(*Solid)
	return solid
}

var errOnlyFlat = message.New("that works only in two dimensions")

// Generation is as in Run.
func (w *Workspace) Generation() *big.Int { return w.run.Generation() }

// Alive is as in Run.
func (w *Workspace) Alive() *big.Int { return w.run.Alive() }

// Open replaces everything with a file's pattern.
func (w *Workspace) Open(file *format.File) error { return w.replace(replaced, Opened, file) }

// Clear removes the cells, and keeps the rule and the board.
func (w *Workspace) Clear() error {
	if f := w.Flat(); f != nil {
		return w.Open(&format.File{Cells: &pattern.Bitmap{}, Rule: f.Rule(), Board: f.Board()})
	}
	return w.Scatter(pattern.Rect{}, 0, 0)
}

// Scatter begins again with a soup that fills the board's finite sides, and along the others
// the middle of a rectangle. Under a rule of one dimension it is a single row. A model
// gets its own start instead, from a seed that is short enough to note down.
func (w *Workspace) Scatter(within pattern.Rect, density float64, seed uint64) error {
	if f := w.Flat(); f != nil && f.Compiled.Model != nil {
		return w.Adjust("seed", strconv.FormatUint(seed%1e6, 10), true)
	}
	soup, err := w.run.soup(within, density, seed)
	if err != nil {
		return err
	}
	return w.Open(soup)
}
