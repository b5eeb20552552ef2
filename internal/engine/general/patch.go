package general

import (
	"math/bits"

	"github.com/petri-life/petri/internal/kernel"
)

// step works out a patch's next cells, and whom they wake.
func (e *Engine) step(w *kernel.Window, p *patch) {
	w.X, w.Y, w.Generation, w.Board = p.x*int64(e.side), p.y*int64(e.side), e.Generation, e.Rule.Board
	e.gather(w, p)
	if p.edge != nil {
		e.join(w, p.edge)
	}
	w.Step()
	for plane := range e.planes {
		for strip := range e.side / 64 {
			copy(e.strip(p.next, plane, strip), w.Next(plane, strip))
		}
	}
	if p.edge != nil {
		e.trim(p)
	}
	p.wakes = e.wakes(p)
}

// gather copies a patch and what is within reach of it into a window.
func (e *Engine) gather(w *kernel.Window, p *patch) {
	reach, strips := e.Rule.Reach(), e.side/64
	beside := (reach + 63) / 64
	for dy := -1; dy <= 1; dy++ {
		first, end := max(dy*e.side, -reach), min((dy+1)*e.side, e.side+reach)
		for dx := -1; dx <= 1; dx++ {
			source := p
			if dx|dy != 0 {
				source = e.patches[place{p.x + int64(dx), p.y + int64(dy)}]
			}
			for plane := range e.planes {
				for strip := max(dx*strips, -beside); strip < min((dx+1)*strips, strips+beside); strip++ {
					if to := w.Cells(plane, strip, first)[:end-first]; source == nil {
						clear(to)
					} else {
						copy(to, e.strip(source.cells, plane, strip-dx*strips)[first-dy*e.side:])
					}
				}
			}
		}
	}
}

// wakes returns the patches that are within reach of a change. Under a rule that is not
// always the same, any live cell counts as one.
func (e *Engine) wakes(p *patch) uint16 {
	var restless uint64
	if e.Rule.Period != 1 {
		restless = ^restless
	}
	left, top, right, bottom := e.side, e.side, -1, -1
	for plane := range e.planes {
		for strip := range e.side / 64 {
			before, after := e.strip(p.cells, plane, strip), e.strip(p.next, plane, strip)
			changed := func(y int) uint64 { return before[y] ^ after[y] | after[y]&restless }
			var columns uint64
			for y := range before {
				columns |= changed(y)
			}
			if columns == 0 {
				continue
			}
			left, right = min(left, 64*strip+bits.TrailingZeros64(columns)), max(right, 64*strip+bits.Len64(columns)-1)
			first, last := 0, e.side-1
			for changed(first) == 0 {
				first++
			}
			for changed(last) == 0 {
				last--
			}
			top, bottom = min(top, first), max(bottom, last)
		}
	}
	if right < 0 {
		return 0
	}
	reach := e.Rule.Reach()
	near := func(first, last, gap int) (three uint16) {
		if first < reach {
			three = 1
		}
		if last >= e.side-reach {
			three |= 1 << (2 * gap)
		}
		return three | 1<<gap
	}
	return near(left, right, 1) * near(top, bottom, 3)
}
