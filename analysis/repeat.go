package analysis

import (
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// repeating describes a pattern that from now on repeats as a whole, given a multiple
// of its period and how far it moves in that time.
func (s *study) repeating(multiple int64, shift point) Result {
	period := leastPeriod(multiple, func(n int64) bool { return s.repeats(s.now, n) })
	since := s.earliest(s.first, s.generation, func(p pattern.Pattern, _ int64) bool { return s.repeats(p, period) })
	result := s.whole(s.after(s.first, since), since, period)
	if result.Dx, result.Dy = shift.x/(multiple/period), shift.y/(multiple/period); shift != (point{}) {
		result.Kind = Spaceship
	}
	s.name(&result, s.now)
	return result
}

// whole returns the result for a pattern that repeats in place from a generation, at which u is.
func (s *study) whole(u *universe.Universe, since, period int64) Result {
	result := Result{Kind: Oscillator, Since: big.NewInt(since), Population: u.Living().Population()}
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
	if s.options.Board.Topology != rule.Plane {
		s.nameAsOnPlane(result, p, result.Period)
		return
	}
	result.Apgcode = apgcode("", result.Population, result.Period, result.Kind == Spaceship)
	if !canList(p) || !s.budget.fits(p.Population().Int64()*listedBytes) {
		return
	}
	all := s.cellsOf(p)
	if size := float64(len(all)); size > mostKeptCells/32 || size*float64(result.Period) > mostKeptCells {
		s.count(result, all, min(result.Period, 8*shortPeriod))
	} else if whole := s.cycleOf(all, result.Period); whole != nil {
		result.Apgcode, result.Objects = s.apgcodeOf(whole), s.census([]body{{cells: all, cycle: whole}})
	}
}

// count adds the objects among cells, if they can be told apart.
func (l *lab) count(result *Result, all cells, longest int64) {
	if bodies, ok := l.bodies(all, longest); ok {
		result.Objects = l.census(bodies)
	}
}

// repeats reports whether a pattern has the same shape n generations later.
func (l *lab) repeats(p pattern.Pattern, n int64) bool {
	_, ok := l.shiftAfter(p, n)
	return ok
}

// shiftAfter returns how far a pattern moves in n generations, if it repeats.
func (l *lab) shiftAfter(p pattern.Pattern, n int64) (point, bool) {
	if n%l.beats() != 0 {
		return point{}, false
	}
	dx, dy, ok := shiftBetween(p, p.Bounds(), l.after(p, n))
	shift := point{dx.Int64(), dy.Int64()}
	return shift, ok && l.allows(shift)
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

// CheckPeriod says whether a pattern, as it is now, repeats after a number of
// generations, which HashLife makes quick even for hundreds of millions. If it does,
// the result has its least period. If not, the result's Kind is Unknown.
func CheckPeriod(ctx context.Context, p pattern.Pattern, period int64, o universe.Options) (Result, error) {
	const longest = 1e15 // so that finding its factors takes no time
	if period < 1 || period > longest {
		return Result{}, errors.New("a period must be from 1 to 10^15")
	}
	s := newStudy(ctx, p, Options{Options: o})
	s.options.Progress = o.Progress
	var shift point
	isPeriod := func(n int64) bool {
		moved, ok := s.shiftAfter(s.first, n)
		if ok {
			shift = moved
		}
		return ok
	}
	result := s.at(Unknown, 0)
	if isPeriod(period) {
		result = s.whole(s.start(s.first), 0, leastPeriod(period, isPeriod))
		if result.Dx, result.Dy = shift.x, shift.y; shift != (point{}) {
			result.Kind = Spaceship
		}
		if !o.Board.Bounded() {
			s.name(&result, s.first)
		}
	}
	return s.finish(result)
}
