package rule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Topology says what lies beyond a board's edges.
type Topology uint8

const (
	Plane Topology = iota // there are no edges
	Torus                 // opposite edges are joined
	Walls                 // cells beyond the edges are dead for ever
)

// topologies holds each topology's name, and its letter in Golly's rule suffix.
var topologies = []struct{ name, letter string }{
	Plane: {"plane", ""},
	Torus: {"torus", "T"},
	Walls: {"walls", "P"},
}

// String returns "plane", "torus" or "walls".
func (t Topology) String() string {
	if int(t) >= len(topologies) {
		return fmt.Sprintf("Topology(%d)", t)
	}
	return topologies[t].name
}

// MaxSide is the greatest width or height of a bounded board, as in Golly.
const MaxSide = 2_000_000_000

// A Board is the surface that cells live on. The zero value is the infinite
// plane. A bounded board is centred on the origin, as in Golly; see Corner.
// One whose width and height are both 0 has yet to be given a size.
type Board struct {
	Topology      Topology
	Width, Height int64
}

// Bounded reports whether the board has edges.
func (b Board) Bounded() bool { return b.Topology != Plane }

// Sized reports whether the board has been given a size.
func (b Board) Sized() bool { return b.Width != 0 || b.Height != 0 }

// Corner returns the position of a bounded board's top left cell.
func (b Board) Corner() (x, y int64) { return -(b.Width / 2), -(b.Height / 2) }

// Locate returns the cell of the board that a neighbour at (x, y) stands for,
// which beyond a joined edge is on the opposite side. Beyond a wall there is none.
func (b Board) Locate(x, y int64) (cellX, cellY int64, ok bool) {
	left, top := b.Corner()
	switch b.Topology {
	case Torus:
		return left + modulo(x-left, b.Width), top + modulo(y-top, b.Height), true
	case Walls:
		return x, y, left <= x && x < left+b.Width && top <= y && y < top+b.Height
	}
	return x, y, true
}

func modulo(a, n int64) int64 { return (a%n + n) % n }

// Validate returns an error unless the board is the plane or has a size in range.
func (b Board) Validate() error {
	switch {
	case int(b.Topology) >= len(topologies):
		return fmt.Errorf("unknown %v", b.Topology)
	case b.Bounded() && (min(b.Width, b.Height) < 1 || max(b.Width, b.Height) > MaxSide):
		return fmt.Errorf("a board's width and height must be from 1 to %d", MaxSide)
	}
	return nil
}

// String returns the board as ParseBoard reads it, such as "torus:20x12".
func (b Board) String() string {
	if !b.Bounded() || !b.Sized() {
		return b.Topology.String()
	}
	return fmt.Sprintf("%v:%dx%d", b.Topology, b.Width, b.Height)
}

var boardNotation = regexp.MustCompile(`^([a-z]+)(?::(\d+)(?:[x×,](\d+))?)?$`)

// ParseBoard reads "plane", "torus", "walls", or one of the last two with a size,
// as in "torus:20x12". One number stands for a square.
func ParseBoard(text string) (Board, error) {
	match := boardNotation.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	for t, topology := range topologies {
		if match == nil || match[1] != topology.name {
			continue
		}
		if match[2] == "" {
			return Board{Topology: Topology(t)}, nil
		}
		board := sizedBoard(Topology(t), match[2], match[3])
		if !board.Bounded() {
			return Board{}, fmt.Errorf("board %.60q: the plane has no size; try walls:%dx%d", text, board.Width, board.Height)
		}
		if err := board.Validate(); err != nil {
			return Board{}, fmt.Errorf("board %.60q: %w", text, err)
		}
		return board, nil
	}
	return Board{}, fmt.Errorf("unknown board %.60q; write plane, torus or walls, or give a size as in torus:20x12", text)
}

// sizedBoard makes a board from decimal sides, of which the second may be "".
// A side too long for an int64 comes out as the largest, which Validate refuses.
func sizedBoard(t Topology, width, height string) Board {
	if height == "" {
		height = width
	}
	w, _ := strconv.ParseInt(width, 10, 64)
	h, _ := strconv.ParseInt(height, 10, 64)
	return Board{Topology: t, Width: w, Height: h}
}
