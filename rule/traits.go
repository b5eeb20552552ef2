package rule

import (
	"errors"
	"fmt"
	"image/color"
)

// A Grid is the shape of the cells.
type Grid uint8

// The grids. Most rules are on squares.
const (
	Square Grid = iota
	// Hexagonal cells touch their eight neighbours on the square grid except the
	// north-east and the south-west, so each row is drawn half a cell left of the last.
	Hexagonal
	// Triangular cells point down where x+y is even, and elsewhere up.
	Triangular
)

// String returns "square", "hexagonal" or "triangular".
func (g Grid) String() string { return [...]string{"square", "hexagonal", "triangular"}[g] }

// A State is what a rule calls one of its states, and how it draws it.
type State struct {
	Name, Polish string
	Colour       color.RGBA // transparent if that is left to whoever draws
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// blend returns the colour that is some steps of the way from one to another.
func blend(from, to color.RGBA, step, steps int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*step/steps) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// A Lattice says which moves of a pattern leave its fate as it is.
type Lattice uint8

// The lattices, from all moves to none.
const (
	Anywhere  Lattice = iota
	Chequered         // those with dx+dy even
	Blocks            // those with dx and dy both even; blocks start at a board's corner
	Nowhere
)

// Allows reports whether a move is in the lattice. Only the lowest bits matter, unless it is Nowhere.
func (l Lattice) Allows(dx, dy int64) bool {
	return [...]bool{true, (dx^dy)&1 == 0, (dx|dy)&1 == 0, dx|dy == 0}[l]
}

// Traits are what there is to know about a rule beyond the fate of a cell.
type Traits struct {
	Grid    Grid
	States  []State // one for each, or nil; it must not be changed
	Lattice Lattice
	// Period is after how many generations the rule is the same again: 1, or 2 if it
	// alternates, or 0 if it never is, as with chance.
	Period int
	// Stirs says that it brings empty space to life.
	Stirs bool
	// Rows says that it has one dimension, and draws each generation under the last.
	// If its Period is 0, a generation changes only the row that Board.Row gives for it.
	Rows bool
	// Start, if not nil, gives a cell's state when there is no pattern to start from. It
	// is asked about the cells of the board, or with Rows of its first row; on the plane
	// only about (0, 0).
	Start func(x, y int64, board Board) uint8
	// Home is the board for that start, if none is asked for.
	Home Board

	// Model says that it stands for something real, so that its states are worth counting.
	Model      bool
	Parameters []Parameter // see Adjust
	Measure    *Measure
	// Active, if not 0, is a state without which nothing changes any more.
	Active uint8
}

// TraitsOf returns a rule's traits.
func TraitsOf(r Rule) Traits {
	if own, ok := r.(described); ok {
		return own.traits()
	}
	return sampleTraits(r)
}

// CheckBoard returns an error if a rule makes no sense on a board.
func CheckBoard(r Rule, board Board) error {
	t := TraitsOf(Relative(r, board))
	var problem error
	switch joined := board.Topology == Torus; {
	case t.Rows && t.Period == 0 && (!joined || board.Sized() && board.Width == 0 || board.shifted()):
		problem = errors.New("needs a ring, a row whose ends are joined; try --board ring:101")
	case t.Stirs && !t.Rows && !board.Bounded():
		problem = errors.New("brings empty space to life, so it needs a board with edges; try --board torus:100x100")
	case (board.Topology > Walls || board.shifted()) && (r.Reach() > 1 || t.Lattice != Anywhere):
		problem = fmt.Errorf("cannot run on %s; try a plain torus or walls", board.Describe())
	case joined && (t.Lattice == Chequered || t.Lattice == Blocks) && (board.Width|board.Height)&1 != 0:
		even := Board{Topology: Torus, Width: board.Width + board.Width&1, Height: board.Height + board.Height&1}
		problem = fmt.Errorf("needs a torus whose sides are even; try --board %v", even)
	default:
		return nil
	}
	return fmt.Errorf("the rule %.60v %w", r, problem)
}

// LiveNeighbours returns how many live cells a rule counts around the middle of n. For a
// rule that does not count, it is those of the 3x3 square that are not dead.
func LiveNeighbours(r Rule, n *Neighbourhood) int {
	if counter, ok := r.(counter); ok {
		return counter.count(n, 1)
	}
	return moore.count(n, 255)
}

// A counter counts the neighbours in states 1 to most.
type counter interface {
	count(n *Neighbourhood, most uint8) int
}
