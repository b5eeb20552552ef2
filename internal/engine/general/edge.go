package general

import (
	"slices"
	"unsafe"

	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/rule"
)

// An edge says what a patch sees beyond the board.
type edge struct {
	seams  []seam
	places []place     // that the seams come from
	inner  kernel.Area // the board, as far as the patch can see
}

// A seam is cells side by side in a word of a window, which stand for as many side by
// side in a word of a patch.
type seam struct {
	x, y         int16 // in the window
	fromX, fromY int16
	from, length int16 // an index in places
}

func (e *edge) bytes() int64 {
	if e == nil {
		return 0
	}
	return int64(cap(e.seams)) * int64(unsafe.Sizeof(seam{}))
}

// limits returns the board's first column and row and those after its last, counting
// from a patch's corner.
func (e *Engine) limits(where place) (left, top, right, bottom int64) {
	axis := func(first, length, patch int64) (int64, int64) {
		if length == 0 {
			return -limit.Window, limit.Window
		}
		return first - patch*int64(e.side), first + length - patch*int64(e.side)
	}
	x, y := e.Rule.Board.Corner()
	left, right = axis(x, e.Rule.Board.Width, where.x)
	top, bottom = axis(y, e.Rule.Board.Height, where.y)
	return left, top, right, bottom
}

// board returns the board from a patch's corner, as far as the patch can see.
func (e *Engine) board(where place) kernel.Area {
	near := func(n int64) int { return int(min(max(n, -int64(e.reach)), int64(e.side+e.reach))) }
	left, top, right, bottom := e.limits(where)
	return kernel.Area{Left: near(left), Top: near(top), Right: near(right), Bottom: near(bottom)}
}

func (e *Engine) onBoard(where place) kernel.Area { return e.board(where).Within(e.whole()) }

func (e *Engine) edgeOf(where place) *edge {
	left, top, right, bottom := e.limits(where)
	side, reach := int64(e.side), int64(e.Rule.Reach())
	if max(left, top) <= -reach && min(right, bottom) >= side+reach {
		return nil
	}
	found := &edge{inner: e.board(where)}
	for y := max(top, 0) - reach; y < min(bottom, side)+reach && e.Rule.Board.Topology != rule.Walls; y++ {
		for x := max(left, 0) - reach; x < min(right, side)+reach; x++ {
			if top <= y && y < bottom && left <= x && x < right {
				x = right - 1
				continue
			}
			cellX, cellY, _ := e.Rule.Board.Locate(where.x*side+x, where.y*side+y)
			patchX, fromX := e.split(cellX)
			patchY, fromY := e.split(cellY)
			found.add(seam{x: int16(x), y: int16(y), fromX: int16(fromX), fromY: int16(fromY), length: 1}, place{patchX, patchY})
		}
	}
	return found
}

func (e *edge) add(s seam, from place) {
	if !slices.Contains(e.places, from) {
		e.places = append(e.places, from)
	}
	s.from = int16(slices.Index(e.places, from))
	if n := len(e.seams); n > 0 && s.x&63 != 0 && s.fromX&63 != 0 {
		last := &e.seams[n-1]
		if s == (seam{last.x + last.length, last.y, last.fromX + last.length, last.fromY, last.from, 1}) {
			last.length++
			return
		}
	}
	e.seams = append(e.seams, s)
}

// join adds to a window the cells that it sees across the board's joined edges.
func (e *Engine) join(w *kernel.Window, edge *edge) {
	var room [8]*patch
	sources := room[:0]
	for _, where := range edge.places {
		sources = append(sources, e.patches[where])
	}
	for _, s := range edge.seams {
		for plane := 0; plane < e.planes && sources[s.from] != nil; plane++ {
			cells := e.strip(sources[s.from].cells, plane, int(s.fromX>>6))[s.fromY] >> (s.fromX & 63) &^ (^uint64(0) << s.length)
			w.Cells(plane, int(s.x>>6), int(s.y))[0] |= cells << (s.x & 63)
		}
	}
}
