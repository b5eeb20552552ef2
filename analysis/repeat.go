package analysis

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A budgeted universe is stepped and copied within a lab's memory.
type budgeted struct {
	*universe.Universe
	lab *lab
}

func (u budgeted) Snapshot() pattern.Pattern { return u.lab.snapshot(u.Universe) }

func (u budgeted) Step(_ context.Context, n uint64) error {
	u.lab.step(u.Universe, int64(n))
	return u.lab.err
}

// runs returns how package repeat runs patterns in the lab.
func (l *lab) runs() repeat.Flat {
	return repeat.Flat{Rule: l.rule, New: func(cells pattern.Pattern, generation *big.Int) (repeat.Universe, error) {
		return budgeted{l.start(dated{cells, generation}), l}, l.err
	}}
}

func (l *lab) runFrom(p pattern.Pattern) *repeat.FlatRun {
	return l.runs().At(p, big.NewInt(l.beatOf(p)))
}

// measure returns the cycle of a pattern that has the same shape some generations later.
func (l *lab) measure(p pattern.Pattern, generations int64) repeat.Cycle {
	c, _ := repeat.Measure(l.ctx, l.runFrom(p), generations) // any error is the lab's own
	return c
}

// repeating describes a pattern that is in a cycle by now.
func (s *study) repeating(c repeat.Cycle) Result {
	since, start, err := repeat.Since(s.ctx, s.runFrom(s.first), c, 0, s.generation)
	if err != nil {
		return Result{Kind: outcome.Unknown}
	}
	result := s.whole(start.(*repeat.FlatRun), since, c)
	s.name(&result, s.now, c.Full)
	return result
}

// whole returns the result for a cycle that begins in a generation, at which a run is.
func (s *study) whole(start *repeat.FlatRun, since int64, c repeat.Cycle) Result {
	population := s.rule.Living(start.Cells, start.Generation()).Population()
	return Result{Kind: c.Kind, Since: big.NewInt(since), Population: population, Period: c.Period, Dx: c.Move[0], Dy: c.Move[1]}
}

// name adds the apgcode and objects of a pattern that repeats, with its rule, after a
// period, as far as its size allows.
func (s *study) name(result *Result, p pattern.Pattern, period int64) {
	if result.Kind == outcome.Extinct {
		return
	}
	if s.options.Board.Topology != rule.Plane {
		s.nameAsOnPlane(result, p, period)
		return
	}
	result.Apgcode = apgcode("", result.Population, result.Period, result.Kind == outcome.Spaceship)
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

// CheckPeriod says whether a pattern, as it is now, repeats after a number of
// generations, which HashLife makes quick even for hundreds of millions. If it does,
// the result has its least period. If not, the result's Kind is "unknown".
func CheckPeriod(ctx context.Context, p pattern.Pattern, period int64, o universe.Options) (Result, error) {
	const longest = 1e15 // so that finding its factors takes no time
	if period < 1 || period > longest {
		return Result{}, message.New("a period must be from 1 to 10^15")
	}
	s := newStudy(ctx, p, Options{Options: o})
	s.options.Progress = o.Progress
	result := s.at(outcome.Unknown, 0)
	spaceRepeats := period%2 == 0 || s.rule.Background != compiled.Blinking || o.Board.Bounded()
	if c := s.measure(s.first, period); c.Kind != outcome.Unknown && spaceRepeats {
		if result = s.whole(s.runFrom(s.first), 0, c); !o.Board.Bounded() {
			s.name(&result, s.first, c.Full)
		}
	}
	return s.finish(result)
}
