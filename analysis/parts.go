package analysis

import (
	"slices"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/rule"
)

// longestReach is that of the rules under which islands are told apart, at a cost that
// grows with its fourth power.
const longestReach = 10

// parts returns the objects in a cycle. Islands of cells that merely lie close
// together, like the blocks of a bi-block, count one by one.
func (l *lab) parts(c *cycle) []Object {
	if c.parts != nil {
		return c.parts
	}
	for _, part := range l.separate(c) {
		c.parts = append(c.parts, l.object(part))
	}
	if c.parts == nil {
		c.parts = []Object{l.object(c)}
	}
	return c.parts
}

// separate returns nil for a cycle that cannot be taken apart.
func (l *lab) separate(c *cycle) (parts []*cycle) {
	if c.phases == nil || l.reach() > longestReach {
		return nil
	}
	islands := c.phases[0].clusters(1)
	if l.rule.Grid != grid.Square { // a square's corners would favour some directions
		islands = c.phases[0].clusters(0)
	}
	groups := newPartition(len(islands))
	for tangled := len(islands) > 1 && !l.independent(c, islands); tangled && l.err == nil; {
		tangled = l.joinDependent(c, islands, groups)
	}
	for _, part := range groups.collect(len(islands), func(i int) cells { return islands[i] }) {
		alone := l.cycleOf(part, c.period)
		if alone == nil { // the islands trade places, so they stay one object
			return nil
		}
		parts = append(parts, alone)
	}
	return parts
}

// independent reports whether a cycle is plainly that of each island alone, as most are.
func (l *lab) independent(c *cycle, islands []cells) bool {
	apart := make([]cells, c.period)
	for _, island := range islands {
		alone := l.cycleOf(island, c.period)
		if alone == nil || alone.moves() || alone.phases == nil || c.period%alone.period != 0 {
			return false
		}
		for t := range apart {
			apart[t] = append(apart[t], alone.phases[int64(t)%alone.period].moved(island[0].minus(alone.phases[0][0].point))...)
		}
	}
	return slices.EqualFunc(apart, c.phases, func(a, b cells) bool { return slices.Equal(sorted(a), b) })
}

func (l *lab) object(c *cycle) Object {
	return Object{Apgcode: l.apgcodeOf(c), Count: 1, Period: l.truePeriodOf(c), Moves: c.moves()}
}

// joinDependent follows the groups of islands through a period, each cell labelled with
// the group that it came from. It joins the groups around any cell whose fate is not
// what it would be with each group alone, and reports whether it joined any.
func (l *lab) joinDependent(c *cycle, islands []cells, groups partition) (joined bool) {
	labels := map[point]labelled{}
	for i, island := range islands {
		for _, p := range island {
			labels[p.point] = labelled{i, p.state}
		}
	}
	first := labels
	s := newSquare(l.rule)
	for t := range c.period {
		s.view.Generation = uint64(c.phases[t][0].beat)
		if l.err = l.ctx.Err(); l.err != nil {
			return false
		}
		next, asked := map[point]labelled{}, map[point]bool{}
		for cell := range labels {
			for _, offset := range s.offsets {
				if p := cell.plus(offset); !asked[p] {
					asked[p] = true
					born, entangled := s.fate(p, labels, groups)
					if joined = joined || entangled; born.state != 0 {
						next[p] = born
					}
				}
			}
		}
		labels = next
	}
	for p, last := range labels { // a spark belongs to what makes it again
		joined = groups.join(last.label, first[p.minus(c.shift)].label) || joined
	}
	return joined
}

// A labelled cell has a state, and the number of the island that it came from.
type labelled struct {
	label int
	state uint8
}

// A square asks the rule about the cells around one.
type square struct {
	rule    rule.Rule
	grid    grid.Grid
	offsets []point
	around  []labelled // at each offset
	view    *rule.Neighbourhood
}

func newSquare(r *compiled.Rule) *square {
	reach := int64(r.Reach())
	side := 2*reach + 1
	s := &square{rule: r.Step, grid: r.Grid, around: make([]labelled, side*side), view: rule.NewNeighbourhood(r)}
	for i := range side * side {
		s.offsets = append(s.offsets, point{i%side - reach, i/side - reach})
	}
	return s
}

// fate returns a cell's next state and from which group it comes. If it is not the
// work of one group alone, all those around it are joined.
func (s *square) fate(p point, labels map[point]labelled, groups partition) (next labelled, joined bool) {
	var present []int
	s.view.X, s.view.Y = p.x, p.y
	for i, offset := range s.offsets {
		s.around[i] = labelled{}
		if near, ok := labels[p.plus(offset)]; ok && touches(s.grid, p, offset) {
			near.label = groups.leader(near.label)
			if s.around[i] = near; !slices.Contains(present, near.label) {
				present = append(present, near.label)
			}
		}
	}
	if len(present) == 0 {
		return next, false
	}
	next = labelled{present[0], s.next(func(int) bool { return true })}
	makers, made := 0, uint8(0)
	for _, group := range present {
		if state := s.next(func(label int) bool { return label == group }); state != 0 {
			next.label, makers, made = group, makers+1, state
		}
	}
	if makers <= 1 && made == next.state {
		return next, false
	}
	for _, group := range present {
		groups.join(next.label, group)
	}
	return next, true
}

func (s *square) next(counts func(label int) bool) uint8 {
	for i, near := range s.around {
		if s.view.Cells[i] = 0; counts(near.label) {
			s.view.Cells[i] = near.state
		}
	}
	return s.rule.Next(s.view)
}

// touches reports whether, of the square around a cell, a place can be a neighbour on a grid.
func touches(g grid.Grid, p, offset point) bool {
	switch g {
	case grid.Hexagonal:
		return offset.x*offset.y >= 0
	case grid.Triangular:
		tip := 1 - 2*((p.x+p.y)&1)
		return offset.y == 0 || offset.y == -tip || offset.y == tip && offset.x*offset.x <= 1
	}
	return true
}
