package analysis

import (
	"context"
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// NewShipWatcher returns a function that lists the spaceships which a small pattern on the plane gives off,
// whatever becomes of the rest. They are those of period 32 or less that are clear of other cells at
// generation 128, or sooner once there are 2,000 cells, and are still on their course 128 generations later.
// Like a sifter, the function remembers shapes and is not safe for concurrent use.
func NewShipWatcher(r rule.Rule) func(context.Context, pattern.Pattern) ([]Object, error) {
	return newSifter(r).shipsFrom
}

func (s *sifter) shipsFrom(ctx context.Context, p pattern.Pattern) ([]Object, error) {
	const wait, mostCells = 128, 2000
	l := s.ready(ctx)
	u := l.start(p)
	for t := 0; t < wait && u.Population().Int64() < mostCells; t += stride {
		l.step(u, stride)
	}
	var ships []body
	for _, group := range l.cellsOf(u).clusters(2 * l.reach()) {
		if found := l.smallCycle(group, shortPeriod); found != nil && found.moves() {
			ships = append(ships, body{cells: group, cycle: found})
		}
	}
	if len(ships) > 0 {
		l.step(u, wait)
	}
	var objects []Object
	for _, ship := range ships {
		foreseen := l.cellsAfter(ship, wait)
		if slices.Equal(l.cellsIn(u, foreseen.bounds().grow(l.reach()).rect()), foreseen) {
			objects = append(objects, l.parts(ship.cycle)...)
		}
	}
	if l.err != nil {
		return nil, l.err
	}
	return objects, nil
}
