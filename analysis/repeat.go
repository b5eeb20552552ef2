package analysis

import (
	"context"
	"errors"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// repeating describes a pattern that from now on repeats as a whole, given a multiple
// of its period and how far it moves in that time.
func (s *study) repeating(multiple int64, shift point) Result {
	period := leastPeriod(multiple, func(n int64) bool { return s.repeats(s.now, n) })
	result := s.whole(s.earliest(s.first, s.generation, func(p pattern.Pattern) bool { return s.repeats(p, period) }), period)
	if result.Dx, result.Dy = shift.x/(multiple/period), shift.y/(multiple/period); shift != (point{}) {
		result.Kind = Spaceship
	}
	s.name(&result, s.now)
	return result
}

// whole returns the result for a pattern that repeats in place.
func (s *study) whole(since, period int64) Result {
	result := s.at(Oscillator, since)
	switch {
	case result.Population.Sign() == 0:
		result.Kind = Extinct
		return result
	case period == 1:
		result.Kind = StillLife
	}
	result.Period = period
	return result
}

// name adds the apgcode and objects of a pattern that has the result's period on the
// plane, as far as its size allows.
func (s *study) name(result *Result, p pattern.Pattern) {
	if result.Kind == Extinct {
		return
	}
	result.Apgcode = apgcode(nil, result.Population.Int64(), result.Period, result.Kind == Spaceship)
	size, _ := result.Population.Float64()
	if bounds := p.Bounds(); max(bounds.Width.BitLen(), bounds.Height.BitLen()) > farthestBits || size > mostKeptCells/32 {
		return
	}
	all := cellsOf(p)
	if size*float64(result.Period) > mostKeptCells {
		s.count(result, all, shortPeriod)
	} else if whole := s.cycleOf(all, result.Period); whole != nil {
		result.Apgcode, result.Objects = whole.apgcode(), s.census([]body{{all, whole}})
	}
}

// count adds the objects among cells, if they can be told apart.
func (s *study) count(result *Result, all cells, longest int64) {
	if bodies, ok := s.bodies(all, longest); ok {
		result.Objects = s.census(bodies)
	}
}

// repeats reports whether a pattern has the same shape n generations later.
func (l *lab) repeats(p pattern.Pattern, n int64) bool {
	_, _, ok := shiftBetween(p, p.Bounds(), l.after(p, n))
	return ok
}

// leastPeriod returns the least divisor of a period that is a period too.
func leastPeriod(period int64, isPeriod func(n int64) bool) int64 {
	for factor, rest := int64(2), period; rest > 1; factor++ {
		if factor > rest/factor {
			factor = rest
		}
		for dividing := true; rest%factor == 0; rest /= factor {
			if dividing = dividing && isPeriod(period/factor); dividing {
				period /= factor
			}
		}
	}
	return period
}

// onBoard follows a pattern on a bounded board, where all ends in a repeat.
func (s *study) onBoard() Result {
	s.options.Progress = s.progress
	u := s.start(s.first)
	s.options.Progress = nil
	var end universe.Stability
	if s.err == nil {
		end, s.err = u.UntilStable(s.ctx, uint64(s.limit))
	}
	if s.err != nil || end.Kind == universe.Unsettled {
		return Result{Kind: Unknown, Since: u.Generation(), Population: u.Population()}
	}
	result, board := s.whole(end.Since.Int64(), int64(end.Period)), s.options.Board
	if result.Kind == Extinct || result.Population.Int64() > mostKeptCells {
		return result
	}
	// Objects are what they are on the plane.
	all := unrolled(cellsOf(u), board)
	s.options.Board, s.options.Engine = rule.Board{}, universe.Auto
	if s.count(&result, all, min(result.Period, 8*shortPeriod)); result.Objects != nil && result.Period <= 8*shortPeriod {
		if whole := s.cycleOf(all, result.Period); whole != nil && whole.period == result.Period {
			result.Apgcode = whole.apgcode()
		}
	}
	return result
}

// unrolled moves the clusters that cross the joined edges of a torus into one piece.
func unrolled(all cells, board rule.Board) cells {
	if board.Topology != rule.Torus {
		return all
	}
	const reach, side = 2, 5
	left := map[point]bool{}
	for _, p := range all {
		left[p] = true
	}
	var placed []point
	for _, first := range all {
		next := len(placed)
		if left[first] {
			placed, left[first] = append(placed, first), false
		}
		for ; next < len(placed); next++ {
			for i := range int64(side * side) {
				p := placed[next].plus(point{i%side - reach, i/side - reach})
				if x, y, _ := board.Locate(p.x, p.y); left[point{x, y}] {
					placed, left[point{x, y}] = append(placed, p), false
				}
			}
		}
	}
	return sorted(placed)
}

// CheckPeriod says whether a pattern, as it is now, repeats after a number of
// generations, which HashLife makes quick even for hundreds of millions. If it does,
// the result has its least period. If not, the result's Kind is Unknown.
func CheckPeriod(ctx context.Context, p pattern.Pattern, period int64, o universe.Options) (Result, error) {
	const longest = 1e15 // so that finding its factors takes no time
	if period < 1 || period > longest {
		return Result{}, errors.New("a period must be from 1 to 10^15")
	}
	s, bounds := newStudy(ctx, p, Options{Options: o}), p.Bounds()
	s.options.Progress = o.Progress
	var shift point
	isPeriod := func(n int64) bool {
		dx, dy, ok := shiftBetween(p, bounds, s.after(p, n))
		if ok = ok && (!o.Board.Bounded() || dx.Sign() == 0 && dy.Sign() == 0); ok {
			shift = point{dx.Int64(), dy.Int64()}
		}
		return ok
	}
	result := s.at(Unknown, 0)
	if isPeriod(period) {
		result = s.whole(0, leastPeriod(period, isPeriod))
		if result.Dx, result.Dy = shift.x, shift.y; shift != (point{}) {
			result.Kind = Spaceship
		}
		if !o.Board.Bounded() {
			s.name(&result, s.first)
		}
	}
	return s.finish(result)
}
