package kernel

import (
	"math"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A summer steps a window under a rule of sums; see terms.go. It has a table of running sums
// for each slope and each worth that the rule needs. Only differences within a table count, so
// its numbers may overflow, and what lies around the part in use need not be cleared.
type summer struct {
	worth  []int
	tables []table
	sums   []int32 // the tables, after a row of zeros
	stride int     // from a row of a table to the next
	margin int     // the columns that are summed to each side of the cells, in whole bytes
	// terms has those for a cell that points down, and on triangles those for one that points up.
	terms           [][][2]int32
	birth, survival [][2]int32

	eights, sixteens []int32 // where in a row of the window, in bytes, each so many columns are
	// Planes laid out like the window's: the cells of one worth, and for each list of terms
	// the cells whose sum is wrong for a birth, and for survival.
	counted       []uint64
	unborn, dying [2][]uint64
}

type table struct {
	slope slope
	worth int
}

func (w *Window) newSummer(rule *spec.Sums) *summer {
	reach := w.rule.Reach()
	s := &summer{worth: rule.Worth, margin: (reach + 1 + 7) &^ 7, counted: w.newPlanes(1)}
	s.stride = w.Side + 2*s.margin + 8
	weights := []func(dx, dy int) int{rule.Weight}
	if w.rule.Grid == grid.Triangular {
		weights = append(weights, func(dx, dy int) int { return rule.Weight(dx, -dy) })
	}
	dead := 0 // the sum where all cells are
	for i, weight := range weights {
		terms, total := termsOf(reach, weight)
		s.terms, dead = append(s.terms, s.link(w, terms)), total*s.worth[0]
		s.unborn[i], s.dying[i] = w.newPlanes(1), w.newPlanes(1)
	}
	s.birth, s.survival = linkSpans(rule.Birth.Shifted(-dead)), linkSpans(rule.Survival.Shifted(-dead))
	s.sums = make([]int32, s.origin(w, len(s.tables)))
	for x := -s.margin; x < w.Side+s.margin; x += 8 {
		offset := int32(8*w.layout.Offset(0, x>>6, 0) + x&63/8)
		if s.eights = append(s.eights, offset); x >= 0 && x%16 == 0 {
			s.sixteens = append(s.sixteens, offset)
		}
	}
	return s
}

// origin returns where a table has the first cell that is stepped. A table is summed from
// the reach above that and the margin to its left.
func (s *summer) origin(w *Window, table int) int {
	reach := w.rule.Reach()
	return (1+table*(w.Side+2*reach+1)+reach+1)*s.stride + 8 + s.margin
}

// link turns terms into offsets and weights, for each worth but that of the dead.
func (s *summer) link(w *Window, terms []term) (linked [][2]int32) {
	for _, worth := range slices.Compact(slices.Sorted(slices.Values(s.worth))) {
		for _, t := range terms {
			if worth == s.worth[0] {
				break
			}
			if !slices.Contains(s.tables, table{t.slope, worth}) {
				s.tables = append(s.tables, table{t.slope, worth})
			}
			at := s.origin(w, slices.Index(s.tables, table{t.slope, worth})) + t.dy*s.stride + t.dx
			linked = append(linked, [2]int32{int32(4 * at), int32(t.weight * (worth - s.worth[0]))})
		}
	}
	return linked
}

func linkSpans(spans spec.Spans) (linked [][2]int32) {
	for _, s := range spans {
		linked = append(linked, [2]int32{int32(s.From) ^ math.MinInt32, int32(s.To-s.From) ^ math.MinInt32})
	}
	return linked
}

func (s *summer) step(w *Window, a Area) {
	reach, left, right := w.rule.Reach(), a.Left&^15, (a.Right+15)&^15
	rows := a.Bottom - a.Top
	counted := w.cells
	for i, t := range s.tables {
		if w.planes > 1 && (i == 0 || s.tables[i-1].worth != t.worth) {
			counted = s.cellsWorth(w, t.worth, a.Grown(reach))
		}
		first := s.origin(w, i) - reach*s.stride - s.margin
		above, aboveStride := first-s.stride-int(t.slope), s.stride
		if t.slope == flat {
			above, aboveStride = 0, 0
		}
		s.runningSums(w.target, first, above, aboveStride, counted, w.index(0, 0, a.Top-reach), s.eights[left/8:(right+2*s.margin)/8], rows+2*reach)
	}
	for i := range s.terms {
		s.testSums(w.target, i, w.index(0, 0, a.Top), s.sixteens[left/16:right/16], rows)
	}
	for strip := a.Left / 64; strip*64 < a.Right; strip++ {
		at := w.index(0, strip, a.Top)
		unborn, dying := s.unborn[0][at:][:rows], s.dying[0][at:][:rows]
		for y := 0; y < rows && len(s.terms) > 1; y++ {
			up := uint64(0xaaaaaaaaaaaaaaaa) >> ((a.Top + y) & 1)
			unborn[y] ^= up & (unborn[y] ^ s.unborn[1][at+y])
			dying[y] ^= up & (dying[y] ^ s.dying[1][at+y])
		}
		w.advanceStates(at, unborn, dying)
	}
}

// cellsWorth returns a plane of the cells in an area whose states have a worth.
func (s *summer) cellsWorth(w *Window, worth int, a Area) []uint64 {
	for strip := a.Left >> 6; strip*64 < a.Right; strip++ {
		at := w.index(0, strip, a.Top)
		counted := s.counted[at:][:a.Bottom-a.Top]
		clear(counted)
		for state, itsWorth := range s.worth {
			for y := 0; itsWorth == worth && y < len(counted); y++ {
				counted[y] |= w.cellsIn(state, at+y)
			}
		}
	}
	return s.counted
}

// cellsIn returns the cells of a word of the window that are in a state.
func (w *Window) cellsIn(state, at int) uint64 {
	var others uint64
	for plane := range w.planes {
		others |= w.cells[at+plane*w.layout.Plane] ^ -uint64(state>>plane&1)
	}
	return ^others
}

// advanceStates gives some rows of a strip their next states.
func (w *Window) advanceStates(at int, unborn, dying []uint64) {
	if w.planes == 1 {
		cells, next := w.cells[at:][:len(unborn)], w.next[at:][:len(unborn)]
		for y, row := range cells {
			next[y] = ^(row&dying[y] | unborn[y]&^row)
		}
		return
	}
	last := w.rule.States() - 1
	for y := range unborn {
		carry := ^(w.cellsIn(0, at+y)&unborn[y] | w.cellsIn(1, at+y)&^dying[y]) // the cells that gain 1
		ended := w.cellsIn(last, at+y)
		for plane := range w.planes {
			i := at + y + plane*w.layout.Plane
			w.next[i], carry = (w.cells[i]^carry)&^ended, w.cells[i]&carry
		}
	}
}

// byteCounts has for each byte how many of its bits are set up to each.
var byteCounts = func() (counts [256][8]int32) {
	for b := range counts {
		for i := range counts[b] {
			counts[b][i] = int32(bits.OnesCount8(uint8(b << (7 - i))))
		}
	}
	return counts
}()

// runningSums fills rows of a table from an index, as in gen/sums.go.
func (s *summer) runningSums(target Target, at, above, aboveStride int, cells []uint64, row int, columns []int32, rows int) {
	if target.isX86() {
		runningSumsVectors(&s.sums[at], &s.sums[above], 4*s.stride, 4*aboveStride, &cells[row], columns, rows)
		return
	}
	for y := range rows {
		var before int32
		for i, offset := range columns {
			within := &byteCounts[uint8(cells[row+y+int(offset>>3)]>>(offset&7*8))]
			to, from := (*[8]int32)(s.sums[at+y*s.stride+8*i:]), (*[8]int32)(s.sums[above+y*aboveStride+8*i:])
			for x := range to {
				to[x] = from[x] + before + within[x]
			}
			before += within[7]
		}
	}
}

// testSums fills rows of unborn and dying for one list of terms, as in gen/sums.go.
func (s *summer) testSums(target Target, list, row int, columns []int32, rows int) {
	unborn, dying := s.unborn[list], s.dying[list]
	if target.isX86() {
		testSumsVectors(&unborn[row], &dying[row], &s.sums[0], 4*s.stride, columns, rows, s.terms[list], s.birth, s.survival)
		return
	}
	for y := range rows {
		for i, offset := range columns {
			var sums [16]int32
			for _, t := range s.terms[list] {
				for x, sum := range (*[16]int32)(s.sums[y*s.stride+16*i+int(t[0]/4):]) {
					sums[x] += t[1] * sum
				}
			}
			at, shift := row+y+int(offset>>3), offset&7*8
			unborn[at] = unborn[at]&^(0xffff<<shift) | outside(&sums, s.birth)<<shift
			dying[at] = dying[at]&^(0xffff<<shift) | outside(&sums, s.survival)<<shift
		}
	}
}

func outside(sums *[16]int32, spans [][2]int32) uint64 {
	var inside uint64
	for _, span := range spans {
		for x, sum := range sums {
			inside |= uint64(int64(sum-span[0])-int64(span[1])-1) >> 63 << x
		}
	}
	return inside ^ 0xffff
}
