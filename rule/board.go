package rule

import (
	"fmt"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/names"
)

// Topology says what lies beyond a board's edges.
type Topology uint8

const (
	Plane        Topology = iota // there are no edges
	Torus                        // opposite edges are joined
	Walls                        // cells beyond the edges are dead for ever
	Klein                        // as a torus, but one pair of edges is joined back to front
	CrossSurface                 // both pairs are
	Sphere                       // the top is joined to the left, and the bottom to the right
)

// topologies holds each topology's name, its name when endless one way, its letter in
// Golly's rule suffix, and what a sentence calls it.
var topologies = []struct{ name, endless, letter, phrase string }{
	Plane:        {"plane", "", "", "plane"},
	Torus:        {"torus", "tube", "T", "torus"},
	Walls:        {"walls", "strip", "P", "walled board"},
	Klein:        {"klein", "", "K", "Klein bottle"},
	CrossSurface: {"cross", "", "C", "cross-surface"},
	Sphere:       {"sphere", "", "S", "sphere"},
}

// String returns the name that ParseBoard reads, such as "torus".
func (t Topology) String() string {
	if int(t) >= len(topologies) {
		return fmt.Sprintf("Topology(%d)", t)
	}
	return topologies[t].name
}

// A Board is the surface that cells live on. The zero value is the infinite
// plane. Any other is centred on the origin, as in Golly; see Corner.
type Board struct {
	Topology Topology
	// If one of these is 0 the board is endless that way: a torus is then a tube, and
	// walls a strip. If both are, it has yet to be given a size. Neither is
	// over 2,000,000,000.
	Width, Height int64
	// What leaves by the bottom comes back ShiftX further right, and what leaves by the
	// right ShiftY further down. A torus may have one of them, and a Klein bottle a shift
	// of 1 along its twisted edges if they are of even length.
	ShiftX, ShiftY int64
	// TwistedSides says that a Klein bottle twists its left and right edges, not the others.
	TwistedSides bool
}

// Bounded reports whether the board has four edges.
func (b Board) Bounded() bool { return b.Topology != Plane && (b.Width == 0) == (b.Height == 0) }

// Sized reports whether the board has been given a size.
func (b Board) Sized() bool { return b.Width != 0 || b.Height != 0 }

func (b Board) shifted() bool { return b.ShiftX != 0 || b.ShiftY != 0 }

// Corner returns the position of a board's top left cell, or 0 where it is endless.
func (b Board) Corner() (x, y int64) { return -(b.Width / 2), -(b.Height / 2) }

// Locate returns the cell of the board that a neighbour at (x, y) stands for, which
// beyond a joined edge is elsewhere on the board. Beyond a wall there is none.
func (b Board) Locate(x, y int64) (cellX, cellY int64, ok bool) {
	left, top := b.Corner()
	across, u := turns(x-left, b.Width)
	down, v := turns(y-top, b.Height)
	switch {
	case across == 0 && down == 0 || b.Topology == Plane:
		return x, y, true
	case b.Topology == Walls:
		return x, y, false
	case b.Topology == Sphere:
		u, v = b.onSphere(x-left, y-top, across != 0, down != 0)
	case b.Topology == Torus:
		u, v = u+down*b.ShiftX, v+across*b.ShiftY
	default: // the shift goes the way that Golly runs it, which is not the way its Help draws it
		if down&1 != 0 && !b.TwistedSides {
			u = b.Width - 1 - u - b.ShiftX
		}
		if across&1 != 0 && (b.TwistedSides || b.Topology == CrossSurface) {
			v = b.Height - 1 - v - b.ShiftY
		}
	}
	_, u = turns(u, b.Width)
	_, v = turns(v, b.Height)
	return left + u, top + v, true
}

// turns returns how many whole sides fit in n, rounded down, and the rest.
func turns(n, side int64) (whole, rest int64) {
	if side == 0 || 0 <= n && n < side {
		return 0, n
	}
	rest = (n%side + side) % side
	return (n - rest) / side, rest
}

// onSphere counts from the corner. Beyond a corner, as in Golly, lies that corner again.
func (b Board) onSphere(u, v int64, beyondSide, beyondEnd bool) (int64, int64) {
	mirrored := func(n int64) int64 { return max(-1-n, min(n, 2*b.Width-1-n)) }
	if beyondSide && beyondEnd {
		return mirrored(u), mirrored(v)
	}
	return mirrored(v), mirrored(u)
}

// Validate returns an error unless the board is the plane or has a size and shape that make sense.
func (b Board) Validate() error {
	mayBeEndless := (b.Topology == Torus || b.Topology == Walls) && b.Sized()
	twistedSide, shift, other := b.Width, b.ShiftX, b.ShiftY
	if b.TwistedSides {
		twistedSide, shift, other = b.Height, b.ShiftY, b.ShiftX
	}
	switch least := min(b.Width, b.Height); {
	case int(b.Topology) >= len(topologies):
		return message.Errorf("unknown %v", b.Topology)
	case b.Topology == Plane && b != Board{}:
		return message.New("the plane has no size")
	case b.Topology != Plane && (least < 0 || least == 0 && !mayBeEndless || max(b.Width, b.Height) > limit.BoardSide):
		return message.Errorf("a board's width and height must be from 1 to %d", limit.BoardSide)
	case b.Topology == Sphere && b.Width != b.Height:
		return message.New("a sphere's width and height must be equal")
	case b.TwistedSides && b.Topology != Klein:
		return message.New("only a Klein bottle has a choice of edges to twist")
	case !b.shifted():
	case b.Topology == Klein && (other != 0 || shift != 1 || twistedSide&1 != 0):
		return message.New("a Klein bottle can be shifted only by 1, along twisted edges of even length")
	case b.Topology != Klein && (b.Topology != Torus || least == 0):
		return message.New("only a torus or a Klein bottle can be shifted")
	case b.ShiftX != 0 && b.ShiftY != 0:
		return message.New("a torus can be shifted along one pair of edges, not both")
	case max(b.ShiftX, b.ShiftY) > limit.BoardSide || min(b.ShiftX, b.ShiftY) < -limit.BoardSide:
		return message.Errorf("a shift is at most %d", limit.BoardSide)
	}
	return nil
}

// Describe returns a phrase such as "a 20x12 torus" or "the plane".
func (b Board) Describe() string {
	t := topologies[b.Topology]
	switch {
	case b.Topology == Plane:
		return "the plane"
	case !b.Sized():
		return "a " + t.phrase
	case b.Height == 0:
		return fmt.Sprintf("a %s %d wide", t.endless, b.Width)
	case b.Width == 0:
		return fmt.Sprintf("a %s %d high", t.endless, b.Height)
	case b.shifted():
		return names.WithArticle(fmt.Sprintf("%dx%d %s shifted by %d", b.Width, b.Height, t.phrase, b.ShiftX+b.ShiftY))
	}
	return names.WithArticle(fmt.Sprintf("%dx%d %s", b.Width, b.Height, t.phrase))
}
