package kernel

import (
	"math"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A summer steps a window under a rule of sums; see terms.go. It has a table of running sums
// for each slope and each layer that the rule needs. Only differences within a table count, so
// its numbers may overflow, and what lies around the part in use need not be cleared.
type summer struct {
	tables []table
	sums   []int32 // the tables, after a row of zeros; the window's
	stride int     // from a row of a table to the next
	margin int     // the columns that are summed to each side of the cells, in whole bytes
	// terms has those for a cell that points down, and on triangles those for one that points up.
	terms           [][][2]int32
	birth, survival [][2]int32

	eights, sixteens []int32 // where in a row of the window, in bytes, each so many columns are
	// Planes laid out like the window's: the cells of one layer, and for each list of terms
	// the cells whose sum is wrong for a birth, and for survival.
	counted       []uint64
	unborn, dying [2][]uint64
}

type table struct {
	slope slope
	*layer
}

// A layer is the states that are worth some amount more than a dead cell, on top of their other layers.
type layer struct {
	states []int
	more   int
}

// layersOf has one for each binary digit of the worths, or for two states just one.
func layersOf(worth []int) (layers []*layer) {
	if len(worth) == 2 {
		return []*layer{{[]int{1}, worth[1] - worth[0]}}
	}
	for digit := 1; digit <= slices.Max(worth); digit *= 2 {
		l := &layer{more: digit - 2*(worth[0]&digit)}
		for state := range worth {
			if (worth[state]^worth[0])&digit != 0 {
				l.states = append(l.states, state)
			}
		}
		if l.states != nil {
			layers = append(layers, l)
		}
	}
	return layers
}

func (w *Window) newSummer(rule *spec.Sums) *summer {
	reach := w.rule.Reach()
	layers := layersOf(rule.Worth)
	s := &summer{margin: (reach + 1 + 7) &^ 7, counted: w.newPlanes(1)}
	s.stride = w.Side + 2*s.margin + 8
	weights := []func(dx, dy int) int{rule.Weight}
	if w.rule.Grid == grid.Triangular {
		weights = append(weights, func(dx, dy int) int { return rule.Weight(dx, -dy) })
	}
	dead := 0 // the sum where all cells are
	for i, weight := range weights {
		terms, total := termsOf(reach, weight)
		s.terms, dead = append(s.terms, s.link(w, terms, layers)), total*rule.Worth[0]
		s.unborn[i], s.dying[i] = w.newPlanes(1), w.newPlanes(1)
	}
	s.birth, s.survival = linkSpans(rule.Birth.Shifted(-dead)), linkSpans(rule.Survival.Shifted(-dead))
	w.sumsNeeded = max(w.sumsNeeded, s.origin(w, len(s.tables)))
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

// link turns terms into offsets and weights, for each layer.
func (s *summer) link(w *Window, terms []term, layers []*layer) (linked [][2]int32) {
	for _, l := range layers {
		for _, t := range terms {
			if !slices.Contains(s.tables, table{t.slope, l}) {
				s.tables = append(s.tables, table{t.slope, l})
			}
			at := s.origin(w, slices.Index(s.tables, table{t.slope, l})) + t.dy*s.stride + t.dx
			linked = append(linked, [2]int32{int32(4 * at), int32(t.weight * l.more)})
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
	if w.sums == nil {
		w.sums = make([]int32, w.sumsNeeded)
	}
	s.sums = w.sums
	reach, left, right := w.rule.Reach(), a.Left&^15, (a.Right+15)&^15
	rows := a.Bottom - a.Top
	counted := w.cells
	for i, t := range s.tables {
		if w.planes > 1 && (i == 0 || s.tables[i-1].layer != t.layer) {
			counted = s.cellsOf(w, t.layer, a.Grown(reach))
		}
		first := s.origin(w, i) - reach*s.stride - s.margin
		above, aboveStride := first-s.stride-int(t.slope), s.stride
		if t.slope == flat {
			above, aboveStride = 0, 0
		}
		s.runningSums(w.target, first, above, aboveStride, counted, w.index(0, 0, a.Top-reach), s.eights[left/8:(right+2*s.margin)/8], rows+2*reach)
	}
	const termsBetweenLooks = 1 << 28 // a few hundredths of a second
	band := max(1, termsBetweenLooks/(1+len(s.terms[0])*(right-left)))
	for y := 0; y < rows; y += band {
		if band < 16*rows && w.Interrupted != nil && w.Interrupted() {
			return
		}
		for i := range s.terms {
			s.testSums(w.target, i, y*s.stride, w.index(0, 0, a.Top+y), s.sixteens[left/16:right/16], min(band, rows-y))
		}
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

// cellsOf returns a plane of the cells in an area whose states are in a layer.
func (s *summer) cellsOf(w *Window, l *layer, a Area) []uint64 {
	for strip := a.Left >> 6; strip*64 < a.Right; strip++ {
		at := w.index(0, strip, a.Top)
		counted := s.counted[at:][:a.Bottom-a.Top]
		clear(counted)
		for _, state := range l.states {
			for y := range counted {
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
func (s *summer) testSums(target Target, list, at, row int, columns []int32, rows int) {
	unborn, dying := s.unborn[list], s.dying[list]
	if target.isX86() {
		testSumsVectors(&unborn[row], &dying[row], &s.sums[at], 4*s.stride, columns, rows, s.terms[list], s.birth, s.survival)
		return
	}
	for y := range rows {
		for i, offset := range columns {
			var sums [16]int32
			for _, t := range s.terms[list] {
				for x, sum := range (*[16]int32)(s.sums[at+y*s.stride+16*i+int(t[0]/4):]) {
					sums[x] += t[1] * sum
				}
			}
			word, shift := row+y+int(offset>>3), offset&7*8
			unborn[word] = unborn[word]&^(0xffff<<shift) | outside(&sums, s.birth)<<shift
			dying[word] = dying[word]&^(0xffff<<shift) | outside(&sums, s.survival)<<shift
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
