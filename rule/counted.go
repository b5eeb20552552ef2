package rule

import (
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
)

type offset struct{ dx, dy int }

func (o offset) turned(t grid.Turn) offset {
	x, y := t.Apply(int64(o.dx), int64(o.dy))
	return offset{int(x), int(y)}
}

// A shape is the neighbours that a cell counts. On the triangular grid they are those
// of a cell that points down, and one that points up has them upside down.
type shape struct {
	suffix     string
	grid       grid.Grid
	neighbours []offset // in reading order
}

// drawn returns the places of the letter n in rows whose middle is the cell.
func drawn(rows ...string) (offsets []offset) {
	for _, n := range spec.Drawn(rows...) {
		offsets = append(offsets, offset{n.Dx, n.Dy})
	}
	return offsets
}

func neighboursAt(offsets []offset) func() []spec.Neighbour {
	return func() (neighbours []spec.Neighbour) {
		for _, o := range offsets {
			if o != (offset{}) {
				neighbours = append(neighbours, spec.Neighbour{Dx: o.dx, Dy: o.dy, Weight: 1})
			}
		}
		return neighbours
	}
}

// describe returns the Spec of a two-state rule on a shape.
func (s *shape) describe(b0 bool) spec.Spec {
	d := spec.Spec{Family: spec.TwoState, Grid: s.grid, Period: 1, Stirs: b0, Neighbours: neighboursAt(s.neighbours)}
	if s.grid == grid.Triangular {
		d.Lattice = grid.Chequered
	}
	return d
}

var (
	moore      = shape{"", grid.Square, drawn("nnn", "n.n", "nnn")}
	vonNeumann = shape{"V", grid.Square, drawn(" n ", "n.n", " n ")}
	hexagon    = shape{"H", grid.Hexagonal, drawn("nn ", "n.n", " nn")}

	shapes = []*shape{
		&vonNeumann,
		{"L", grid.Triangular, drawn("nnnnn", "nn.nn", " nnn ")},
		{"LE", grid.Triangular, drawn("  n  ", " n.n ", "     ")},
		{"LV", grid.Triangular, drawn("nn nn", "n . n", " nnn ")},
	}
)

// A counted rule is like a Life-like one, with other neighbours.
type counted struct {
	counts LifeLike
	*shape
}

func parseCounted(birth, survival, suffix string) (twoState, error) {
	r := counted{shape: shapes[slices.IndexFunc(shapes, func(s *shape) bool { return s.suffix == suffix })]}
	var err error
	if r.counts.Birth, err = r.parseCounts(birth); err != nil {
		return nil, err
	}
	r.counts.Survival, err = r.parseCounts(survival)
	return r, err
}

func (s *shape) parseCounts(digits string) (counts Counts, err error) {
	for _, digit := range strings.ToUpper(digits) {
		switch n := strings.IndexRune(countDigits, digit); {
		case n < 0:
			return 0, message.Errorf("letters go only with the eight neighbours of a square and the six of a hexagon; with %s give counts alone", s.suffix)
		case n > len(s.neighbours):
			return 0, message.Errorf("a cell has %d neighbours, so the count %c cannot occur", len(s.neighbours), digit)
		default:
			counts |= 1 << n
		}
	}
	return counts, nil
}

func (r counted) String() string              { return birthAndSurvival(r) }
func (r counted) States() int                 { return 2 }
func (r counted) Next(n *Neighbourhood) uint8 { return oneIf(r.fires(n, 1)) }
func (r counted) Circuit() *circuit.Circuit   { return circuitOf(r) }

func (r counted) Reach() int { return max(1, -r.neighbours[0].dx) }

func (r counted) halves() (birth, survival, suffix string) {
	return r.counts.Birth.String(), r.counts.Survival.String(), r.suffix
}

func (r counted) Spec() spec.Spec {
	d := r.describe(r.counts.Birth.Has(0))
	d.Keeps = spec.KeepsAll
	return d
}

func (s *shape) count(n *Neighbourhood, most uint8) (count int) {
	down := 1
	if s.grid == grid.Triangular && (n.X+n.Y)&1 != 0 {
		down = -1
	}
	for _, o := range s.neighbours {
		count += live(n.At(o.dx, o.dy*down), most)
	}
	return count
}

func (r counted) fires(n *Neighbourhood, most uint8) bool {
	count := r.count(n, most)
	if live(n.At(0, 0), most) != 0 {
		return r.counts.Survival.Has(count)
	}
	return r.counts.Birth.Has(count)
}

func (r counted) wire(b *circuit.Builder, alive func(dx, dy int) circuit.Wire) circuit.Wire {
	var neighbours []circuit.Wire
	for _, o := range r.neighbours {
		w := alive(o.dx, o.dy)
		if r.grid == grid.Triangular && !slices.Contains(r.neighbours, offset{o.dx, -o.dy}) {
			w = b.Select(b.Xor(b.Odd(circuit.OddColumn), b.Odd(circuit.OddRow)), alive(o.dx, -o.dy), w)
		}
		neighbours = append(neighbours, w)
	}
	count, limit := b.Count(neighbours), len(neighbours)+1
	return b.Select(alive(0, 0), b.Test(count, limit, r.counts.Survival.Has), b.Test(count, limit, r.counts.Birth.Has))
}
