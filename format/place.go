package format

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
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
//
// Under a rule that tells odd cells from even, centring may be a cell out so as to keep
// them as they are. One that draws a row at a time gets the frame's last as its current one.
func (f *File) OnBoard(b rule.Board) (*File, error) {
	placed := *f
	bounds := f.cells().Bounds()
	placed.Cells, placed.Frame, placed.Board = f.cells(), f.Frame.Union(bounds), b
	if b.Topology == rule.Plane {
		if f.Board.Sized() && !f.positioned && !placed.Frame.Empty() {
			placed.move(negative(placed.Frame.X), negative(placed.Frame.Y))
		}
		return &placed, nil
	}
	if !b.Sized() {
		if err := placed.sizeBoard(); err != nil {
			return nil, err
		}
		return placed.wrapped()
	}
	if err := b.Validate(); err != nil {
		return nil, err
	}
	area, own := pattern.Extent(b), b == f.Board
	switch {
	case !fits(bounds, b):
		return nil, message.Errorf("%s is %vx%v and does not fit on %s%s",
			f.subject(), bounds.Width, bounds.Height, compiled.Described(b), suggestBoard(b.Topology, bounds))
	case (own || f.positioned) && area.Contains(bounds):
	case own && f.positioned:
		return nil, message.Errorf("%s puts its cells, %v, off its %s, whose top left is (%v, %v)%s",
			f.subject(), bounds, strings.SplitN(b.Describe(), " ", 2)[1], area.X, area.Y, suggestBoard(b.Topology, bounds.Union(area).Grow(1)))
	case fits(placed.Frame, b):
		placed.centre(placed.Frame)
	default:
		placed.centre(bounds)
	}
	return placed.wrapped()
}

// wrapped deals with cells that settle has had to leave beyond an edge.
func (f *File) wrapped() (*File, error) {
	area, bounds := pattern.Extent(f.Board), f.Cells.Bounds()
	if !area.Contains(bounds) && (f.Board.Topology != rule.Torus || f.compiled().Rows != spec.NoRows) {
		return nil, message.Errorf("%s does not fit on %s in the place that its rule needs%s", f.subject(), compiled.Described(f.Board), suggestBoard(f.Board.Topology, bounds.Grow(1)))
	}
	if !area.Contains(bounds) {
		var cells pattern.Bitmap
		left, top, _, _, _ := bounds.Int64()
		for run := range pattern.Runs(f.Cells, bounds) {
			for i := range run.Length {
				x, y, _ := f.Board.Locate(left+run.X+i, top+run.Y)
				cells.Set(x, y, run.State)
			}
		}
		f.Cells, f.Frame, f.positioned = &cells, f.Frame.Union(cells.Bounds()), true
	}
	f.Frame = f.Frame.Intersect(area)
	return f, nil
}

func (f *File) compiled() *compiled.Rule { return compiled.Of(f.Rule, f.Board) }

// settle moves the cells, or if the rule forbids that move makes the nearest that it
// allows, preferring one that keeps a rectangle among them on the board.
func (f *File) settle(r pattern.Rect, dx, dy *big.Int) {
	if f.compiled().Rows == spec.RowAtOnce && !r.Empty() {
		last := big.NewInt(spec.Row(f.Board.Height, cmp.Or(f.Generation, new(big.Int)).Uint64()) + 1)
		if dy = last.Sub(last, r.Y).Sub(last, r.Height); !pattern.Extent(f.Board).Contains(r.Translate(dx, dy)) {
			dy = new(big.Int).Sub(pattern.Extent(f.Board).Y, r.Y)
		}
	}
	nearX, nearY := dx, dy
	for _, by := range [][2]int64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 0}} {
		x, y := new(big.Int).Add(dx, big.NewInt(by[0])), new(big.Int).Add(dy, big.NewInt(by[1]))
		fitting := func(x, y *big.Int) bool { return pattern.Extent(f.Board).Contains(r.Translate(x, y)) }
		if f.keepsParity(x, y) && (fitting(x, y) || !f.keepsParity(nearX, nearY) || !fitting(nearX, nearY)) {
			nearX, nearY = x, y
		}
	}
	f.move(nearX, nearY)
}

// keepsParity reports whether a file's (0, 0) may be put at a place on its board.
func (f *File) keepsParity(x, y *big.Int) bool {
	lattice, left, top := f.compiled().Lattice, int64(0), int64(0)
	if lattice == grid.Blocks {
		left, top = f.Board.Corner()
	}
	return lattice == grid.Nowhere || lattice.Allows(int64(x.Bit(0))-left, int64(y.Bit(0))-top)
}

// aligned grows a frame left and up until its corner may stand for (0, 0), as it does
// in a file without a position.
func (f *File) aligned(frame pattern.Rect) pattern.Rect {
	for _, by := range [][2]int64{{0, 0}, {-1, 0}, {0, -1}, {-1, -1}} {
		grown := frame.Union(frame.Translate(big.NewInt(by[0]), big.NewInt(by[1])))
		if frame.Empty() || f.keepsParity(grown.X, grown.Y) {
			return grown
		}
	}
	return frame
}

// spanningBoard returns a frame that is stretched from edge to edge, wherever the board has edges.
func (f *File) spanningBoard(frame pattern.Rect) pattern.Rect {
	if f.Board.Bounded() {
		return pattern.Area(f.Board)
	}
	left, top := f.Board.Corner()
	if f.Board.Width != 0 && !frame.Empty() {
		frame.X, frame.Width = big.NewInt(left), big.NewInt(f.Board.Width)
	}
	if f.Board.Height != 0 && !frame.Empty() {
		frame.Y, frame.Height = big.NewInt(top), big.NewInt(f.Board.Height)
	}
	return frame
}

// sizeBoard makes the frame the board.
func (f *File) sizeBoard() error {
	if f.Frame.Empty() {
		return message.Errorf("%s is empty and gives the board no size; try --board %v:20x12", f.subject(), f.Board.Topology)
	}
	if !fits(f.Frame, rule.Board{Width: limit.BoardSide, Height: limit.BoardSide}) {
		return message.Errorf("%s is %vx%v and a board's side is at most %d; try --board plane",
			f.subject(), f.Frame.Width, f.Frame.Height, limit.BoardSide)
	}
	f.Board.Width, f.Board.Height = f.Frame.Width.Int64(), f.Frame.Height.Int64()
	if f.Board.Topology == rule.Sphere {
		f.Board.Width = max(f.Board.Width, f.Board.Height)
		f.Board.Height = f.Board.Width
	}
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
	x, y := f.Board.Corner()
	f.settle(f.Cells.Bounds(), big.NewInt(x), big.NewInt(y))
}

// centre moves the cells so that a rectangle among them is in the middle of any board.
func (f *File) centre(r pattern.Rect) {
	if !r.Empty() {
		to := centred(r)
		f.settle(r, new(big.Int).Sub(to.X, r.X), new(big.Int).Sub(to.Y, r.Y))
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
	return r.Empty() || pattern.Extent(b).Contains(centred(r))
}

func negative(n *big.Int) *big.Int { return new(big.Int).Neg(n) }

// suggestBoard returns advice that names a round, square board on which r fits.
func suggestBoard(t rule.Topology, r pattern.Rect) *message.Message {
	const round = 16
	if !fits(r, rule.Board{Width: limit.BoardSide, Height: limit.BoardSide}) {
		return message.Phrase("; try --board plane")
	}
	side := (max(r.Width.Int64(), r.Height.Int64()) + round - 1) / round * round
	board := rule.Board{Topology: t, Width: side, Height: side}
	if text := board.String(); shellWord(text) != text {
		return message.Phrase(`; try --board "%s"`, board)
	}
	return message.Phrase("; try --board %s", board)
}
