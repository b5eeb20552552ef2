package analysis

import (
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// What a gun or a puffer makes, once growth.go has shown that it is one.

// gun returns the text that stands for a gun, and the ships that it adds in a period.
func (s *study) gun(period int64) (signature string, fired []Object) {
	u := s.start(s.now)
	rest, before := s.withoutShips(s.cellsOf(u))
	if int64(len(s.cellsOf(u)))*period <= mostKeptCells {
		phases := []cells{rest}
		for range period - 1 {
			rest, _ = s.withoutShips(s.cellsOf(s.step(u, 1)))
			phases = append(phases, rest)
		}
		signature = canonical(s.rule.Grid, s.rule.Symmetries(), phases...)
	}
	_, after := s.withoutShips(s.cellsOf(s.after(s.now, period)))
	return signature, gained(s.census(before), s.census(after))
}

// wake returns the objects that a puffer adds, and in how many generations: as few of its periods as make
// whole numbers. In the longer span the engine and its smoke come back as they were, so they cancel out.
// There are none unless they account for every cell that is added.
func (s *study) wake(period, span int64) (made []Object, every int64) {
	var counts [2][]Object
	unexplained := 0
	for i, p := range []pattern.Pattern{s.now, s.after(s.now, span)} {
		rest, bodies := s.withoutShips(s.cellsOf(p))
		standing := s.standingClear(rest, rule.Board{}, true)
		left := len(rest)
		for _, b := range standing {
			left -= len(b.cells)
		}
		counts[i], unexplained = s.census(append(bodies, standing...)), left-unexplained
	}
	made, times := gained(counts[0], counts[1]), span/period
	for _, object := range made {
		times = gcd(times, int64(object.Count))
	}
	for i := range made {
		made[i].Count /= int(times)
	}
	if unexplained != 0 || made == nil {
		return nil, 0
	}
	return made, span / times
}

// gained returns what a later census has more of, the commonest first.
func gained(before, after []Object) (more []Object) {
	had := Counts(before)
	for _, object := range after {
		if object.Count -= had[object.Apgcode]; object.Count > 0 {
			more = append(more, object)
		}
	}
	slices.SortFunc(more, Object.compare)
	return more
}
