package census

import (
	"context"
	"errors"
	"fmt"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// These limits decide what counts as growing or unsettled, so stored tallies depend on them.
const (
	round = tiles.RoundLength // generations between looks at a soup
	// A soup with so many cells counts as growing. None in Life comes near.
	mostCells = 20_000
	// After so many rounds, or failures to make out the objects, a soup is left to
	// analysis.Identify, which is slow but knows guns, puffers and long periods.
	mostRounds, mostFailures = 60_000 / round, 12
	identifyLimit            = 10_000 // generations
	soupMemory               = 1 << 30
)

// A searcher runs the soups of one search.
type searcher struct {
	search      Search
	options     universe.Options
	stepper     stepper
	sift        func(context.Context, pattern.Pattern) ([]analysis.Object, string, error)
	cells       []cell
	populations []int // after each round
}

// Counter returns a function that tallies the soups from one number up to but without another,
// or says why there can be no such search. The function remembers the objects that it has met,
// so it gets faster with use. It is not safe for concurrent use.
func (s Search) Counter() (func(ctx context.Context, from, to uint64) (*Tally, error), error) {
	searcher, err := newSearcher(s)
	if err != nil {
		return nil, err
	}
	return searcher.count, nil
}

func newSearcher(s Search) (*searcher, error) {
	s = s.settled()
	if err := s.validate(); err != nil {
		return nil, err
	}
	options := universe.Options{Rule: s.Rule, Threads: 1, Memory: soupMemory}
	d, err := newStepper(options)
	return &searcher{search: s, options: options, stepper: d, sift: analysis.NewSifter(s.Rule)}, err
}

func (s *searcher) count(ctx context.Context, from, to uint64) (*Tally, error) {
	t := new(Tally)
	for i := from; i < to; i++ {
		f, err := s.follow(ctx, i)
		if errors.As(err, new(*memory.LimitError)) {
			f, err = fate{growing: true}, nil
		}
		if err != nil {
			return nil, err
		}
		switch t.Soups++; {
		case f.growing:
			t.Growing = t.Growing.plus(Finding{1, i})
		case f.unsettled:
			t.Unsettled = t.Unsettled.plus(Finding{1, i})
		default:
			t.addLife(Life{i, f.generations})
			for _, object := range f.objects {
				t.addObject(object.Apgcode, Finding{uint64(object.Count), i})
			}
		}
	}
	return t, nil
}

// A fate is how a soup ends.
type fate struct {
	growing, unsettled bool
	generations        int64
	objects            []analysis.Object
}

// follow runs a soup. A population that repeats only suggests when to look: the verdict
// rests on the cells.
func (s *searcher) follow(ctx context.Context, i uint64) (fate, error) {
	f, err := s.run(ctx, i)
	if err != nil || !f.unsettled {
		return f, err
	}
	cells, err := s.stepper.Pattern()
	if err != nil {
		return f, err
	}
	result, err := analysis.Identify(ctx, cells, analysis.Options{Options: s.options, Limit: identifyLimit})
	if err != nil {
		return f, err
	}
	switch result.Kind {
	case outcome.Gun, outcome.Puffer, outcome.Growing:
		return fate{growing: true}, nil
	case outcome.Unknown:
		return fate{growing: result.Population.Int64() > mostCells, unsettled: true}, nil
	}
	if result.Since.Sign() > 0 {
		f.generations = int64(round*len(s.populations)) + result.Since.Int64()
	}
	return fate{generations: f.generations, objects: result.Objects, unsettled: result.Objects == nil && result.Kind != outcome.Extinct}, nil
}

// run is the quick part of follow.
func (s *searcher) run(ctx context.Context, i uint64) (f fate, err error) {
	s.cells, s.populations = s.search.appendSoup(s.cells[:0], i), s.populations[:0]
	if err := s.stepper.restart(s.cells); err != nil {
		return f, err
	}
	for nextLook, failures := 0, 0; len(s.populations) < mostRounds && failures < mostFailures; {
		population, err := s.stepper.Round(ctx)
		if err != nil || population > mostCells {
			return fate{growing: true}, err
		}
		if s.populations = append(s.populations, population); len(s.populations) < nextLook {
			continue
		}
		since, repeats := repeatsSince(s.populations)
		if !repeats && population > 0 {
			continue
		}
		f.generations = int64(round * (since + 1))
		cells, err := s.stepper.Pattern()
		if err != nil {
			return f, err
		}
		var verdict string
		if f.objects, verdict, err = s.sift(ctx, cells); err != nil || verdict == outcome.Ash {
			return f, err
		}
		if verdict == outcome.Unknown {
			failures++
		}
		// An odd number of rounds on, a long oscillator is in another phase.
		nextLook = len(s.populations) + (len(s.populations)-since)/2 | 1
	}
	f.unsettled = true
	return f, nil
}

// repeatsSince reports whether the latest values repeat, and from which index. A constant is
// looked for every time, and a longer cycle now and then.
func repeatsSince(values []int) (since int, ok bool) {
	const leastRun, longestLag = 3, 15
	last, lags := len(values)-1, 1
	if len(values)%4 == 0 {
		lags = longestLag
	}
	for lag := 1; lag <= lags; lag++ {
		i := last
		for i >= lag && values[i] == values[i-lag] {
			i--
		}
		if last-i >= leastRun+lag-1 {
			return i + 1 - lag, true
		}
	}
	return last, false
}

// Check returns an error if there can be no such search, or if over half of its first sixteen
// soups do not settle. In that case it also gives the number of one of those.
func (s Search) Check(ctx context.Context) (wildSoup *uint64, err error) {
	const sample = 16
	searcher, err := newSearcher(s)
	if err != nil {
		return nil, err
	}
	wild := 0
	for i := range sample {
		f, err := searcher.run(ctx, uint64(i))
		if err != nil {
			return nil, err
		}
		if f.growing || f.unsettled && f.generations == 0 {
			wild++
		}
		if wild > sample/2 {
			return new(uint64(i)), fmt.Errorf("the rule %.60v is explosive: %d of the first %d soups grew past %d cells or were still active after %d generations, "+
				"so there is no ash to count", searcher.search.Rule, wild, i+1, mostCells, mostRounds*round)
		}
	}
	return nil, nil
}
