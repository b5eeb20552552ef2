package analysis

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/repeat"
)

// A cycle is what a group of cells does when it is alone, if it comes back to its shape.
type cycle struct {
	period      int64
	shift       point
	hull        box     // holds it throughout a period, seen from its first cell at the start
	populations []int64 // in each phase
	phases      []cells // nil if there would be too many cells to keep
	parts       []Object
	code        string // its apgcode, once that is asked for
}

func (c *cycle) moves() bool { return c.shift != point{} }

// sameVelocity reports whether two objects keep their distance.
func (c *cycle) sameVelocity(d *cycle) bool {
	return c.shift.times(d.period) == d.shift.times(c.period)
}

func (l *lab) apgcodeOf(c *cycle) string {
	if c.code == "" {
		c.code = apgcode(canonical(l.rule.Grid, l.rule.Symmetries(), c.phases...), big.NewInt(c.populations[0]), l.truePeriodOf(c), c.moves())
	}
	return c.code
}

// A body is cells in their place, with their cycle if they have one.
type body struct {
	cells cells
	*cycle
	phase int64 // of the cycle; 0 but in a ship of the fleet
}

// cellsAfter returns a body's cells n generations later, or earlier if n is negative.
func (l *lab) cellsAfter(b body, n int64) cells {
	n += b.phase
	phase := (n%b.period + b.period) % b.period
	shift := b.shift.times((n - phase) / b.period)
	if b.phases == nil {
		return l.cellsOf(l.after(l.pattern(b.cells), phase)).moved(shift)
	}
	return b.phases[phase].moved(shift.plus(b.cells[0].minus(b.phases[b.phase][0].point)))
}

// mostKeptCells limits the cells in all the phases of an object that is taken apart and named.
const mostKeptCells = 1 << 21

// cycleOf returns the cycle of some cells, or nil if they do not come back to their
// shape within longest generations.
//
// It does not ask package repeat, whose runs are universes that keep no phases. A census calls
// this for every cluster of every soup, so it steps short lists of cells, and keeps each phase
// for naming the object and placing it later.
func (l *lab) cycleOf(c cells, longest int64) *cycle {
	const phaseBytes = 64 // beside its cells
	if len(c) == 0 {
		return nil
	}
	home := l.homeward(c[0].point)
	spelt := c.key(make([]byte, 0, 128), home)
	if known := l.cycles[string(spelt)]; known != nil || l.tried[string(spelt)] >= longest {
		return known
	}
	key := string(spelt)
	first := c.moved(home)
	found, kept := &cycle{hull: first.bounds()}, 0
	// No object grows this much and shrinks again, and an explosion is slow to follow.
	for phase := first; len(phase) > 0 && len(phase) < 16*len(c)+256 && found.period < longest && l.err == nil; {
		found.period++
		found.hull, found.populations = found.hull.union(phase.bounds()), append(found.populations, int64(len(phase)))
		if found.phases, kept = append(found.phases, phase), kept+len(phase); kept > mostKeptCells {
			found.phases = nil
		} else if kept*cellBytes > uncounted/4 {
			l.afford(int64(kept) * cellBytes)
		}
		phase = l.next(phase)
		if shift, ok := l.shiftTo(first, phase); ok && l.err == nil {
			l.remember(int64(len(key)+min(kept, mostKeptCells)*cellBytes) + found.period*phaseBytes)
			found.shift, found.hull, l.cycles[key] = shift, found.hull.moved(first[0].times(-1)), found
			return found
		}
	}
	l.remember(int64(len(key)) + phaseBytes)
	l.tried[key] = longest
	return nil
}

// shortPeriod covers all common objects.
const shortPeriod = 32

// bodies takes cells apart into groups that each have a cycle, or returns false. A
// cluster that has none alone may be part of an object with gaps, such as a shuttle,
// so it takes in its neighbours from ever further away.
func (l *lab) bodies(all cells, longest int64) ([]body, bool) {
	const furthest = 64
	groups := all.clusters(2 * l.reach())
	for reach := int64(4); l.err == nil; reach *= 2 {
		patience := min(longest, reach*reach*shortPeriod/16)
		if reach > furthest {
			patience = longest
		}
		found := make([]body, len(groups))
		merged, complete := newPartition(len(groups)), true
		for i, group := range groups {
			if found[i] = (body{cells: group, cycle: l.cycleOf(group, patience)}); found[i].cycle != nil {
				continue
			}
			complete = false
			around := group.bounds().grow(reach)
			for j, other := range groups {
				if around.overlaps(other.bounds()) {
					merged.join(i, j)
				}
			}
		}
		if complete || reach > furthest {
			return found, complete
		}
		groups = merged.collect(len(groups), func(i int) cells { return groups[i] })
	}
	return nil, false
}

// census counts the objects that bodies are made of, the commonest first.
func (l *lab) census(bodies []body) (objects []Object) {
	index := map[string]int{}
	for _, b := range bodies {
		for _, part := range l.parts(b.cycle) {
			if _, ok := index[part.Apgcode]; !ok {
				index[part.Apgcode], objects = len(objects), append(objects, part)
				objects[len(objects)-1].Count = 0
			}
			objects[index[part.Apgcode]].Count += part.Count
		}
	}
	slices.SortFunc(objects, Object.compare)
	return objects
}

// truePeriodOf returns the least period of the true cells of an object. Under a rule that
// alternates they may repeat in half of its cycle, as a block does that neither step changes.
func (l *lab) truePeriodOf(c *cycle) int64 {
	if l.beats() != 2 || l.rule.Background == compiled.Blinking || c.phases == nil {
		return c.period
	}
	full := repeat.Cycle{Period: c.period, Move: repeat.Move{c.shift.x, c.shift.y}, Full: c.period}
	return full.Halved(func(t int64, by repeat.Move) bool {
		shift := point{by[0], by[1]}
		return slices.EqualFunc(c.phases[t], c.phases[t+c.period/2], func(a, b cell) bool { return a.plus(shift) == b.point && a.state == b.state })
	}).Period
}
