package analysis

import (
	"slices"

	"github.com/petri-life/petri/pattern"
)

// A small object has so many cells at most, and no gap that its cells cannot reach across.
const largestSmall = 300

// smallCycle returns the cycle of a cluster that is a small object, or nil.
func (l *lab) smallCycle(group cells, longest int64) *cycle {
	if len(group) > largestSmall {
		return nil
	}
	if found := l.cycleOf(group, longest); found != nil && found.period <= longest { // it may be known from a longer look
		return found
	}
	return nil
}

// withoutShips returns the cells that are not in spaceships, and those ships. It knows
// the small ones of short periods, and those that have been learnt.
func (l *lab) withoutShips(all cells) (rest cells, ships []body) {
	all, ships = l.withoutLearnt(all)
	var sift func(c cells, reach int64)
	sift = func(c cells, reach int64) {
		for _, group := range c.clusters(reach) {
			switch found := l.smallCycle(group, shortPeriod/2); {
			case found != nil && found.moves():
				ships = append(ships, body{cells: group, cycle: found})
			case found == nil && reach > l.reach(): // in a dense stream the gliders all but touch
				sift(group, l.reach())
			default:
				rest = append(rest, group...)
			}
		}
	}
	sift(all, 2*l.reach())
	return sorted(rest), ships
}

// A fleet is the spaceships that have been learnt: each phase of each, under the key of
// its first island. The largest come first.
type fleet map[string][]body

func (l *lab) islandKey(island cells) string {
	return string(island.key(nil, l.homeward(island[0].point)))
}

// learn adds the spaceships in a cycle to the fleet.
func (l *lab) learn(c *cycle) {
	if c == nil || !c.moves() {
		return
	}
	parts := l.separate(c)
	if parts == nil {
		parts = []*cycle{c}
	}
	for _, ship := range parts {
		for t, phase := range ship.phases {
			key := l.islandKey(phase.clusters(1)[0])
			if slices.ContainsFunc(l.fleet[key], func(b body) bool { _, same := l.shiftTo(b.cells, phase); return same }) {
				break
			}
			l.fleet[key] = append(l.fleet[key], body{phase, ship, int64(t)})
			slices.SortStableFunc(l.fleet[key], func(a, b body) int { return len(b.cells) - len(a.cells) })
		}
	}
}

// withoutLearnt takes out the ships of the fleet, wherever whole islands make one up.
func (l *lab) withoutLearnt(all cells) (rest cells, ships []body) {
	if len(l.fleet) == 0 {
		return all, nil
	}
	islands := all.clusters(1)
	free := make(map[cell]int, len(all)) // the island of each cell that no ship has taken
	for i, island := range islands {
		for _, c := range island {
			free[c] = i
		}
	}
	fits := func(ship cells, by point) bool {
		touched, size := map[int]bool{}, 0
		for _, c := range ship {
			i, ok := free[c.moved(by)]
			if !ok {
				return false
			}
			if !touched[i] {
				touched[i], size = true, size+len(islands[i])
			}
		}
		return size == len(ship)
	}
	for _, island := range islands {
		for _, known := range l.fleet[l.islandKey(island)] {
			if by := island[0].minus(known.cells[0].point); fits(known.cells, by) {
				ship := body{known.cells.moved(by), known.cycle, known.phase}
				for _, c := range ship.cells {
					delete(free, c)
				}
				ships = append(ships, ship)
				break
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(c cell) bool { _, ok := free[c]; return !ok }), ships
}

// Only ships of this period and size at most are learnt.
const longestLearnt, largestLearnt = 256, 4000

// learnLeaders learns the ships at the heads of a gun's streams, however close the next
// ones follow. They are all that a pattern gains in a period, and it loses no cell near them.
func (l *lab) learnLeaders(p pattern.Pattern, period int64) {
	const apart = 64
	now, later := l.cellsOf(p), l.cellsOf(l.after(p, period))
	for _, group := range now.differences(later).clusters(apart) {
		if len(group) > largestLearnt || slices.ContainsFunc(group, now.has) {
			continue
		}
		if whole := l.cycleOf(group, longestLearnt); whole != nil {
			l.learn(whole)
		} else if bodies, ok := l.bodies(group, longestLearnt); ok { // streams that have not yet parted
			for _, b := range bodies {
				l.learn(b.cycle)
			}
		}
	}
}

// strangers returns how many clusters of a pattern are neither ships nor small objects, or
// do not go on as they would alone.
func (l *lab) strangers(p pattern.Pattern) (count int) {
	const wait = 7 // so that what stands is not taken for the next ship of a stream
	rest, _ := l.withoutShips(l.cellsOf(p))
	later := l.cellsOf(l.after(p, wait))
	for _, group := range rest.clusters(2 * l.reach()) {
		b := body{cells: group, cycle: l.smallCycle(group, shortPeriod)}
		if b.cycle == nil || b.moves() || slices.ContainsFunc(l.cellsAfter(b, wait), func(c cell) bool { return !later.has(c) }) {
			count++
		}
	}
	return count
}

// learnAll takes a pattern apart into machines, learns those that are ships, and returns how
// many have no cycle. A machine is the cells that come near enough to affect each other, or
// whose parents or children do, in the generations around. ok is false if that would take too long.
func (l *lab) learnAll(p pattern.Pattern) (restless int, ok bool) {
	const span, mostCells = 256, 1 << 17
	u := l.start(p)
	var (
		machines        partition // of the clusters of every generation
		parents, middle []cells
		firstOfMiddle   int
	)
	for t := 0; t <= span && l.err == nil; t++ {
		all := l.cellsOf(u)
		if len(all) > mostCells {
			return 0, false
		}
		l.afford(int64(cap(machines)) * 16) // twice over, as it grows
		groups, first := all.clusters(2*l.reach()), len(machines)
		for i := range groups {
			machines = append(machines, first+i)
		}
		joinToParents(machines, parents, groups, l.reach())
		if parents = groups; t == span/2 {
			middle, firstOfMiddle = groups, first
		}
		l.step(u, 1)
	}
	if l.err != nil {
		return 0, false
	}
	together, seen := newPartition(len(middle)), map[int]int{}
	for i := range middle {
		leader := machines.leader(firstOfMiddle + i)
		if j, ok := seen[leader]; ok {
			together.join(i, j)
		}
		seen[leader] = i
	}
	for _, machine := range together.collect(len(middle), func(i int) cells { return middle[i] }) {
		var found *cycle
		if len(machine) <= largestLearnt {
			found = l.cycleOf(machine, longestLearnt)
		}
		if l.learn(found); found == nil {
			restless++
		}
	}
	return restless, true
}

// joinToParents joins the clusters of two generations, which are the last in a partition,
// wherever one has a cell within reach of the other's.
func joinToParents(machines partition, parents, children []cells, reach int64) {
	type numbered struct {
		cell
		cluster int
	}
	var both []numbered
	for i, group := range slices.Concat(parents, children) {
		for _, c := range group {
			both = append(both, numbered{c, len(machines) - len(parents) - len(children) + i})
		}
	}
	slices.SortFunc(both, func(a, b numbered) int { return readingOrder(a.cell, b.cell) })
	places := make(cells, len(both))
	for i, c := range both {
		places[i] = c.cell
	}
	places.eachNearPair(reach, func(i, j int) { machines.join(both[i].cluster, both[j].cluster) })
}
