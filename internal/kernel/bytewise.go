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
}

func (w *Window) setUpBytes() {
	stride := w.Side + 2*w.above
	w.origin, w.states = w.above*(stride+1), make([]uint8, w.Side*w.Side)
	w.view = rule.Neighbourhood{Cells: make([]uint8, stride*stride), Stride: stride}
}

const lowBits = 0x0101010101010101

// unpack fills the view's rows from first up to end, and as far to each side.
func (w *Window) unpack(first, end int) {
	for y := first; y < end; y++ {
		row := w.view.Cells[w.origin+y*w.view.Stride-w.above:][:w.view.Stride]
		clear(row)
		for strip := -w.beside; strip < w.Side/64+w.beside; strip++ {
			from, to := max(64*strip, -w.above), min(64*strip+64, w.Side+w.above)
			for plane := range w.planes {
				word := w.cells[w.index(plane, strip, y)] >> (from & 63)
				for x := from; word != 0 && x < to; x, word = x+8, word>>8 {
					// Byte i keeps bit i, and adding 0x7f carries that to its top.
					spread := (word&0xff*lowBits&0x8040201008040201 + 0x7f*lowBits) >> 7 & lowBits
					eight := row[x+w.above:]
					binary.LittleEndian.PutUint64(eight, binary.LittleEndian.Uint64(eight)|spread<<plane)
				}
			}
		}
	}
}

// pack stores a row of the square's states in words.
func (w *Window) pack(words []uint64, y int, states []uint8) {
	const gather = 0x0102040810204080 // brings the low bit of each byte to the product's top byte
	for strip := range w.Side / 64 {
		cells := (*[64]uint8)(states[64*strip:])
		for plane := range w.planes {
			var word uint64
			for x := 0; x < 64; x += 8 {
				word = word>>8 | binary.LittleEndian.Uint64(cells[x:])>>(plane&7)&lowBits*gather&(0xff<<56)
			}
			words[w.index(plane, strip, y)] = word
		}
	}
}

// look centres the view on a cell of the square.
func (w *Window) look(x, y int) *rule.Neighbourhood {
	w.view.Centre, w.view.X, w.view.Y = w.origin+y*w.view.Stride+x, w.X+int64(x), w.Y+int64(y)
	return &w.view
}

func (w *Window) stepBytes() {
	w.view.Generation, w.view.Board = w.Generation, w.Board
	left, first, right, end := w.withinReach()
	reach := w.rule.Reach()
	clear(w.next)
	if w.rule.Rows == spec.RowAtOnce {
		copy(w.next, w.cells)
		first = int(w.Board.Row(w.Generation+1) - w.Y)
		end = first + 1
	}
	if first >= end || left >= right {
		return
	}
	w.unpack(first-reach, end+reach)
	all, byArea := w.rule.Step.(compiled.AreaStepper)
	if byArea {
		clear(w.states[first*w.Side : end*w.Side])
		all.NextAll(w.states[first*w.Side+left:], w.Side, right-left, end-first, w.look(left, first))
	}
	for y := first; y < end; y++ {
		row := w.states[y*w.Side:][:w.Side]
		for x := 0; x < w.Side && !byArea; x += 64 {
			clear(row[x : x+64])
			w.ask(row[x:], w.nearLife(y)&(^uint64(0)<<max(left-x, 0))&^(^uint64(0)<<max(right-x, 0)), w.look(x, y))
		}
		w.pack(w.next, y, row)
	}
}

// withinReach returns the part of the square that may be alive next, without its last column and row.
func (w *Window) withinReach() (left, top, right, bottom int) {
	if w.rule.Stirs {
		x, y := w.Board.Corner()
		left, right = w.onBoard(x-w.X, w.Board.Width)
		top, bottom = w.onBoard(y-w.Y, w.Board.Height)
		return left, top, right, bottom
	}
	reach := w.rule.Reach()
	left, top = w.Side, w.Side
	for plane := range w.planes {
		for strip := -w.beside; strip < w.Side/64+w.beside; strip++ {
			var columns uint64
			for i, row := range w.Cells(plane, strip, -reach)[:w.Side+2*reach] {
				if columns |= row; row != 0 {
					top, bottom = min(top, i-2*reach), max(bottom, i+1)
				}
			}
			if columns != 0 {
				left, right = min(left, 64*strip+bits.TrailingZeros64(columns)-reach), max(right, 64*strip+bits.Len64(columns)+reach)
			}
		}
	}
	return max(left, 0), max(top, 0), min(right, w.Side), min(bottom, w.Side)
}

// onBoard returns the part of the square's side that a board covers, given where that starts
// and its length, which is 0 if it is endless.
func (w *Window) onBoard(start, length int64) (from, to int) {
	if length == 0 {
		return 0, w.Side
	}
	return int(min(max(start, 0), int64(w.Side))), int(min(max(start+length, 0), int64(w.Side)))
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

// ask stores the next states of the wanted cells of a row, which starts at the centre of n.
func (w *Window) ask(next []uint8, wanted uint64, n *rule.Neighbourhood) {
	if some, ok := w.rule.Step.(compiled.RowStepper); ok {
		some.NextSome(next, wanted, n)
		return
	}
	for centre, left := n.Centre, n.X; wanted != 0; wanted &= wanted - 1 {
		x := bits.TrailingZeros64(wanted)
		n.Centre, n.X = centre+x, left+int64(x)
		next[x] = w.rule.Step.Next(n)
	}
}

// repeatBytes asks only about the cells around those that have just changed, and that
// are not yet spoilt. In a machine those are few.
func (w *Window) repeatBytes(generations int) {
	var changed, wanted [64]uint64
	for y := range changed {
		for plane := range w.planes {
			changed[y] |= w.rows(w.cells, plane)[y]
		}
	}
	w.unpack(0, 64)
	row := func(y int) []uint8 { return w.view.Cells[w.origin+y*w.view.Stride:][:64] }
	var touched uint64
	for g := 1; g <= generations; g++ {
		sound := ^uint64(0) << (2 * g) >> g
		for y := g; y < 64-g; y++ {
			if wanted[y] = widened(changed[y-1]|changed[y]|changed[y+1]) & sound; wanted[y] != 0 {
				w.ask(w.states[64*y:], wanted[y], w.look(0, y))
			}
		}
		for y := g; y < 64-g; y++ {
			now, next := row(y), w.states[64*y:][:64]
			for changed[y] = 0; wanted[y] != 0; wanted[y] &= wanted[y] - 1 {
				x := bits.TrailingZeros64(wanted[y]) & 63
				changed[y] |= nonzero(uint64(now[x]^next[x])) << x
				now[x] = next[x]
			}
			touched |= nonzero(changed[y]) << y
		}
	}
	for ; touched != 0; touched &= touched - 1 {
		y := bits.TrailingZeros64(touched)
		w.pack(w.cells, y, row(y))
	}
}
