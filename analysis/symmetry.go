package analysis

import (
	"math/rand/v2"
	"slices"

	"github.com/petri-life/petri/rule"
)

// A turn is a rotation or reflection of a grid.
type turn func(point) point

func (c cells) turned(t turn) cells {
	turned := slices.Clone(c)
	for i := range turned {
		turned[i].point = t(turned[i].point)
	}
	return turned
}

// turnsOf returns the 8 or 12 turns of a grid, the first of which changes nothing.
func turnsOf(grid rule.Grid) (turns []turn) {
	order, rotate, reflect := 4, func(p point) point { return point{-p.y, p.x} }, func(p point) point { return point{p.y, p.x} }
	switch grid {
	case rule.Hexagonal:
		order, rotate = 6, func(p point) point { return point{p.x - p.y, p.x} }
	case rule.Triangular:
		order, rotate, reflect = 6, rotateTriangle, func(p point) point { return point{-p.x, p.y} }
	}
	for i := range 2 * order {
		turns = append(turns, func(p point) point {
			for range i / 2 {
				p = rotate(p)
			}
			if i%2 == 1 {
				p = reflect(p)
			}
			return p
		})
	}
	return turns
}

// rotateTriangle turns by 60 degrees about a corner. A triangle lies in three bands, one
// along each edge, whose numbers add up to 0 if it points down and otherwise to -1.
func rotateTriangle(p point) point {
	a, b, c := p.y, -((p.x + p.y + 1) >> 1), (p.x-p.y)>>1
	a, b, c = -b, -c, -1-a
	return point{c - b, a}
}

// touches reports whether, of the square around a cell, a place can be a neighbour on a grid.
func touches(grid rule.Grid, p, offset point) bool {
	switch grid {
	case rule.Hexagonal:
		return offset.x*offset.y >= 0
	case rule.Triangular:
		tip := 1 - 2*((p.x+p.y)&1)
		return offset.y == 0 || offset.y == -tip || offset.y == tip && offset.x*offset.x <= 1
	}
	return true
}

// symmetries returns the turns that leave a rule as it is. It asks about every 3x3 square
// of states 0 and 1, which settles all but tables, and about a fixed sample of others.
func symmetries(r rule.Rule) []turn {
	grid := rule.TraitsOf(r).Grid
	turns := turnsOf(grid)
	if _, ok := r.(rule.LifeLike); ok || grid == rule.Triangular { // these only count
		return turns
	}
	const squares, sampledCells = 1 << 9, 1 << 15
	s, turned, random := newSquare(r), rule.NewNeighbourhood(r), rand.New(rand.NewPCG(1, 1))
	exhaustive, sampled := squares, sampledCells/len(s.offsets)
	if r.Reach() > 1 {
		exhaustive = 0
	} else if r.States() == 2 {
		sampled = 0
	}
	for trial := range exhaustive + sampled {
		density := random.Float64()
		for i := range s.view.Cells {
			if s.view.Cells[i] = 0; trial < exhaustive {
				s.view.Cells[i] = uint8(trial >> i & 1)
			} else if random.Float64() < density {
				s.view.Cells[i] = uint8(1 + random.IntN(r.States()-1))
			}
		}
		fate := r.Next(s.view)
		turns = slices.DeleteFunc(turns, func(t turn) bool {
			for i, offset := range s.offsets {
				if touches(grid, point{}, offset) {
					to := t(offset)
					turned.Cells[turned.Centre+int(to.y)*turned.Stride+int(to.x)] = s.view.Cells[i]
				}
			}
			return r.Next(turned) != fate
		})
	}
	return turns
}

// turnsFor returns the turns in which an object may be spelt. A sample can miss a table's
// rare transitions, so there the turned object is run, and must do as the object does.
func (l *lab) turnsFor(phases []cells) []turn {
	if l.traits.States == nil || len(phases) == 0 {
		return l.turns()
	}
	return slices.DeleteFunc(slices.Clone(l.turns()), func(t turn) bool {
		u := l.start(l.pattern(phases[0].turned(t)))
		for i := range phases {
			if _, same := sorted(phases[(i+1)%len(phases)].turned(t)).shiftTo(l.cellsOf(l.step(u, 1))); !same {
				return l.err == nil
			}
		}
		return false
	})
}
