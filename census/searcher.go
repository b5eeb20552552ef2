package census

import (
	"context"
	"errors"
	"fmt"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/memory"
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

// A Searcher runs the soups of one search. It remembers the objects that it has met, so
// it gets faster with use. It is not safe for concurrent use.
type Searcher struct {
	search      Search
	options     universe.Options
	stepper     stepper
	sifter      *analysis.Sifter
	cells       []cell
	populations []int // after each round
}

// NewSearcher returns a searcher, or says why there can be no such search.
func NewSearcher(s Search) (*Searcher, error) {
	s = s.settled()
	if err := s.validate(); err != nil {
		return nil, err
	}
	options := universe.Options{Rule: s.Rule, Threads: 1, Memory: soupMemory}
	d, err := newStepper(options)
	return &Searcher{search: s, options: options, stepper: d, sifter: analysis.NewSifter(s.Rule)}, err
}

// Count returns the tally of the soups from one number up to but without another.
func (s *Searcher) Count(ctx context.Context, from, to uint64) (*Tally, error) {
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
func (s *Searcher) follow(ctx context.Context, i uint64) (fate, error) {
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
	case analysis.Gun, analysis.Puffer, analysis.Growing:
		return fate{growing: true}, nil
	case analysis.Unknown:
		return fate{growing: result.Population.Int64() > mostCells, unsettled: true}, nil
	}
	if result.Since.Sign() > 0 {
		f.generations = int64(round*len(s.populations)) + result.Since.Int64()
	}
	return fate{generations: f.generations, objects: result.Objects, unsettled: result.Objects == nil && result.Kind != analysis.Extinct}, nil
}

// run is the quick part of follow.
func (s *Searcher) run(ctx context.Context, i uint64) (f fate, err error) {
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
		var verdict analysis.Verdict
		if f.objects, verdict, err = s.sifter.Sift(ctx, cells); err != nil || verdict == analysis.Settled {
			return f, err
		}
		if verdict == analysis.Unclear {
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

// An ExplosiveError says that under a rule most soups never settle.
type ExplosiveError struct {
	Search      Search
	Wild, Tried int
	Soup        uint64 // one of the wild ones
}

// Error returns a line that says what was seen.
func (e *ExplosiveError) Error() string {
	return fmt.Sprintf("the rule %.60v is explosive: %d of the first %d soups grew past %d cells or were still active after %d generations, "+
		"so there is no ash to count", e.Search.settled().Rule, e.Wild, e.Tried, mostCells, mostRounds*round)
}

// Check returns an error if there can be no such search, which is an *ExplosiveError if over
// half of its first sixteen soups do not settle.
func (s Search) Check(ctx context.Context) error {
	const sample = 16
	searcher, err := NewSearcher(s)
	if err != nil {
		return err
	}
	wild := 0
	for i := range sample {
		f, err := searcher.run(ctx, uint64(i))
		if err != nil {
			return err
		}
		if f.growing || f.unsettled && f.generations == 0 {
			wild++
		}
		if wild > sample/2 {
			return &ExplosiveError{s, wild, i + 1, uint64(i)}
		}
	}
	return nil
}
