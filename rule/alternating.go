package rule

import (
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
)

// An alternating rule, as in LifeViewer's B3/S23|B3/S12, steps from even generations by its
// first rule and from odd ones by its second.
type alternating [2]Rule

func parseAlternating(text string) (Rule, error) {
	parts := strings.Split(text, "|")
	switch {
	case len(parts) == 1:
		return nil, errOtherFamily
	case len(parts) > 2:
		return nil, message.New("only two rules can alternate")
	}
	var r alternating
	for i, part := range parts {
		var err error
		if r[i], err = parseNotation(part); err != nil {
			return nil, err
		}
		switch d := specOf(r[i]); {
		case d.Period != 1 || d.Rows != spec.NoRows || d.Lattice > grid.Chequered || d.Family == spec.Model:
			return nil, message.New("models, block rules and Wolfram's rules cannot alternate")
		case d.Stirs:
			return nil, message.New("a rule with B0 cannot alternate")
		}
	}
	first, second := specOf(r[0]), specOf(r[1])
	if r[0].States() != r[1].States() || first.Grid != second.Grid || (first.Family == spec.Range) != (second.Family == spec.Range) ||
		r[0].Reach() != r[1].Reach() || !sameNeighbours(first, second) {
		return nil, message.New("rules that alternate need the same states and the same neighbourhood, in the same notation")
	}
	switch firstMarks, secondMarks := marksOf(r[0]), marksOf(r[1]); {
	case firstMarks != secondMarks:
		return nil, message.New("rules that alternate need the same suffix")
	case r[0].String() == r[1].String():
		return r[0], nil
	case firstMarks != nil:
		return markedAlternating{r}, nil
	}
	return r, nil
}

func sameNeighbours(a, b spec.Spec) bool {
	sorted := func(d spec.Spec) []spec.Neighbour {
		return slices.SortedFunc(slices.Values(d.Neighbours()), func(a, b spec.Neighbour) int { return (a.Dy-b.Dy)<<16 + a.Dx - b.Dx })
	}
	return slices.Equal(a.Worth, b.Worth) && slices.Equal(sorted(a), sorted(b))
}

func (r alternating) String() string              { return r[0].String() + "|" + r[1].String() }
func (r alternating) States() int                 { return r[0].States() }
func (r alternating) Reach() int                  { return r[0].Reach() }
func (r alternating) Next(n *Neighbourhood) uint8 { return r[n.Generation&1].Next(n) }
func (r alternating) Phases() [2]Rule             { return r }

func (r alternating) Spec() spec.Spec {
	d, second := specOf(r[0]), specOf(r[1])
	first := d.Keeps
	d.Family, d.Period, d.Keeps = spec.Alternating, 2, func(t grid.Turn) bool { return first(t) && second.Keeps(t) }
	return d
}

// A markedAlternating rule has the same marks in both of its rules, and answers as each does.
type markedAlternating struct{ alternating }

func (r markedAlternating) phase(i int) *table { return r.alternating[i].(*table) }

func (r markedAlternating) Plain() Rule { return alternating{r.phase(0).Plain(), r.phase(1).Plain()} }

func (r markedAlternating) StateUnder(other Rule, state uint8) uint8 {
	return r.phase(0).StateUnder(other, state)
}

func (r markedAlternating) Bare(has func(func(state uint8) bool) bool) Rule {
	bare := alternating{r.phase(0).Bare(has), r.phase(1).Bare(has)}
	if marksOf(bare[0]) != nil {
		return markedAlternating{bare}
	}
	return bare
}
