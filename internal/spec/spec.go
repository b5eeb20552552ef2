// Package spec is what a family of rules says about itself, beyond the fate of a cell.
// Package compiled works out the rest, and is what others ask.
package spec

import (
	"image/color"

	"github.com/petri-life/petri/internal/grid"
)

// A Family is a kind of rule.
type Family uint8

// The families.
const (
	Custom      Family = iota // a program's own, known only by the four methods of a rule
	LifeLike                  // two states, and a count of the eight neighbours
	TwoState                  // two states otherwise: other neighbours, Hensel's letters or a MAP
	Generations               // a two-state rule that takes a cell through more states
	Range                     // Larger than Life
	Table                     // a .rule file, or a rule that is built in like one
	Alternating               // two rules in turn
	Wolfram                   // elementary, in one dimension
	Block                     // Margolus's
	Model                     // one that stands for something real
)

// Rows says how a rule of one dimension draws each generation under the last.
type Rows uint8

// The ways of drawing rows.
const (
	NoRows    Rows = iota // the rule has two dimensions
	RowsGrow              // it is a rule of the plane under which live cells stay
	RowAtOnce             // a generation changes only the row that the board gives for it
)

// A Spec describes one rule.
type Spec struct {
	Family  Family
	Grid    grid.Grid
	Lattice grid.Lattice
	// Period is after how many generations the rule is the same again: 1, or 2 if it
	// alternates, or 0 if it never is, as with chance.
	Period int
	// Stirs says that it brings empty space to life.
	Stirs bool
	Rows  Rows
	// Looks has the name and colour of each state, or is nil. It must not be changed.
	Looks []Look
	// Neighbours returns the cells that the rule reads around one, which on triangles points
	// down. Nil stands for all within its reach.
	Neighbours func() []Neighbour
	// Worth is what a neighbour counts for in each state. Nil stands for 1 in all but state 0.
	Worth []int
	// WorthToLiving takes its place for a cell in state 1, unless it is nil.
	WorthToLiving []int
	// Keeps reports whether a turn leaves the rule as it is. Where it is nil, every
	// neighbourhood is tried.
	Keeps func(grid.Turn) bool
	// Turned returns what a state becomes when its cell is turned. It is nil unless states point somewhere.
	Turned func(t grid.Turn, state uint8) uint8
}

// Described is every rule of Petri's own but rule.LifeLike, which is plain data.
type Described interface{ Spec() Spec }

// A Look is what a rule calls one of its states, and how it draws it.
type Look struct {
	Name   string
	Colour color.RGBA // transparent if that is left to whoever draws
	Arrow  Arrow
}

// An Arrow is the neighbour that a state points to, as a wire does. Most have the zero one.
type Arrow struct{ Dx, Dy int }

// A Neighbour is a cell that a rule reads, and how much it counts for.
type Neighbour struct{ Dx, Dy, Weight int }

// Drawn returns the places of the letter n in rows whose middle is the cell, in reading order.
func Drawn(rows ...string) (neighbours []Neighbour) {
	for y, row := range rows {
		for x, symbol := range row {
			if symbol == 'n' {
				neighbours = append(neighbours, Neighbour{x - len(row)/2, y - len(rows)/2, 1})
			}
		}
	}
	return neighbours
}

// KeepsAll is Spec.Keeps for a rule that only counts neighbours that lie evenly around it.
func KeepsAll(grid.Turn) bool { return true }

// RGB returns the colour that is written 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Blend returns the colour that is some steps of the way from one to another.
func Blend(from, to color.RGBA, step, steps int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*step/steps) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// A Compiled rule has a Spec without being Described.
type Compiled interface{ CompiledSpec() Spec }

// Of returns what any rule says of itself, which for one of squares may be nothing.
func Of(r any) Spec {
	switch r := r.(type) {
	case Described:
		return r.Spec()
	case Compiled:
		return r.CompiledSpec()
	}
	return Spec{}
}

// Row returns the row that shows a generation of a one-dimensional rule on a board of some
// height. Rows count from the top, to which they return from the bottom.
func Row(height int64, generation uint64) int64 {
	if height != 0 {
		generation %= uint64(height)
	}
	return int64(generation) - height/2
}
