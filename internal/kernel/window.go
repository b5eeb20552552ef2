package kernel

import (
	"github.com/petri-life/petri/pattern"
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

	above, beside int // the rows above the square, and the strips to its left
	cells, next   []uint64
	machine       *machine
	bytewise
}

// Window returns an empty window.
func (k *Kernel) Window() *Window {
	reach := k.rule.Reach()
	w := &Window{Kernel: k, Side: (2*reach + 63) &^ 63, above: (reach + 7) &^ 7, beside: (reach + 63) / 64}
	words := w.index(k.planes, -w.beside, -w.above)
	w.cells, w.next = aligned[uint64](words), aligned[uint64](words)
	if k.rule.Circuit() == nil {
		w.setUpBytes()
		return w
	}
	w.machine = k.link(layout{cell: w.index, output: func(plane int) int { return w.index(plane, 0, 0) }, packed: true})
	return w
}

// index takes a strip and a row that count from the square's first.
func (w *Window) index(plane, strip, y int) int {
	return (plane*(w.Side/64+2*w.beside)+strip+w.beside)*(w.Side+2*w.above) + y + w.above
}

func (w *Window) rows(words []uint64, plane int) []uint64 { return words[w.index(plane, 0, 0):] }

// Cells returns the words of a strip, from row y down, for the caller to fill.
func (w *Window) Cells(plane, strip, y int) []uint64 { return w.cells[w.index(plane, strip, y):] }

// Next returns a strip of the square as Step has left it.
func (w *Window) Next(plane, strip int) []uint64 { return w.next[w.index(plane, strip, 0):][:w.Side] }

// Step works out the square's next generation.
func (w *Window) Step() {
	if w.machine == nil {
		w.stepBytes()
		return
	}
	w.machine.setGeneration(w.Generation)
	w.machine.run(&w.cells[0], &w.next[0])
}

// repeat steps the square in place, with dead cells around it.
func (w *Window) repeat(generations int) {
	if w.machine == nil && w.rule.Period == 1 {
		w.repeatBytes(generations)
		return
	}
	for range generations {
		w.Step()
		w.cells, w.next = w.next, w.cells
		w.Generation++
	}
}

// blockWindow returns a window with nothing around its square, to be put back in k.blocks.
func (k *Kernel) blockWindow() *Window {
	if w, ok := k.blocks.Get().(*Window); ok {
		return w
	}
	return k.Window()
}

// Block steps a block in place from a generation, under a rule of reach 1 that is the
// same everywhere and leaves empty space empty. Each step spoils a cell along every edge.
func (k *Kernel) Block(planes []pattern.Plane, generation uint64, generations int) {
	w := k.blockWindow()
	defer k.blocks.Put(w)
	for plane := range planes {
		*(*pattern.Plane)(w.rows(w.cells, plane)) = planes[plane]
	}
	w.Generation = generation
	w.repeat(generations)
	for plane := range planes {
		planes[plane] = pattern.Plane(w.rows(w.cells, plane))
	}
}
