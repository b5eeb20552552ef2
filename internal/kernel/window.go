package kernel

import (
	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A Window holds a square of cells and those within reach around it, and steps the square.
// Each plane is cut into upright strips, a word wide. It is not safe for concurrent use.
type Window struct {
	*Kernel
	Side int // of the square: a multiple of 64, large enough to dwarf the reach
	// The square's top left is (X, Y), both even.
	X, Y       int64
	Generation uint64
	Board      rule.Board
	// Interrupted, if not nil, is asked during a long step, which leaves rubbish if it says so.
	Interrupted func() bool

	above       int // the rows above the square
	layout      circuit.Layout
	first       int // the index of the square's first word
	cells, next []uint64

	// A rule is stepped by one of these, of which it has one for each phase.
	machines []*machine
	summers  []*summer
	bytewise

	sums       []int32 // the summers' tables, from their first step
	sumsNeeded int
}

// An Area is a rectangle of a window, without its right column and its bottom row.
type Area struct{ Left, Top, Right, Bottom int }

// Empty reports whether it has no cells.
func (a Area) Empty() bool { return a.Left >= a.Right || a.Top >= a.Bottom }

// Grown returns it with a margin.
func (a Area) Grown(by int) Area { return Area{a.Left - by, a.Top - by, a.Right + by, a.Bottom + by} }

// Within returns its part that lies in another.
func (a Area) Within(b Area) Area {
	return Area{max(a.Left, b.Left), max(a.Top, b.Top), min(a.Right, b.Right), min(a.Bottom, b.Bottom)}
}

// With returns the smallest area that holds it and another, which is not empty.
func (a Area) With(b Area) Area {
	if a.Empty() {
		return b
	}
	return Area{min(a.Left, b.Left), min(a.Top, b.Top), max(a.Right, b.Right), max(a.Bottom, b.Bottom)}
}

// Columns returns the bits of a strip that lie in the area's columns.
func (a Area) Columns(strip int) uint64 {
	return ^uint64(0) << max(a.Left-64*strip, 0) &^ (^uint64(0) << max(a.Right-64*strip, 0))
}

// Window returns an empty window.
func (k *Kernel) Window() *Window {
	reach := k.rule.Reach()
	w := &Window{Kernel: k, Side: (max(2*reach, min(8*reach, 256)) + 63) &^ 63, above: (reach + 7) &^ 7}
	beside, column := reach/64+1, w.Side+2*w.above // in strips, and in words
	plane := (w.Side/64 + 2*beside) * column
	w.layout, w.first = circuit.Layout{Plane: plane, Row: 1, Column: column, OutputPlane: plane, Packed: true}, beside*column+w.above
	w.cells, w.next = w.newPlanes(k.planes), w.newPlanes(k.planes)
	for _, phase := range k.rule.Phases() {
		if summed, ok := phase.Step.(spec.Summed); ok {
			w.summers = append(w.summers, w.newSummer(summed.Sums()))
		}
	}
	if w.machines = k.machines(w.layout); w.machines == nil && w.summers == nil {
		w.setUpBytes()
	}
	return w
}

// Bytes returns about how much memory the window takes once it has been stepped.
func (w *Window) Bytes() int64 {
	const planesOfASummer = 5
	return int64(8*(2*len(w.cells)+planesOfASummer*len(w.summers)*w.layout.Plane) + 4*w.sumsNeeded + 2*len(w.view.Cells))
}

// newPlanes leaves room for a machine to overshoot.
func (w *Window) newPlanes(n int) []uint64 { return aligned[uint64](n*w.layout.Plane + len(chunk{})) }

// index takes a strip and a row that count from the square's first.
func (w *Window) index(plane, strip, y int) int {
	return w.first + plane*w.layout.Plane + strip*w.layout.Column + y
}

// Cells returns the words of a strip, from row y down, for the caller to fill.
func (w *Window) Cells(plane, strip, y int) []uint64 { return w.cells[w.index(plane, strip, y):] }

// Next returns those of a strip of the square as Step has left it.
func (w *Window) Next(plane, strip, y int) []uint64 { return w.next[w.index(plane, strip, y):] }

// Step works out the next generation of an area of the square, for which the window need only
// hold what is within reach of that. It leaves rubbish outside the area.
func (w *Window) Step(a Area) {
	switch {
	case w.summers != nil:
		inTurn(w.summers, w.Generation).step(w, a)
	case w.machines != nil:
		top := a.Top &^ 1 // a circuit may tell odd rows from even
		inTurn(w.machines, w.Generation).run(&w.cells[w.first+top], &w.next[w.first+top], a.Bottom-top, w.Generation)
	default:
		w.stepBytes(a)
	}
}
