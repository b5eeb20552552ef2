package analysis

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// An engine is the part of a growing pattern that repeats.
type engine struct {
	period int64 // a multiple of its own, and of that of what it leaves
	shift  point
	window box // holds it now
}

// growing tries to show that the pattern grows for ever. From the sample from on, the
// population at every lag-th has been a polynomial of a degree.
func (s *study) growing(degree int, lag, from int64) Result {
	const mostMultiple = 6 // the population can repeat sooner than the cells
	// Round a tube a stream of ships could not be told from a wake, and rows are no wake.
	engines := degree == 1 && s.options.Board.Topology == rule.Plane && !s.traits.Rows
	for multiple := int64(1); engines && multiple <= mostMultiple; multiple++ {
		if e, ok := s.engineOf(s.now, multiple*lag*stride); ok {
			if !s.lasts(degree, e.period, s.stillRuns(e)) {
				return Result{}
			}
			return s.describe(e)
		}
	}
	// One engine takes a while to show against its own smoke, so it is given time.
	const patience = 16
	period := lag * stride
	if engines && s.generation < min(from*stride+patience*period, s.limit-s.limit%stride) || !s.lasts(degree, period, s.stillSpreads(period)) {
		return Result{}
	}
	result := s.at(Growing, from*stride)
	result.Period = period
	return result
}

// engineOf looks for an engine with a period. With the spaceships taken away, what is
// left of a gun is the same a period later. What is left of a puffer differs only
// around its engine, and in the same way in the next period, further on.
func (s *study) engineOf(p pattern.Pattern, period int64) (engine, bool) {
	rest, change := s.change(p, period)
	if len(change) == 0 {
		return engine{period, point{}, rest.bounds()}, len(rest) > 0 && s.repeatsWithin(rest.bounds(), p, period)
	}
	_, next := s.change(s.after(p, period), period)
	shift, ok := s.shiftTo(change, next)
	return engine{period, shift, change.bounds()}, ok && shift != point{}
}

// repeatsWithin reports whether a window has the same cells, ships and all, n generations
// later. Without its ships a gun can look idle while they carry its signal.
func (s *study) repeatsWithin(window box, p pattern.Pattern, n int64) bool {
	return slices.Equal(s.cellsIn(p, window.rect()), s.cellsIn(s.after(p, n), window.rect()))
}

// change returns a pattern without its spaceships, and where that differs n generations later.
func (s *study) change(p pattern.Pattern, n int64) (rest, change cells) {
	rest, _ = s.withoutShips(s.cellsOf(p))
	later, _ := s.withoutShips(s.cellsOf(s.after(p, n)))
	return rest, rest.differences(later)
}

// stillRuns returns a test that an engine is as it is now, some periods later.
func (s *study) stillRuns(e engine) func(u *universe.Universe, periods int64) bool {
	now := s.cellsIn(s.now, e.window.rect())
	return func(u *universe.Universe, periods int64) bool {
		shift := e.shift.times(periods)
		return slices.Equal(s.cellsIn(u, e.window.moved(shift).rect()), now.moved(shift))
	}
}

// stillSpreads returns a test that, some periods later, the first cell along a side of
// the pattern has moved at a steady speed.
func (s *study) stillSpreads(period int64) func(u *universe.Universe, periods int64) bool {
	const depth, mostMultiple = 4, 12
	edges := func(p pattern.Pattern) (edges [4]cells) {
		x, y, w, h, _ := p.Bounds().Int64()
		for i, side := range [][4]int64{{x, y, depth, h}, {x + w - depth, y, depth, h}, {x, y, w, depth}, {x, y + h - depth, w, depth}} {
			edges[i] = s.cellsIn(p, pattern.NewRect(side[0], side[1], side[2], side[3]))
		}
		return edges
	}
	// The test is put only at multiples of 12 periods, in case the cells repeat
	// later than the population.
	now, next := edges(s.now), edges(s.after(s.now, mostMultiple*period))
	return func(u *universe.Universe, periods int64) bool {
		later := edges(u)
		for i := range now {
			if len(now[i]) > 0 && len(next[i]) > 0 && len(later[i]) > 0 {
				step := next[i][0].minus(now[i][0].point)
				if step != (point{}) && later[i][0].point == now[i][0].plus(step.times(periods/mostMultiple)) {
					return true
				}
			}
		}
		return false
	}
}

// lasts takes a copy of the pattern ever further ahead, which HashLife does quickly for
// regular growth, and checks each time that the population is exactly as foreseen and
// that the cells pass a test. It goes on until any two parts of the pattern that are
// closing in on each other, even by one cell in 64 generations, would have met.
// Where HashLife does not run, that is one cell in 4, and only linear growth is followed.
func (s *study) lasts(degree int, period int64, passes func(u *universe.Universe, periods int64) bool) bool {
	const firstJump = 12
	slowest, fastest := int64(64), universe.HashLife
	if _, err := universe.New(&pattern.Bitmap{}, universe.Options{Rule: s.options.Rule, Board: s.options.Board, Engine: fastest}); err != nil {
		if slowest, fastest = 4, universe.Auto; degree > 1 {
			return false
		}
	}
	_, _, width, height, _ := s.now.Bounds().Int64()
	horizon := slowest * (width + height + period)
	engine := s.options.Engine
	s.options.Engine = fastest
	u := s.start(s.now)
	s.options.Engine = engine
	p0, p1, p2 := u.Population(), s.step(u, period).Population(), s.step(u, period).Population()
	slope := new(big.Int).Sub(p1, p0)
	bend := new(big.Int).Sub(new(big.Int).Sub(p2, p1), slope)
	if degree == 1 && (slope.Sign() <= 0 || bend.Sign() != 0) || degree == 2 && bend.Sign() <= 0 {
		return false
	}
	for done, periods := int64(2), int64(firstJump); done < firstJump || done*period < horizon; done, periods = periods, 4*periods {
		foreseen := new(big.Int).Binomial(periods, 2)
		foreseen.Mul(foreseen, bend).Add(foreseen, p0).Add(foreseen, new(big.Int).Mul(slope, big.NewInt(periods)))
		if s.step(u, (periods-done)*period); s.err != nil || u.Population().Cmp(foreseen) != 0 || !passes(u, periods) {
			return false
		}
	}
	return true
}

// describe returns the result for a pattern whose engine runs for ever.
func (s *study) describe(e engine) Result {
	moves := e.shift != point{}
	runs := func(p pattern.Pattern, period int64) bool {
		if !moves {
			_, change := s.change(p, period)
			return len(change) == 0
		}
		// Over the longer period the wake cancels out, even if it does not repeat
		// with the engine.
		_, change := s.change(p, e.period)
		_, next := s.change(s.after(p, period), e.period)
		shift, ok := s.shiftTo(change, next)
		return ok && shift.times(e.period) == e.shift.times(period)
	}
	period := leastPeriod(e.period, func(n int64) bool { return (moves || s.repeatsWithin(e.window, s.now, n)) && runs(s.now, n) })
	since := s.lastingSince(func(p pattern.Pattern) bool { return runs(p, period) })
	result := s.at(Puffer, since)
	result.Period, result.Dx, result.Dy = period, e.shift.x/(e.period/period), e.shift.y/(e.period/period)
	if !moves {
		result.Kind = Gun
		result.Engine, result.Objects = s.gun(period)
	}
	return result
}

// lastingSince returns the generation from which something has held until now. It may
// have held before and lapsed, as when a glider strikes a gun, so it is sampled backwards.
func (s *study) lastingSince(holds func(p pattern.Pattern) bool) int64 {
	const samples = 12
	gap := s.generation/samples + 1
	var earlier []pattern.Pattern
	for u := s.start(s.first); int64(len(earlier))*gap < s.generation; s.step(u, gap) {
		earlier = append(earlier, s.dated(u.Snapshot(), u.Generation()))
	}
	for i, p := range slices.Backward(earlier) {
		if from := int64(i) * gap; !holds(p) {
			return from + s.earliest(p, min(gap, s.generation-from), func(p pattern.Pattern, _ int64) bool { return holds(p) })
		}
	}
	return 0
}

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
		signature = canonical(s.traits.Grid, s.turns(), phases...)
	}
	_, after := s.withoutShips(s.cellsOf(s.after(s.now, period)))
	had := map[string]int{}
	for _, ship := range s.census(before) {
		had[ship.Apgcode] = ship.Count
	}
	for _, ship := range s.census(after) {
		if ship.Count -= had[ship.Apgcode]; ship.Count > 0 {
			fired = append(fired, ship)
		}
	}
	return signature, fired
}
