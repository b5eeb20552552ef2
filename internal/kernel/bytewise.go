package kernel

import (
	"encoding/binary"
	"math/bits"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// bytewise is a window's cells, a byte each, for a rule that has no circuit.
type bytewise struct {
	view   rule.Neighbourhood
	origin int     // of the square in the view
	states []uint8 // the square's next, row by row
	memo   *memo   // if that suits the rule
}

func (w *Window) setUpBytes() {
	stride := w.Side + 2*w.above
	w.origin, w.states = w.above*(stride+1), make([]uint8, w.Side*w.Side)
	if memoSuits(w.rule) {
		w.memo = newMemo(w.rule)
	}
	w.view = rule.Neighbourhood{Cells: make([]uint8, stride*stride), Stride: stride}
}

const lowBits = 0x0101010101010101

// unpack fills an area of the view, widened to whole bytes of the window.
func (w *Window) unpack(a Area) {
	for y := a.Top; y < a.Bottom; y++ {
		for x := a.Left &^ 7; x < a.Right; x += 8 {
			var states uint64
			for plane, at := 0, w.index(0, x>>6, y); plane < w.planes; plane, at = plane+1, at+w.layout.Plane {
				states |= spread[uint8(w.cells[at]>>(x&63))] << (plane & 7)
			}
			binary.LittleEndian.PutUint64(w.view.Cells[w.origin+y*w.view.Stride+x:], states)
		}
	}
}

// spread has for each byte a word with its bits, each the lowest of a byte.
var spread = func() (words [256]uint64) {
	for b := range words {
		for i := range 8 {
			words[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return words
}()

// gathered returns one bit of each byte of a word.
func gathered(states uint64, plane int) uint64 {
	const gather = 0x0102040810204080 // brings the low bit of each byte to the product's top byte
	return states >> (plane & 7) & lowBits * gather >> 56
}

// pack makes the next cells of an area from its states.
func (w *Window) pack(a Area) {
	for y := a.Top; y < a.Bottom; y++ {
		for strip := a.Left / 64; strip*64 < a.Right; strip++ {
			var words [8]uint64
			for x := max(a.Left&^7, 64*strip); x < min(a.Right, 64*strip+64); x += 8 {
				states := binary.LittleEndian.Uint64(w.states[y*w.Side+x:])
				for plane := 0; plane < w.planes && states != 0; plane++ {
					words[plane&7] |= gathered(states, plane) << (x & 63)
				}
			}
			for plane, word := range words[:w.planes] {
				w.next[w.index(plane, strip, y)] = word
			}
		}
	}
}

// look centres the view on a cell of the square.
func (w *Window) look(x, y int) *rule.Neighbourhood {
	w.view.Centre, w.view.X, w.view.Y = w.origin+y*w.view.Stride+x, w.X+int64(x), w.Y+int64(y)
	return &w.view
}

func (w *Window) stepBytes(a Area) {
	w.view.Generation, w.view.Board = w.Generation, w.Board
	if w.rule.Rows == spec.RowAtOnce {
		copy(w.next, w.cells)
		row := int(spec.Row(w.Board.Height, w.Generation+1) - w.Y)
		if a = a.Within(Area{0, row, w.Side, row + 1}); a.Empty() {
			return
		}
	}
	if w.memo != nil {
		a = Area{a.Left &^ 1, a.Top &^ 1, (a.Right + 1) &^ 1, (a.Bottom + 1) &^ 1}
	}
	w.unpack(a.Grown(w.rule.Reach()))
	states, n := w.states[a.Top*w.Side+a.Left:], w.look(a.Left, a.Top)
	if w.memo != nil {
		w.memo.step(states, w.Side, n.Cells[n.Centre-n.Stride-1:], n.Stride, (a.Right-a.Left)/2, (a.Bottom-a.Top)/2)
	} else {
		clear(w.states[a.Top*w.Side : a.Bottom*w.Side])
		w.ask(a)
	}
	w.pack(a)
}

// ask has the rule itself give the states of an area.
func (w *Window) ask(a Area) {
	if all, ok := w.rule.Step.(compiled.AreaStepper); ok {
		all.NextAll(w.states[a.Top*w.Side+a.Left:], w.Side, a.Right-a.Left, a.Bottom-a.Top, w.look(a.Left, a.Top))
		return
	}
	some, inRows := w.rule.Step.(compiled.RowStepper)
	for y := a.Top; y < a.Bottom; y++ {
		for strip := a.Left / 64; strip*64 < a.Right; strip++ {
			next, wanted := w.states[y*w.Side+64*strip:], w.nearLife(y)&a.Columns(strip)
			if inRows {
				some.NextSome(next, wanted, w.look(64*strip, y))
				continue
			}
			for ; wanted != 0; wanted &= wanted - 1 {
				x := bits.TrailingZeros64(wanted)
				next[x] = w.rule.Step.Next(w.look(64*strip+x, y))
			}
		}
	}
}

// nearLife returns the cells of a row that may be alive next.
func (w *Window) nearLife(y int) uint64 {
	if w.rule.Stirs || w.rule.Reach() > 1 {
		return ^uint64(0)
	}
	var live [3]uint64
	for plane := range w.planes {
		for i := range live {
			rows := w.Cells(plane, i-1, y-1)
			live[i] |= rows[0] | rows[1] | rows[2]
		}
	}
	return live[0]>>63 | widened(live[1]) | live[2]<<63
}

func widened(row uint64) uint64 { return row<<1 | row | row>>1 }
