package workspace

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Piece is cells that float above the board until they are dropped.
type Piece struct {
	Cells pattern.Pattern
	Frame pattern.Rect // holds them, with any margin that was selected
	Mode  Mode
	// Loose says that it has been given no place of its own, so nothing drops it unasked.
	Loose bool

	lifted  bool // from the board, by the last step of the history
	stamped bool // a copy of it has been dropped
}

// A Mode says what a piece does to the cells under it.
type Mode string

// The modes.
const (
	Or   Mode = "or"   // they stay
	Xor  Mode = "xor"  // those under its live cells cancel them
	Copy Mode = "copy" // all within its frame go
)

// Held returns the floating piece, or nil. It is only for reading.
func (w *Workspace) Held() *Piece { return w.held }

// Hold takes up cells as a loose piece, with the margin of any frame.
func (w *Workspace) Hold(cells pattern.Pattern, frame pattern.Rect) error {
	if err := w.checkStates(cells); err != nil {
		return err
	}
	w.held = &Piece{Cells: cells, Frame: Anchored(frame.Union(cells.Bounds()), w.Flat().Compiled.Grid), Mode: Or, Loose: true}
	return nil
}

func (w *Workspace) checkStates(cells pattern.Pattern) error {
	switch f, state := w.Flat(), pattern.HighestState(cells); {
	case f == nil:
		return errOnlyFlat
	case state == 0:
		return message.New("there are no live cells to stamp")
	case int(state) >= f.Rule().States():
		return message.Errorf("it has cells in state %d, which the rule %.60v lacks; change the rule first", state, f.Rule())
	}
	return nil
}

// Lift takes the cells of an area off the board, as a piece. Lifting and dropping are undone as one.
func (w *Workspace) Lift(area pattern.Rect) error {
	if w.Flat() == nil {
		return errOnlyFlat
	}
	cells := pattern.Within(w.Flat(), area)
	if cells.Bounds().Empty() {
		return message.New("the selection has no live cells to move")
	}
	if err := w.edit(edited, patch{before: cells, after: &pattern.Bitmap{}}); err != nil {
		return err
	}
	w.held = &Piece{Cells: cells, Frame: area, Mode: Or, lifted: true}
	return nil
}

// LetGo gives up the piece. One that was lifted is back where it was.
func (w *Workspace) LetGo() error {
	p := w.held
	if w.held = nil; p != nil && p.lifted {
		return w.Retract()
	}
	return nil
}

// Discard gives up the piece. One that was lifted is gone from the board.
func (w *Workspace) Discard() { w.held = nil }

var errNothingHeld = message.New("there is nothing to stamp; take up a pattern first")

// changeHeld applies a change to a copy of the piece, and keeps that unless it fails.
func (w *Workspace) changeHeld(change func(p *Piece) error) error {
	if w.Flat() == nil {
		return errOnlyFlat
	} else if w.held == nil {
		return errNothingHeld
	}
	p := *w.held
	err := change(&p)
	if err == nil {
		w.held = &p
	}
	return err
}

// MoveHeld puts the top left of the piece's frame at a cell, or for triangles the one before if
// that would turn them over. On a torus the piece's middle stays on the board.
func (w *Workspace) MoveHeld(x, y *big.Int, loose bool) error {
	return w.changeHeld(func(p *Piece) error {
		to := roundTorus(w.Flat().Board(), p.Frame.Translate(minus(x, p.Frame.X), minus(y, p.Frame.Y)))
		dx, dy := minus(to.X, p.Frame.X), minus(to.Y, p.Frame.Y)
		if w.Flat().Compiled.Grid == grid.Triangular && dx.Bit(0) != dy.Bit(0) {
			dx.Sub(dx, big.NewInt(1))
		}
		p.Cells, p.Frame, p.Loose = pattern.Translate(p.Cells, dx, dy), p.Frame.Translate(dx, dy), p.Loose && loose
		return nil
	})
}

// NudgeHeld moves the piece by some cells, and gives it a place. Triangles go to the next place
// in which they point the same way.
func (w *Workspace) NudgeHeld(dx, dy int64) error {
	if w.held == nil {
		return errNothingHeld
	}
	frame := w.held.Frame
	if w.Flat().Compiled.Grid == grid.Triangular && (dx+dy)&1 != 0 {
		dx += cmp.Or(int64(cmp.Compare(dx, 0)), 1-2*int64(frame.Y.Bit(0)))
	}
	frame = frame.Translate(big.NewInt(dx), big.NewInt(dy))
	if err := w.MoveHeld(frame.X, frame.Y, false); err != nil {
		return err
	}
	return w.changeHeld(func(p *Piece) error {
		p.Cells, p.Frame = backOnBoard(w.Flat().Board(), p.Cells, p.Frame)
		return nil
	})
}

// roundTorus moves a frame by whole turns of a torus, until its middle is on the board.
func roundTorus(board rule.Board, frame pattern.Rect) pattern.Rect {
	left, top, width, height, small := frame.Int64()
	if board.Topology != rule.Torus || !small {
		return frame
	}
	x, y, _ := board.Locate(left+width/2, top+height/2)
	return pattern.NewRect(x-width/2, y-height/2, width, height)
}

// backOnBoard returns cells and their frame as they lie on a board, if they have wholly crossed
// a joined edge. A twisted one turns them over.
func backOnBoard(board rule.Board, cells pattern.Pattern, frame pattern.Rect) (pattern.Pattern, pattern.Rect) {
	left, top, width, height, small := frame.Int64()
	if !small || board.Topology == rule.Plane || !frame.Intersect(pattern.Extent(board)).Empty() {
		return cells, frame
	}
	corner := func(x, y int64) pattern.Rect {
		x, y, _ = board.Locate(x, y)
		return pattern.NewRect(x, y, 1, 1)
	}
	image := corner(left, top).Union(corner(left+width-1, top+height-1))
	across, down := image.Width.Int64(), image.Height.Int64()
	inOnePiece := min(across, down) == min(width, height) && max(across, down) == max(width, height)
	if wrapped, err := wholeOn(board, cells); err == nil && inOnePiece && image.Contains(wrapped.Bounds()) {
		return wrapped, image
	}
	return cells, frame
}

// TurnHeld turns the piece about its middle.
func (w *Workspace) TurnHeld(how Turn) error {
	return w.changeHeld(func(p *Piece) (err error) {
		if err = w.checkTurn(how, p.Cells); err == nil {
			p.Cells, p.Frame, err = how.about(p.Frame, p.Cells, w.Flat().Compiled)
			p.Frame = Anchored(p.Frame, w.Flat().Compiled.Grid)
		}
		return err
	})
}

// StepHeld runs the piece alone, to change its phase. That takes one generation, or as many as
// the rule needs to be as it is now.
func (w *Workspace) StepHeld(ctx context.Context) error {
	return w.changeHeld(func(p *Piece) error {
		r := w.Flat().Compiled
		u, err := w.alone(p.Cells)
		if err == nil {
			err = u.Step(ctx, uint64(max(r.Period, 1)))
		}
		if errors.Is(err, context.DeadlineExceeded) {
			return message.New("the piece is too large to be stepped alone; drop it first")
		} else if err != nil {
			return err
		} else if u.Bounds().Empty() {
			return message.New("on its own it would die out")
		}
		p.Cells, p.Frame = u.Snapshot(), Anchored(u.Bounds(), r.Grid)
		return nil
	})
}

// alone returns a universe with only some cells in it. That is the plane, unless they would feel
// the board's edges. Blocks always do: they are counted from its corner, and may fill any empty space.
func (w *Workspace) alone(cells pattern.Pattern) (*universe.Universe, error) {
	f, o := w.Flat(), w.options
	inBlocks := f.Compiled.Family == spec.Block
	if !inBlocks && compiled.OnPlane(f.Compiled.Rule).Check() != nil {
		return nil, message.New("under this rule a piece cannot run alone; drop it first")
	}
	if inBlocks || f.feelsEdges(cells) {
		cells, err := wholeOn(f.Board(), cells)
		if err != nil {
			return nil, err
		}
		return f.NewUniverse(cells, f.Generation())
	}
	o.Rule, o.Board, o.Generation = f.Compiled.Rule, rule.Board{}, f.Generation()
	return universe.New(cells, o)
}

// feelsEdges reports whether cells that suit the board are within a step of a wall, or of
// themselves across a joined edge.
func (f *Flat) feelsEdges(cells pattern.Pattern) bool {
	board, reached := f.Board(), cells.Bounds().Grow(int64(f.Rule().Reach())*int64(max(f.Compiled.Period, 1)))
	switch {
	case board.Topology == rule.Plane || f.Compiled.Background != compiled.Dead: // which would fill the board
		return false
	case board.Topology == rule.Walls:
		return liesOn(cells, board) && !pattern.Extent(board).Contains(reached)
	}
	return fits(cells.Bounds(), board) && !fits(reached, board)
}

// SetMode chooses how the piece is dropped.
func (w *Workspace) SetMode(mode Mode) error {
	return w.changeHeld(func(p *Piece) error {
		if p.Mode = mode; mode != Or && mode != Xor && mode != Copy {
			return message.Errorf("unknown mode %.60q", mode)
		}
		return nil
	})
}

// Stamp drops a copy of the piece where it floats, and leaves the piece loose. It goes on across
// joined edges, and is refused if any of it would be lost.
func (w *Workspace) Stamp() error {
	return w.changeHeld(func(p *Piece) error {
		change, err := w.landing(p)
		if err != nil {
			return err
		}
		kind := edited
		if p.lifted && w.open {
			kind = continued
		}
		p.Loose, p.lifted, p.stamped = true, false, true
		return w.edit(kind, change)
	})
}

// Drop is Stamp, after which nothing is held.
func (w *Workspace) Drop() error {
	err := w.Stamp()
	if err == nil {
		w.held = nil
	}
	return err
}

// Settle drops a piece that has been given a place, as must happen before anything else is done.
func (w *Workspace) Settle() error {
	if w.held == nil || w.held.Loose {
		return nil
	}
	return w.Drop()
}

// landing returns what dropping a piece does to the board.
func (w *Workspace) landing(p *Piece) (change patch, err error) {
	f := w.Flat()
	if err := w.checkStates(p.Cells); err != nil {
		return change, err
	}
	if change.after, err = wholeOn(f.Board(), p.Cells); err != nil {
		return change, err
	}
	switch change.before, err = f.under(change.after); {
	case err != nil || p.Mode == Or:
	case p.Mode == Xor:
		change.after, err = pattern.Combine(change.after, change.before, pattern.Not)
	case f.Board().Topology == rule.Plane || pattern.Extent(f.Board()).Contains(p.Frame):
		change.before = pattern.Within(f, p.Frame)
	default:
		var frame pattern.Pattern
		if frame, err = filled(p.Frame); err == nil {
			change.before, err = f.under(Wrapped(f.Board(), frame))
		}
	}
	return change, err
}

// wholeOn returns cells as they lie on a board, unless some would be lost.
func wholeOn(board rule.Board, cells pattern.Pattern) (pattern.Pattern, error) {
	wrapped := Wrapped(board, cells)
	switch {
	case liesOn(wrapped, board) && wrapped.Population().Cmp(cells.Population()) == 0:
		return wrapped, nil
	case fits(cells.Bounds(), board):
		return nil, message.New("a part of it lies beyond the board's edge; move it onto the board")
	}
	return nil, message.Errorf("it is %vx%v, which is larger than the board; choose a larger one", cells.Bounds().Width, cells.Bounds().Height)
}

// Wrapped returns cells as they lie on a board, across its joined edges and without those beyond
// its walls. If they are too many to move one by one it returns them as they are.
func Wrapped(board rule.Board, cells pattern.Pattern) pattern.Pattern {
	const mostBytes = 80 << 20
	bounds := cells.Bounds()
	left, top, _, _, small := bounds.Int64()
	if liesOn(cells, board) || !small || listedBytes(cells) > mostBytes {
		return cells
	}
	var result pattern.Bitmap
	for run := range pattern.Runs(cells, bounds) {
		for i := range run.Length {
			if x, y, ok := board.Locate(left+run.X+i, top+run.Y); ok {
				result.Set(x, y, run.State)
			}
		}
	}
	return &result
}
