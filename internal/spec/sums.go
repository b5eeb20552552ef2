package spec

import "slices"

// Sums is a rule that adds up the cells around one, each state's worth times its place's
// weight. A dead cell is born and a cell of state 1 survives if the sum is right. Other cells
// go to the next state, and from the last to 0.
type Sums struct {
	// Weight is asked about the places within reach, the cell's own too. On triangles that cell
	// points down.
	Weight          func(dx, dy int) int
	Worth           []int // for each state
	Birth, Survival Spans
}

// Summed is a rule of that kind.
type Summed interface{ Sums() *Sums }

// A Span is the numbers from one to another, both included.
type Span struct{ From, To int }

// Spans rise, and lie apart.
type Spans []Span

// Has reports whether a number is in one of the spans.
func (s Spans) Has(n int) bool {
	return slices.ContainsFunc(s, func(s Span) bool { return s.From <= n && n <= s.To })
}

// Shifted returns the spans with a number added.
func (s Spans) Shifted(by int) (shifted Spans) {
	for _, span := range s {
		shifted = append(shifted, Span{span.From + by, span.To + by})
	}
	return shifted
}

// Others returns the numbers of a span that are in none of these.
func (s Spans) Others(all Span) (others Spans) {
	for _, span := range append(slices.Clip(s), Span{all.To + 1, all.To + 1}) {
		if before := (Span{all.From, min(span.From-1, all.To)}); before.From <= before.To {
			others = append(others, before)
		}
		all.From = max(all.From, span.To+1)
	}
	return others
}
