package eden

import (
	"fmt"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Question asks whether some cells can have evolved under their rule and on their
// board. Its Grid and Options are for Decide, Fewest, Orphan and WriteDIMACS.
//
// Where the background is always alive, the grid and the answers are the holes in it, as
// any pattern is. Where it blinks, they are the live cells.
type Question struct {
	Grid    Grid
	Options Options
	Area    pattern.Rect // where the grid lies
	Rule    rule.Rule
	Board   rule.Board
}

// Ask returns the question about a part of a pattern, whatever the other cells are. An
// empty part stands for all of a bounded board, and on the plane for the frame. The rule,
// topology and generation in the options are replaced by the file's.
func Ask(f *format.File, part pattern.Rect, o Options) (Question, error) {
	q, err := newQuestion(f.Rule, f.Board, f.Generation, o)
	if err != nil {
		return q, err
	}
	board := pattern.Area(f.Board)
	switch {
	case !f.Board.Bounded() && part.Empty():
		part = f.Frame.Union(f.Cells.Bounds())
		fallthrough
	case !f.Board.Bounded():
		q.Area = part
	case part.Empty():
		part, q.Area = board, board
	default:
		part = part.Intersect(board)
		q.Area = surroundings(part, f.Board, int64(max(o.Back, 1)))
	}
	if q.Grid, err = GridOf(f.Cells, q.Area); err != nil {
		return q, err
	}
	if compiled.OnPlane(q.Options.Rule).Holes(f.Generation) {
		q.Grid = q.Grid.inverted()
	}
	left, top, width, height, _ := part.Translate(new(big.Int).Neg(q.Area.X), new(big.Int).Neg(q.Area.Y)).Int64()
	for i := range int64(len(q.Grid.Cells)) {
		if x, y := i%int64(q.Grid.Width)-left, i/int64(q.Grid.Width)-top; x < 0 || x >= width || y < 0 || y >= height {
			q.Grid.Cells[i] = Any
		}
	}
	return q, nil
}

// surroundings returns as much of a bounded board as can affect a part of it within some
// generations. That is a smaller board of the same kind on which the part has the same past.
func surroundings(part pattern.Rect, b rule.Board, generations int64) pattern.Rect {
	if part.Empty() {
		return part
	}
	if b.Topology == rule.Walls {
		return part.Grow(generations).Intersect(pattern.Area(b))
	}
	left, top := b.Corner()
	x, y, width, height, _ := part.Grow(generations).Int64()
	if width >= b.Width {
		x, width = left, b.Width
	}
	if height >= b.Height {
		y, height = top, b.Height
	}
	return pattern.NewRect(x, y, width, height)
}

// AskGrid returns the question about a grid in generation 0. A bounded board without a size
// takes the grid's, and on a larger one the grid is centred among dead cells.
func AskGrid(g Grid, r rule.Rule, board rule.Board, o Options) (Question, error) {
	needed := rule.Board{Topology: board.Topology, Width: int64(g.Width), Height: int64(g.Height)}
	if board.Bounded() && !board.Sized() {
		board = needed
	}
	q, err := newQuestion(r, board, nil, o)
	if q.Grid, q.Area = g, pattern.NewRect(0, 0, needed.Width, needed.Height); err != nil || !board.Bounded() {
		return q, err
	}
	if board.Width < needed.Width || board.Height < needed.Height {
		return q, fmt.Errorf("the grid is %dx%d and does not fit on %v; try --board %v", g.Width, g.Height, board, needed)
	}
	q.Area = pattern.Area(board)
	if q.Grid, err = GridOf(new(pattern.Bitmap), q.Area); err != nil {
		return q, err
	}
	left, top := q.Grid.Width/2-g.Width/2, q.Grid.Height/2-g.Height/2
	for y := range g.Height {
		copy(q.Grid.Cells[(top+y)*q.Grid.Width+left:], g.Cells[y*g.Width:][:g.Width])
	}
	return q, nil
}

func newQuestion(r rule.Rule, board rule.Board, generation *big.Int, o Options) (Question, error) {
	if r == nil {
		r = rule.Life()
	}
	if board.Topology != rule.Plane && !board.Bounded() || board.ShiftX != 0 || board.ShiftY != 0 {
		return Question{}, fmt.Errorf("predecessors are not searched on %s; try --board plane, torus or walls", board.Describe())
	}
	o.Rule, o.Topology, o.Generation = r, board.Topology, generation
	if c := compiled.Of(r, board); c.Family == spec.LifeLike && c.Background == compiled.Alive {
		o.Rule = c.Step
	}
	return Question{Options: o, Rule: r, Board: board}, nil
}

// File returns a predecessor of a whole board, or of a frame on the plane, as a pattern to run on.
func (q Question) File(predecessor Grid) (*format.File, error) {
	f := &format.File{Frame: pattern.NewRect(0, 0, int64(predecessor.Width), int64(predecessor.Height)), Rule: q.Rule}
	// What lies beyond walls may blink, and then the generation matters.
	if q.Board.Topology == rule.Walls && q.Options.liveBackground(max(q.Options.Back, 1)) {
		f.Generation, predecessor = big.NewInt(1), predecessor.inverted()
	}
	f.Cells = predecessor.Pattern()
	return f.OnBoard(q.Board)
}
