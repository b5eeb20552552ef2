package pattern

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/rule"
)

// A Rect is a rectangle of cells whose top left cell is (X, Y). The zero value
// is empty. Its numbers are shared between copies and must not be changed.
type Rect struct {
	X      *big.Int `json:"x"`
	Y      *big.Int `json:"y"`
	Width  *big.Int `json:"width"`
	Height *big.Int `json:"height"`
}

// NewRect returns the rectangle with the given top left cell and size.
func NewRect(x, y, width, height int64) Rect {
	return Rect{big.NewInt(x), big.NewInt(y), big.NewInt(width), big.NewInt(height)}
}

// Area returns the cells of a bounded board, and for any other nothing.
func Area(board rule.Board) Rect {
	left, top := board.Corner()
	return NewRect(left, top, board.Width, board.Height)
}

// Extent is like Area, but gives the endless side of a tube or strip as 2^61 long.
func Extent(board rule.Board) Rect {
	if board.Sized() {
		board.Width, board.Height = cmp.Or(board.Width, limit.Window), cmp.Or(board.Height, limit.Window)
	}
	return Area(board)
}

// Empty reports whether r holds no cell. The fields of an empty Rect may be nil.
func (r Rect) Empty() bool {
	return r.Width == nil || r.Height == nil || r.Width.Sign() <= 0 || r.Height.Sign() <= 0
}

// Int64 returns r's position and size, if none is beyond ±2^61.
// For an empty Rect they are all 0.
func (r Rect) Int64() (x, y, width, height int64, ok bool) {
	if r.Empty() {
		return 0, 0, 0, 0, true
	}
	for _, n := range []*big.Int{r.X, r.Y, r.Width, r.Height} {
		if n.CmpAbs(big.NewInt(limit.Window)) > 0 {
			return 0, 0, 0, 0, false
		}
	}
	return r.X.Int64(), r.Y.Int64(), r.Width.Int64(), r.Height.Int64(), true
}

// Equal reports whether r and s hold the same cells.
func (r Rect) Equal(s Rect) bool { return r.Contains(s) && s.Contains(r) }

// Contains reports whether every cell of s is in r.
func (r Rect) Contains(s Rect) bool {
	if s.Empty() || r.Empty() {
		return s.Empty()
	}
	return r.X.Cmp(s.X) <= 0 && r.Y.Cmp(s.Y) <= 0 &&
		r.right().Cmp(s.right()) >= 0 && r.bottom().Cmp(s.bottom()) >= 0
}

// Union returns the smallest rectangle that contains both r and s.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	if s.Empty() {
		return r
	}
	return between(least(r.X, s.X), least(r.Y, s.Y), greatest(r.right(), s.right()), greatest(r.bottom(), s.bottom()))
}

// Intersect returns the cells that r and s have in common.
func (r Rect) Intersect(s Rect) Rect {
	if r.Empty() || s.Empty() {
		return Rect{}
	}
	return between(greatest(r.X, s.X), greatest(r.Y, s.Y), least(r.right(), s.right()), least(r.bottom(), s.bottom()))
}

// Translate returns r moved dx cells right and dy cells down.
func (r Rect) Translate(dx, dy *big.Int) Rect {
	if r.Empty() {
		return Rect{}
	}
	return Rect{sum(r.X, dx), sum(r.Y, dy), r.Width, r.Height}
}

// Grow returns r with a margin added on every side. An empty Rect stays empty.
func (r Rect) Grow(margin int64) Rect {
	if r.Empty() {
		return Rect{}
	}
	out, in := big.NewInt(margin), big.NewInt(-margin)
	return between(sum(r.X, in), sum(r.Y, in), sum(r.right(), out), sum(r.bottom(), out))
}

// String returns a description such as "3x3 at (0, -1)".
func (r Rect) String() string {
	if r.Empty() {
		return "empty"
	}
	return fmt.Sprintf("%vx%v at (%v, %v)", r.Width, r.Height, r.X, r.Y)
}

func (r Rect) right() *big.Int  { return sum(r.X, r.Width) }
func (r Rect) bottom() *big.Int { return sum(r.Y, r.Height) }

// between returns the rectangle from (left, top) up to but without (right, bottom).
func between(left, top, right, bottom *big.Int) Rect {
	r := Rect{left, top, new(big.Int).Sub(right, left), new(big.Int).Sub(bottom, top)}
	if r.Empty() {
		return Rect{}
	}
	return r
}

func sum(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }

func least(a, b *big.Int) *big.Int {
	if a.Cmp(b) <= 0 {
		return a
	}
	return b
}

func greatest(a, b *big.Int) *big.Int {
	if a.Cmp(b) >= 0 {
		return a
	}
	return b
}
