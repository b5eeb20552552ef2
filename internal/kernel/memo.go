package kernel

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A memo steps cells of a byte each, by remembering what the middle 2x2 of a 4x4 square
// becomes. A pattern has few different squares, so the rule itself is seldom asked.
type memo struct {
	rule    rule.Rule
	entries []memoEntry // a power of two of them; each square has one place, and takes it from any other
	misses  int
	square  [16]uint8
	view    rule.Neighbourhood
}

type memoEntry struct {
	upper, lower uint64 // two rows each
	next         [2]uint16
}

// memoSuits reports whether a cell's fate follows from the 3x3 square alone.
func memoSuits(r *compiled.Rule) bool {
	return r.Reach() == 1 && r.Period == 1 && r.Lattice == grid.Anywhere && r.Rows != spec.RowAtOnce
}

func newMemo(r *compiled.Rule) *memo {
	m := &memo{rule: r.Step}
	m.view = rule.Neighbourhood{Cells: m.square[:], Stride: 4}
	m.resize(1 << 8)
	return m
}

func (m *memo) resize(n int) {
	old := m.entries
	m.entries, m.misses = make([]memoEntry, n), 0
	m.entries[memoPlace(0, 0, n)] = m.work(0, 0) // which an entry that was never filled would claim to know
	for _, e := range old {
		if e.upper|e.lower != 0 {
			m.entries[memoPlace(e.upper, e.lower, n)] = e
		}
	}
}

func memoPlace(upper, lower uint64, entries int) int {
	high, low := bits.Mul64(upper^0x9e3779b97f4a7c15, lower^0xd6e8feb86659fd93)
	return int(high^low>>32) & (entries - 1)
}

func (m *memo) work(upper, lower uint64) memoEntry {
	binary.LittleEndian.PutUint64(m.square[:], upper)
	binary.LittleEndian.PutUint64(m.square[8:], lower)
	states := m.rule.States()
	for i, state := range m.square {
		if int(state) >= states { // rubbish beside the cells that are wanted
			m.square[i] = 0
		}
	}
	e := memoEntry{upper: upper, lower: lower}
	for i := range 4 {
		m.view.Centre = 5 + i/2*4 + i%2
		e.next[i/2] |= uint16(m.rule.Next(&m.view)) << (i % 2 * 8)
	}
	return e
}

// step stores the next states of so many 2x2 squares across and down. cells starts a row above
// and a column before the first of them.
func (m *memo) step(next []uint8, nextStride int, cells []uint8, stride, across, down int) {
	const mostEntries = 1 << 18
	if m.misses > len(m.entries)/8 && len(m.entries) < mostEntries {
		m.resize(4 * len(m.entries))
	}
	_, _ = cells[(2*down+1)*stride+2*across+1], next[(2*down-1)*nextStride+2*across-1] // the loop checks no bounds
	for x := range across {
		from, to := unsafe.Pointer(&cells[2*x]), unsafe.Pointer(&next[2*x])
		for y := m.recall(to, nextStride, from, stride, 0, down); y < down; y = m.recall(to, nextStride, from, stride, y, down) {
			upper, lower := twoRows(from, stride, 2*y), twoRows(from, stride, 2*y+2)
			m.entries[memoPlace(upper, lower, len(m.entries))] = m.work(upper, lower)
			m.misses++
		}
	}
}

func twoRows(cells unsafe.Pointer, stride, y int) uint64 {
	upper := unsafe.Add(cells, y*stride)
	return uint64(binary.LittleEndian.Uint32((*[4]byte)(upper)[:])) | uint64(binary.LittleEndian.Uint32((*[4]byte)(unsafe.Add(upper, stride))[:]))<<32
}

// recall goes down a column of squares from one, and returns the first that is not known. It
// calls nothing, so that all it needs stays in registers.
func (m *memo) recall(next unsafe.Pointer, nextStride int, cells unsafe.Pointer, stride, y, down int) int {
	entries, upper := m.entries, twoRows(cells, stride, 2*y)
	for ; y < down; y++ {
		lower := twoRows(cells, stride, 2*y+2)
		e := &entries[memoPlace(upper, lower, len(entries))]
		if (e.upper^upper)|(e.lower^lower) != 0 {
			break
		}
		row := unsafe.Add(next, 2*y*nextStride)
		binary.LittleEndian.PutUint16((*[2]byte)(row)[:], e.next[0])
		binary.LittleEndian.PutUint16((*[2]byte)(unsafe.Add(row, nextStride))[:], e.next[1])
		upper = lower
	}
	return y
}
