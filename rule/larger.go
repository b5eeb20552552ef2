package rule

import (
	"slices"
	"sync"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A larger rule, of Kellie Evans's Larger than Life, counts the live cells in a wide area.
// With more than two states cells decay, as in Generations.
type larger struct {
	*area
	notation   string
	sums       spec.Sums
	neighbours func() []spec.Neighbour
}

// newLarger takes the counts as the notation has them. With middle, a live cell counts itself.
func newLarger(notation string, a *area, states int, middle bool, birth, survival spec.Spans) *larger {
	r := &larger{area: a, notation: notation, neighbours: sync.OnceValue(a.neighbours)}
	// Sums take in the cell's own place as the area has it, so that a square has no hole.
	own := a.weight(0, 0) - a.own
	if middle {
		own--
	}
	r.sums = spec.Sums{Weight: a.weight, Worth: a.worth, Birth: birth, Survival: survival.Shifted(own)}
	if a.worth == nil {
		r.sums.Worth = make([]int, states)
		r.sums.Worth[1] = 1
	}
	return r
}

func (r *larger) String() string   { return r.notation }
func (r *larger) States() int      { return len(r.sums.Worth) }
func (r *larger) Reach() int       { return r.reach }
func (r *larger) Sums() *spec.Sums { return &r.sums }

func (r *larger) Spec() spec.Spec {
	d := spec.Spec{
		Family: spec.Range, Grid: r.grid, Period: 1, Stirs: r.sums.Birth.Has(r.sums.Worth[0] * (r.totals.From + r.totals.To)),
		Neighbours: r.neighbours, Worth: r.sums.Worth, Keeps: r.keeps,
	}
	if r.grid == grid.Triangular {
		d.Lattice = grid.Chequered
	}
	return d
}

func (r *larger) Next(n *Neighbourhood) uint8 {
	state, down := n.At(0, 0), 1
	if r.grid == grid.Triangular && (n.X+n.Y)&1 != 0 {
		down = -1
	}
	sum := (r.weight(0, 0) - r.own) * r.sums.Worth[state]
	for _, near := range r.neighbours() {
		sum += near.Weight * r.sums.Worth[n.At(near.Dx, near.Dy*down)]
	}
	return decay(state, state == 0 && r.sums.Birth.Has(sum) || state == 1 && r.sums.Survival.Has(sum), r.States())
}

// Inverted returns a rule of two states with dead and alive swapped in the cells that it reads
// if now is 1, and in those that it makes if next is 1.
func (r *larger) Inverted(now, next uint8) Rule {
	other := *r
	s := &other.sums
	if now == 1 {
		s.Worth, s.Birth, s.Survival = []int{s.Worth[1], s.Worth[0]}, s.Survival, s.Birth
	}
	if most := slices.Max(s.Worth); next == 1 {
		possible := spec.Span{From: most * r.totals.From, To: most * r.totals.To}
		s.Birth, s.Survival = s.Birth.Others(possible), s.Survival.Others(possible)
	}
	return &other
}
