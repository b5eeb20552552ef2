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
	origin int      // of the square in the view
	states []uint8  // the square's next, row by row
	wanted []uint64 // for each row of a strip, the cells to ask about
}

func (w *Window) setUpBytes() {
	stride := w.Side + 2*w.above
	w.origin, w.states = w.above*(stride+1), make([]uint8, w.Side*w.Side)
	w.wanted = make([]uint64, w.Side)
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
		row := int(w.Board.Row(w.Generation+1) - w.Y)
		if a = a.Within(Area{0, row, w.Side, row + 1}); a.Empty() {
			return
		}
	}
	w.unpack(a.Grown(w.rule.Reach()))
	clear(w.states[a.Top*w.Side : a.Bottom*w.Side])
	if all, ok := w.rule.Step.(compiled.AreaStepper); ok {
		all.NextAll(w.states[a.Top*w.Side+a.Left:], w.Side, a.Right-a.Left, a.Bottom-a.Top, w.look(a.Left, a.Top))
	} else {
		wanted := w.wanted[:a.Bottom-a.Top]
		for strip := a.Left / 64; strip*64 < a.Right; strip++ {
			for y := range wanted {
				wanted[y] = w.nearLife(a.Top+y) & a.Columns(strip)
			}
			w.ask(w.states[a.Top*w.Side+64*strip:], w.Side, wanted, w.look(64*strip, a.Top))
		}
	}
	w.pack(a)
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

// ask is NextSome for any rule.
func (k *Kernel) ask(next []uint8, stride int, wanted []uint64, n *rule.Neighbourhood) {
	if some, ok := k.rule.Step.(compiled.RowStepper); ok {
		some.NextSome(next, stride, wanted, n)
		return
	}
	first, left, top := n.Centre, n.X, n.Y
	for y, row := range wanted {
		for ; row != 0; row &= row - 1 {
			x := bits.TrailingZeros64(row)
			n.Centre, n.X, n.Y = first+y*n.Stride+x, left+int64(x), top+int64(y)
			next[y*stride+x] = k.rule.Step.Next(n)
		}
	}
}
