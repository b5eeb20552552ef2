// Package model has the rules that stand for something real: fire, epidemics, traffic and
// the like. A model is one file, with a type that is a Model and a line in kinds.
package model

import (
	"iter"

	"github.com/petri-life/petri/internal/spec"
)

// A Model is a rule with its parameters set. It is safe for concurrent use.
type Model interface {
	About() About
	// Start gives a cell's state when there is no pattern to start from. It is asked about
	// the cells of the board, or in one dimension of its first row.
	Start(x, y int64, board Board) uint8
	// Next returns the next state of the cell in the middle of v.
	Next(v *View) uint8
}

// A rowStepper is a Model that is quicker a row at a time, from the middle of v to the right.
type rowStepper interface {
	nextRow(next []uint8, v *View)
}

// About describes a model.
type About struct {
	spec.Spec
	Reach   int      // 0 means 1
	Home    Board    // for its start, if no board is asked for
	Measure *Measure // nil if the counts of its states say all
	// Active, if not 0, is a state without which nothing changes any more.
	Active uint8
}

// A Measure is a number that sums a generation up.
type Measure struct {
	Name string
	// Of takes the cells that are not in state 0, and how many cells there are in all.
	Of func(cells iter.Seq[Cell], area float64) float64
}

// A Cell is a state in its place.
type Cell struct {
	X, Y  int64
	State uint8
}

// A kind is a model before its parameters are set.
type kind struct {
	name, title string
	parameters  []Parameter // with their defaults
	make        func(s settings) (Model, error)
}

var kinds = []*kind{&fireKind, &epidemicKind, &trafficKind, &sandKind, &gasKind, &heatKind, &flockKind}

func look(name string, colour uint32) spec.Look {
	return spec.Look{Name: name, Colour: spec.RGB(colour)}
}

func oneIf(condition bool) uint8 {
	if condition {
		return 1
	}
	return 0
}
