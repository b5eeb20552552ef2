// Package symmetry holds the symmetries that a soup of square cells can have, by Catagolue's names.
package symmetry

import (
	"fmt"
	"strings"
)

// None is the name of no symmetry at all.
const None = "C1"

// A Cell is a place on the grid.
type Cell struct{ X, Y int64 }

// A Move takes a cell to its image in a mirror, or after a turn.
type Move struct {
	swaps, flipsX, flipsY bool  // x with y, and then the sign of each
	gapX, gapY            int64 // 1 if the axis of that flip lies between cells, and 0 if it goes through them
}

func flipped(gap int64) Move         { return Move{flipsY: true, gapY: gap} }
func mirrored(gap int64) Move        { return Move{flipsX: true, gapX: gap} }
func halfTurn(gapX, gapY int64) Move { return Move{flipsX: true, flipsY: true, gapX: gapX, gapY: gapY} }
func turned(gap int64) Move          { return Move{swaps: true, flipsY: true, gapY: gap} }

// Of returns a cell's image.
func (m Move) Of(c Cell) Cell {
	if m.swaps {
		c.X, c.Y = c.Y, c.X
	}
	if m.flipsX {
		c.X = -m.gapX - c.X
	}
	if m.flipsY {
		c.Y = -m.gapY - c.Y
	}
	return c
}

// A Symmetry is made by moves that each in turn double the cells.
type Symmetry struct {
	Name     string
	Diagonal bool // whether a mirror that swaps x and y comes before the moves
	Moves    []Move
}

var all = []Symmetry{
	{None, false, nil},
	{"C2_1", false, []Move{halfTurn(0, 0)}},
	{"C2_2", false, []Move{halfTurn(1, 0)}},
	{"C2_4", false, []Move{halfTurn(1, 1)}},
	{"C4_1", false, []Move{halfTurn(0, 0), turned(0)}},
	{"C4_4", false, []Move{halfTurn(1, 1), turned(1)}},
	{"D2_+1", false, []Move{flipped(0)}},
	{"D2_+2", false, []Move{flipped(1)}},
	{"D2_x", true, nil},
	{"D4_+1", false, []Move{flipped(0), mirrored(0)}},
	{"D4_+2", false, []Move{flipped(0), mirrored(1)}},
	{"D4_+4", false, []Move{flipped(1), mirrored(1)}},
	{"D4_x1", true, []Move{halfTurn(0, 0)}},
	{"D4_x4", true, []Move{halfTurn(1, 1)}},
	{"D8_1", true, []Move{flipped(0), mirrored(0)}},
	{"D8_4", true, []Move{flipped(1), mirrored(1)}},
}

// Names returns those of all symmetries.
func Names() (names []string) {
	for _, s := range all {
		names = append(names, s.Name)
	}
	return names
}

// Named returns the symmetry with a name, in either case.
func Named(name string) (Symmetry, error) {
	for _, s := range all {
		if strings.EqualFold(name, s.Name) {
			return s, nil
		}
	}
	return Symmetry{}, fmt.Errorf("unknown symmetry %.60q; choose from %s", name, strings.Join(Names(), ", "))
}

// AppendImages appends a cell and all its images, some of which may be the same.
func (s Symmetry) AppendImages(cells []Cell, c Cell) []Cell {
	first := len(cells)
	if cells = append(cells, c); s.Diagonal {
		cells = append(cells, Cell{c.Y, c.X})
	}
	for _, move := range s.Moves {
		for _, image := range cells[first:] {
			cells = append(cells, move.Of(image))
		}
	}
	return cells
}

// Fit returns the largest size with the symmetry that is no larger than a given one. An axis
// through cells needs an odd side, and one between them an even side.
func (s Symmetry) Fit(width, height int64) (int64, int64, error) {
	w, h, square := width, height, s.Diagonal
	for _, move := range s.Moves {
		if square = square || move.swaps; move.flipsX && w%2 == move.gapX {
			w--
		}
		if move.flipsY && h%2 == move.gapY {
			h--
		}
	}
	switch {
	case square && width != height:
		return 0, 0, fmt.Errorf("the symmetry %s needs a square, and %dx%d is not one", s.Name, width, height)
	case min(w, h) < 1:
		return 0, 0, fmt.Errorf("%dx%d is too small for the symmetry %s", width, height, s.Name)
	}
	return w, h, nil
}
