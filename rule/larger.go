package rule

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/spec"
)

// A larger rule, of Kellie Evans's Larger than Life, counts the live cells in a square,
// a diamond or a circle of any range. With more than two states cells decay, as in Generations.
type larger struct {
	reach, states   int
	middle          bool   // whether a cell counts itself
	form            byte   // M, N or C
	birth, survival []span // rising, and apart
	widths          []int  // for each row of the neighbourhood, how far it goes to each side
	size            int    // the cells of the neighbourhood, with the middle one
}

type span struct{ from, to int }

const longestRange = 500

var (
	// MCell's R5,C0,M1,S34..58,B34..45,NM, and LifeViewer's R5,C2,S33-57,B34-45.
	largerSpelling  = regexp.MustCompile(`^R(\d+),C(\d+),(?:M([01]),)?S([-\d.,]*),B([-\d.,]*?)(?:,N(.+))?$`)
	evansSpelling   = regexp.MustCompile(`^(\d+),(\d+),(\d+),(\d+),(\d+)$`)
	lifelibSpelling = regexp.MustCompile(`^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$`) // Catagolue's r5b34t45s34t58
	spanSpelling    = regexp.MustCompile(`^(\d+)(?:(?:-|\.\.)(\d+))?$`)
	largerStart     = regexp.MustCompile(`^R\d+,`)
)

func parseLarger(text string) (Rule, error) {
	text = evansSpelling.ReplaceAllString(strings.ToUpper(text), "R$1,C0,M1,S$4..$5,B$2..$3")
	text = lifelibSpelling.ReplaceAllString(text, "R$2,C0$1,M1,S$5..$6,B$3..$4")
	match := largerSpelling.FindStringSubmatch(text)
	if match == nil && largerStart.MatchString(text) {
		return nil, errors.New("write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45")
	} else if match == nil {
		return nil, errOtherFamily
	}
	form := cmp.Or(match[6], "M")
	r := &larger{middle: match[3] == "1", form: form[0]}
	r.reach, _ = strconv.Atoi(match[1])
	r.states, _ = strconv.Atoi(match[2])
	switch r.states = max(r.states, 2); {
	case r.reach < 1 || r.reach > longestRange:
		return nil, fmt.Errorf("the range is from 1 to %d", longestRange)
	case r.states > 256:
		return nil, errors.New("there can be at most 256 states")
	case form != "M" && form != "N" && form != "C":
		return nil, fmt.Errorf("this release lacks the neighbourhood N%.20s; it has NM (a square), NN (a diamond) and NC (a circle)", escaped(form))
	}
	r.measure()
	var errS, errB error
	r.survival, errS = parseSpans(match[4], r.size)
	r.birth, errB = parseSpans(match[5], r.size)
	return r, cmp.Or(errS, errB)
}

// measure sets the widths and the size.
func (r *larger) measure() {
	for dy := -r.reach; dy <= r.reach; dy++ {
		width := r.reach
		switch r.form {
		case 'N':
			width -= max(dy, -dy)
		case 'C': // the cells nearer than the range and a half
			width = int(math.Sqrt(float64(r.reach*r.reach + r.reach - dy*dy)))
		}
		r.widths, r.size = append(r.widths, width), r.size+2*width+1
	}
}

func parseSpans(text string, size int) (merged []span, err error) {
	var spans []span
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		match := spanSpelling.FindStringSubmatch(part)
		if match == nil {
			return nil, fmt.Errorf("cannot read the counts %.20q; write them like 34..58 or 34-58", part)
		}
		from, _ := strconv.Atoi(match[1])
		to, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
		if from > to || to > size {
			return nil, fmt.Errorf("the counts %.20s must rise, within the %d cells of the neighbourhood", escaped(part), size)
		}
		spans = append(spans, span{from, to})
	}
	slices.SortFunc(spans, func(a, b span) int { return a.from - b.from })
	for _, s := range spans {
		if last := len(merged) - 1; last >= 0 && s.from <= merged[last].to+1 {
			merged[last].to = max(merged[last].to, s.to)
		} else {
			merged = append(merged, s)
		}
	}
	return merged, nil
}

// String uses MCell's notation, which every version of Golly reads, where that can say the rule.
func (r *larger) String() string {
	if len(r.birth) == 1 && len(r.survival) == 1 {
		states := r.states
		if states == 2 {
			states = 0
		}
		s, b := r.survival[0], r.birth[0]
		return fmt.Sprintf("R%d,C%d,M%d,S%d..%d,B%d..%d,N%c", r.reach, states, oneIf(r.middle), s.from, s.to, b.from, b.to, r.form)
	}
	list := func(spans []span, less int) string {
		var parts []string
		for _, s := range spans {
			if from, to := max(s.from-less, 0), s.to-less; from == to {
				parts = append(parts, fmt.Sprint(from))
			} else if from < to {
				parts = append(parts, fmt.Sprint(from, "-", to))
			}
		}
		return strings.Join(parts, ",")
	}
	text := fmt.Sprintf("R%d,C%d,S%s,B%s,N%c", r.reach, r.states, list(r.survival, int(oneIf(r.middle))), list(r.birth, 0), r.form)
	return strings.TrimSuffix(text, ",NM")
}

func (r *larger) States() int { return r.states }
func (r *larger) Reach() int  { return r.reach }

func (r *larger) Spec() spec.Spec {
	return spec.Spec{Family: spec.Range, Period: 1, Stirs: r.fate(0, 0) != 0, Counted: 1, Keeps: spec.KeepsAll, Neighbours: func() []spec.Neighbour {
		var offsets []offset
		for row, width := range r.widths {
			for dx := -width; dx <= width; dx++ {
				offsets = append(offsets, offset{dx, row - r.reach})
			}
		}
		return neighboursAt(offsets)()
	}}
}

func (r *larger) Next(n *Neighbourhood) uint8 {
	return r.fate(n.At(0, 0), r.count(n, 1)+live(n.At(0, 0), 1))
}

func (r *larger) count(n *Neighbourhood, most uint8) (count int) {
	for row, width := range r.widths {
		for dx := -width; dx <= width; dx++ {
			count += live(n.At(dx, row-r.reach), most)
		}
	}
	return count - live(n.At(0, 0), most)
}

// fate takes a count that includes the cell.
func (r *larger) fate(state uint8, count int) uint8 {
	spans := r.birth
	if state == 1 {
		spans, count = r.survival, count-int(oneIf(!r.middle))
	}
	for _, s := range spans {
		if uint(count-s.from) <= uint(s.to-s.from) {
			return decay(state, true, r.states)
		}
	}
	return decay(state, false, r.states)
}

// Inverted returns a rule of two states with dead and alive swapped in the cells that it reads
// if now is 1, and in those that it makes if next is 1.
func (r *larger) Inverted(now, next uint8) Rule {
	counts := func(state uint8) (spans []span) {
		for count := int(state); count < r.size+int(state); count++ {
			actual := count
			if now == 1 {
				actual = r.size - count
			}
			switch last := len(spans) - 1; {
			case r.fate(state^now, actual) == next:
			case last >= 0 && spans[last].to == count-1:
				spans[last].to = count
			default:
				spans = append(spans, span{count, count})
			}
		}
		return spans
	}
	other := *r
	other.middle, other.birth, other.survival = true, counts(0), counts(1)
	return &other
}
