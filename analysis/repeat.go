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
	result := s.whole(s.after(s.first, since), since, period, point{shift.x / (multiple / period), shift.y / (multiple / period)})
	s.name(&result, s.now, period)
	return result
}

// whole returns the result for a pattern that repeats from a generation, at which u is.
// The period is the least after which both the pattern and the rule are the same.
func (s *study) whole(u *universe.Universe, since, period int64, shift point) Result {
	result := Result{Kind: Oscillator, Since: big.NewInt(since), Population: u.Living().Population()}
	result.Period, shift = s.truePeriod(u, period, shift)
	switch result.Dx, result.Dy = shift.x, shift.y; {
	case result.Population.Sign() == 0 && (result.Period == 1 || s.spaceBlinks()):
		result.Kind, result.Period = Extinct, 0
	case shift != point{}:
		result.Kind = Spaceship
	case result.Period == 1:
		result.Kind = StillLife
	}
	return result
}

// name adds the apgcode and objects of a pattern that repeats, with its rule, after a
// period, as far as its size allows.
func (s *study) name(result *Result, p pattern.Pattern, period int64) {
	if result.Kind == Extinct {
		return
	}
	if s.options.Board.Topology != rule.Plane {
		s.nameAsOnPlane(result, p, period)
		return
	}
	result.Apgcode = apgcode("", result.Population, result.Period, result.Kind == Spaceship)
	if !canList(p) || !s.budget.fits(p.Population().Int64()*listedBytes) {
		return
	}
	all := s.cellsOf(p)
	if size := float64(len(all)); size > mostKeptCells/32 || size*float64(period) > mostKeptCells {
		s.count(result, all, min(period, 8*shortPeriod))
	} else if whole := s.cycleOf(all, period); whole != nil {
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
	result, multiple := s.at(Unknown, 0), period
	repeats := isPeriod(multiple)
	if !repeats && s.mayHalve(2*period, point{}) {
		multiple *= 2
		repeats = isPeriod(multiple)
	}
	if repeats {
		least := leastPeriod(multiple, isPeriod)
		if found := s.whole(s.start(s.first), 0, least, shift); found.Kind == Extinct || period%found.Period == 0 {
			if result = found; !o.Board.Bounded() {
				s.name(&result, s.first, least)
			}
		}
	}
	return s.finish(result)
}
