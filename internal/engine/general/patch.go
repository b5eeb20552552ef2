package general

import (
	"math/bits"

	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
)

// A place counts patches from the one whose top left cell is (0, 0).
type place struct{ x, y int64 }

// Directions number a patch and its neighbours in reading order.
const self, directions = 4, 9

func (p place) towards(direction int) place {
	return place{p.x + int64(direction%3) - 1, p.y + int64(direction/3) - 1}
}

// A patch holds its cells plane by plane, in upright strips a word wide.
type patch struct {
	place
	around [directions]*patch // nil where there is none
	// Outside the area that is stale, the next cells are the same as the present ones.
	cells, next []uint64
	stale       kernel.Area // what the next step may change; empty if the patch sleeps
	changed     kernel.Area // what the last step did change
	onBoard     kernel.Area
	edge        *edge // nil unless the patch can see beyond the board
}

func (e *Engine) words() int { return e.planes * e.side * e.side / 64 }

func (e *Engine) patchBytes() int64 { return int64(2*8*e.words() + 320) }

// strip returns one strip of a patch's cells.
func (e *Engine) strip(words []uint64, plane, strip int) []uint64 {
	return words[(plane*e.side/64+strip)*e.side:][:e.side]
}

// at returns the patch at a place on the board, adding an empty one if need be.
func (e *Engine) at(where place) (*patch, error) {
	p := e.patches[where]
	if p != nil {
		return p, nil
	}
	if e.Bytes() > e.Memory {
		return nil, &memory.LimitError{What: "the pattern", Limit: e.Memory}
	}
	if n := len(e.spare); n > 0 {
		p, e.spare = e.spare[n-1], e.spare[:n-1]
	} else {
		words := make([]uint64, 2*e.words())
		p = &patch{cells: words[:e.words()], next: words[e.words():]}
	}
	p.place, p.onBoard, p.edge = where, e.onBoard(where), e.edgeOf(where)
	e.patches[where], e.edgeBytes = p, e.edgeBytes+p.edge.bytes()
	for direction := range directions {
		if p.around[direction] = e.patches[where.towards(direction)]; p.around[direction] != nil {
			p.around[direction].around[directions-1-direction] = p
		}
	}
	return p, nil
}

// dropIfEmpty takes a patch that is asleep.
func (e *Engine) dropIfEmpty(p *patch) {
	const mostSpare = 8
	for _, word := range p.cells {
		if word != 0 {
			return
		}
	}
	for direction, neighbour := range p.around {
		if neighbour != nil {
			neighbour.around[directions-1-direction] = nil
		}
	}
	delete(e.patches, p.place)
	if e.edgeBytes -= p.edge.bytes(); len(e.spare) < mostSpare {
		e.spare = append(e.spare, p)
	}
}

// step works out a patch's next cells, and where they differ. Under a rule that is not
// always the same, any live cell counts as changed.
func (e *Engine) step(w *kernel.Window, p *patch) {
	a := p.stale
	w.X, w.Y, w.Generation, w.Board = p.x*int64(e.side), p.y*int64(e.side), e.Generation, e.Rule.Board
	e.gather(w, p, a.Grown(e.reach))
	if p.edge != nil {
		e.join(w, p.edge)
	}
	w.Step(a)
	var restless uint64
	if e.Rule.Period != 1 {
		restless = ^restless
	}
	p.changed = kernel.Area{}
	for plane := range e.planes {
		for strip := a.Left / 64; strip*64 < a.Right; strip++ {
			before, mask := e.strip(p.cells, plane, strip)[a.Top:a.Bottom], a.Columns(strip)
			after, stepped := e.strip(p.next, plane, strip)[a.Top:][:len(before)], w.Next(plane, strip, a.Top)[:len(before)]
			var columns uint64
			for y, row := range before {
				changed := (row ^ stepped[y]) & mask
				after[y], columns = row^changed, columns|changed|row&restless
			}
			if columns == 0 {
				continue
			}
			first, last := 0, len(before)-1
			for before[first]^after[first]|before[first]&restless == 0 {
				first++
			}
			for before[last]^after[last]|before[last]&restless == 0 {
				last--
			}
			p.changed = p.changed.With(kernel.Area{
				Left: 64*strip + bits.TrailingZeros64(columns), Top: a.Top + first, Right: 64*strip + bits.Len64(columns), Bottom: a.Top + last + 1,
			})
		}
	}
}

// gather copies an area in and around a patch into a window, in whole words.
func (e *Engine) gather(w *kernel.Window, p *patch, a kernel.Area) {
	strips := e.side / 64
	for strip := a.Left >> 6; strip*64 < a.Right; strip++ {
		dx := e.beside(strip * 64)
		for y := a.Top; y < a.Bottom; {
			dy := e.beside(y)
			source, end := p.around[self+3*dy+dx], min(a.Bottom, (dy+1)*e.side)
			for plane := range e.planes {
				if to := w.Cells(plane, strip, y)[:end-y]; source == nil {
					clear(to)
				} else {
					copy(to, e.strip(source.cells, plane, strip-dx*strips)[y-dy*e.side:])
				}
			}
			y = end
		}
	}
}

// beside returns -1, 0 or 1 for a column or row that is before, in or after a patch.
func (e *Engine) beside(n int) int {
	switch {
	case n < 0:
		return -1
	case n < e.side:
		return 0
	}
	return 1
}
