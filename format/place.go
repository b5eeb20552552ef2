package format

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// OnBoard returns a copy of f that is placed on a board.
//
// A bounded board without a size takes the frame's. A position that the file gave
// is kept if the cells lie on the board there. Otherwise the frame is centred as
// Golly centres it, or, if only its dead margins are too large, the live cells
// are. Cells are never cut off: a pattern that does not fit is refused with the
// size it needs, as is a file whose position puts cells off its own board.
func (f *File) OnBoard(b rule.Board) (*File, error) {
	placed := *f
	bounds := f.cells().Bounds()
	placed.Cells, placed.Frame, placed.Board = f.cells(), f.Frame.Union(bounds), b
	if !b.Bounded() {
		if f.Board.Bounded() && !f.positioned && !placed.Frame.Empty() {
			placed.move(negative(placed.Frame.X), negative(placed.Frame.Y))
		}
		return &placed, nil
	}
	if !b.Sized() {
		if err := placed.sizeBoard(); err != nil {
			return nil, err
		}
		return &placed, nil
	}
	if err := b.Validate(); err != nil {
		return nil, err
	}
	area, own := pattern.Area(b), b == f.Board
	switch {
	case !fits(bounds, b):
		return nil, fmt.Errorf("%s is %vx%v and does not fit on a %s%s",
			f.subject(), bounds.Width, bounds.Height, describeBoard(b), suggestBoard(b.Topology, bounds))
	case (own || f.positioned) && area.Contains(bounds):
	case own && f.positioned:
		return nil, fmt.Errorf("%s puts its cells, %v, off its %s, whose top left is (%v, %v)%s",
			f.subject(), bounds, describeBoard(b), area.X, area.Y, suggestBoard(b.Topology, bounds.Union(area).Grow(1)))
	case fits(placed.Frame, b):
		placed.centre(placed.Frame)
	default:
		placed.centre(bounds)
	}
	placed.Frame = placed.Frame.Intersect(area)
	return &placed, nil
}

// sizeBoard makes the frame the board.
func (f *File) sizeBoard() error {
	if f.Frame.Empty() {
		return fmt.Errorf("%s is empty and gives the board no size; try --board %v:20x12", f.subject(), f.Board.Topology)
	}
	if !fits(f.Frame, rule.Board{Width: rule.MaxSide, Height: rule.MaxSide}) {
		return fmt.Errorf("%s is %vx%v and a board's side is at most %d; try --board plane",
			f.subject(), f.Frame.Width, f.Frame.Height, rule.MaxSide)
	}
	f.Board.Width, f.Board.Height = f.Frame.Width.Int64(), f.Frame.Height.Int64()
	f.centre(f.Frame)
	return f.Board.Validate()
}

// placeByHeader puts an RLE file that gives no position on its own board as Golly
// does, which trusts the declared size: it centres that if it fits, and otherwise
// starts in the board's corner. If that leaves cells off the board, OnBoard mends it.
func (f *File) placeByHeader() {
	if declared := f.Frame; !declared.Empty() && fits(declared, f.Board) {
		f.centre(declared)
		return
	}
	area := pattern.Area(f.Board)
	f.move(area.X, area.Y)
}

// centre moves the cells so that a rectangle among them is in the middle of any board.
func (f *File) centre(r pattern.Rect) {
	if !r.Empty() {
		to := centred(r)
		f.move(new(big.Int).Sub(to.X, r.X), new(big.Int).Sub(to.Y, r.Y))
	}
}

// centred returns where Golly centres r: half of each side, rounded down, is
// left of or above the origin.
func centred(r pattern.Rect) pattern.Rect {
	r.X, r.Y = negative(new(big.Int).Rsh(r.Width, 1)), negative(new(big.Int).Rsh(r.Height, 1))
	return r
}

func (f *File) move(dx, dy *big.Int) {
	f.Cells, f.Frame = pattern.Translate(f.Cells, dx, dy), f.Frame.Translate(dx, dy)
}

func (f *File) cells() pattern.Pattern {
	if f.Cells == nil {
		return new(pattern.Bitmap)
	}
	return f.Cells
}

// subject returns what an error calls the pattern.
func (f *File) subject() string { return cmp.Or(f.source, oneLine(f.Name), "the pattern") }

func fits(r pattern.Rect, b rule.Board) bool {
	return r.Empty() || pattern.Area(b).Contains(centred(r))
}

func negative(n *big.Int) *big.Int { return new(big.Int).Neg(n) }

func describeBoard(b rule.Board) string {
	if b.Topology == rule.Walls {
		return fmt.Sprintf("%dx%d board with walls", b.Width, b.Height)
	}
	return fmt.Sprintf("%dx%d %v", b.Width, b.Height, b.Topology)
}

// suggestBoard returns advice that names a round, square board on which r fits.
func suggestBoard(t rule.Topology, r pattern.Rect) string {
	const round = 16
	if !fits(r, rule.Board{Width: rule.MaxSide, Height: rule.MaxSide}) {
		return "; try --board plane"
	}
	side := (max(r.Width.Int64(), r.Height.Int64()) + round - 1) / round * round
	return fmt.Sprintf("; try --board %v", rule.Board{Topology: t, Width: side, Height: side})
}
