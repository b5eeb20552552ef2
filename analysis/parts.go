package analysis

import (
	"slices"

	"github.com/petri-life/petri/rule"
)

// parts returns the objects in a cycle. Islands of cells that merely lie close
// together, like the blocks of a bi-block, count one by one.
func (l *lab) parts(c *cycle) []Object {
	if c.parts != nil {
		return c.parts
	}
	c.parts = []Object{c.object()}
	if c.phases == nil {
		return c.parts
	}
	islands := c.phases[0].clusters(1)
	groups := newPartition(len(islands))
	for len(islands) > 1 && l.err == nil && l.joinDependent(c, islands, groups) {
	}
	var parts []Object
	for _, part := range groups.collect(len(islands), func(i int) cells { return islands[i] }) {
		alone := l.cycleOf(part, c.period)
		if alone == nil { // the islands trade places, so they stay one object
			return c.parts
		}
		parts = append(parts, alone.object())
	}
	c.parts = parts
	return parts
}

func (c *cycle) object() Object {
	return Object{Apgcode: c.apgcode(), Count: 1, Period: c.period, Moves: c.moves()}
}

// joinDependent follows the groups of islands through a period, each cell labelled with
// the group that it came from. It joins the groups around any cell whose fate is not
// what it would be with each group alone, and reports whether it joined any.
func (l *lab) joinDependent(c *cycle, islands []cells, groups partition) (joined bool) {
	labels := map[point]int{}
	for i, island := range islands {
		for _, p := range island {
			labels[p] = i
		}
	}
	first := labels
	s := newSquare(l.options.Rule)
	for range c.period {
		if l.err = l.ctx.Err(); l.err != nil {
			return false
		}
		next, asked := map[point]int{}, map[point]bool{}
		for cell := range labels {
			for _, offset := range s.offsets {
				if p := cell.plus(offset); !asked[p] {
					asked[p] = true
					label, alive, entangled := s.fate(p, labels, groups)
					if joined = joined || entangled; alive {
						next[p] = label
					}
				}
			}
		}
		labels = next
	}
	for p, label := range labels { // a spark belongs to what makes it again
		joined = groups.join(label, first[p.minus(c.shift)]) || joined
	}
	return joined
}

// A square asks the rule about the cells around one.
type square struct {
	rule    rule.Rule
	offsets []point
	labels  []int // of each offset; -1 for a dead cell
	view    rule.Neighbourhood
}

func newSquare(r rule.Rule) *square {
	reach := int64(r.Reach())
	side := 2*reach + 1
	s := &square{rule: r, labels: make([]int, side*side)}
	s.view = rule.Neighbourhood{Cells: make([]uint8, side*side), Stride: int(side), Centre: int(side * side / 2)}
	for i := range side * side {
		s.offsets = append(s.offsets, point{i%side - reach, i/side - reach})
	}
	return s
}

// fate returns whether a cell is alive next and from which group. If it is not the
// work of one group alone, all those around it are joined.
func (s *square) fate(p point, labels map[point]int, groups partition) (label int, alive, joined bool) {
	var present []int
	for i, offset := range s.offsets {
		s.labels[i] = -1
		if label, ok := labels[p.plus(offset)]; ok {
			if s.labels[i] = groups.leader(label); !slices.Contains(present, s.labels[i]) {
				present = append(present, s.labels[i])
			}
		}
	}
	alive = s.next(func(label int) bool { return label >= 0 })
	label, makers := present[0], 0
	for _, group := range present {
		if s.next(func(label int) bool { return label == group }) {
			label, makers = group, makers+1
		}
	}
	if alive && makers == 1 || !alive && makers == 0 {
		return label, alive, false
	}
	for _, group := range present {
		groups.join(label, group)
	}
	return label, alive, true
}

func (s *square) next(counts func(label int) bool) bool {
	for i, label := range s.labels {
		if s.view.Cells[i] = 0; counts(label) {
			s.view.Cells[i] = 1
		}
	}
	return s.rule.Next(&s.view) != 0
}
