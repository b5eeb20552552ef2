package search

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Collision is one way for two objects to meet, and what comes of it.
type Collision struct {
	analysis.Encounter
	analysis.Result
}

// CollideOptions say how collisions are run.
type CollideOptions struct {
	Rule    rule.Rule // nil means Life
	Limit   int64     // generations for which each is followed; 0 means 100,000
	Threads int       // 0 means all cores
	Memory  int64     // in bytes; 0 means half of what is available
	// Progress, if set, is told how many have been run, of how many.
	Progress func(done, all int)
}

// Collide returns every different collision of a spaceship with another object, as analysis.Encounters
// counts them. Those that leave the fewest cells come first, and those whose end is unknown last.
func Collide(ctx context.Context, a, b pattern.Pattern, o CollideOptions) ([]Collision, error) {
	encounters, err := analysis.Encounters(ctx, a, b, universe.Options{Rule: o.Rule, Threads: 1, Memory: o.Memory})
	if err != nil {
		return nil, err
	}
	threads := min(cmp.Or(max(o.Threads, 0), runtime.GOMAXPROCS(0)), runtime.GOMAXPROCS(0))
	each := analysis.Options{Options: universe.Options{Rule: o.Rule, Threads: 1, Memory: memory.Limit(o.Memory) / int64(threads)}, Limit: o.Limit}
	collisions := make([]Collision, len(encounters))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(threads)
	var mutex sync.Mutex
	done := 0
	for i, encounter := range encounters {
		group.Go(parallel.Guarded(func() error {
			result, err := analysis.Identify(ctx, encounter.Cells, each)
			collisions[i] = Collision{encounter, result}
			mutex.Lock()
			defer mutex.Unlock()
			if done++; o.Progress != nil {
				o.Progress(done, len(encounters))
			}
			return err
		}))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(collisions, simplestFirst)
	return collisions, nil
}

func simplestFirst(a, b Collision) int {
	rank := func(c Collision) int {
		return slices.Index([]string{outcome.Gun, outcome.Puffer, outcome.Growing, outcome.Unknown}, c.Kind)
	}
	return cmp.Or(rank(a)-rank(b), a.Population.Cmp(b.Population), cmp.Compare(a.Apgcode, b.Apgcode), cmp.Compare(a.Approach, b.Approach), a.Since.Cmp(b.Since))
}

// Makes reports whether a collision leaves what another pattern ends as. If that is one object, there may be
// others beside it. If it is several, as a traffic light is, the collision must leave just the same.
func (c Collision) Makes(wanted analysis.Result) bool {
	switch {
	case len(wanted.Objects) == 1 && wanted.Objects[0].Count == 1 && wanted.Repeats():
		return slices.ContainsFunc(c.Objects, func(o analysis.Object) bool { return o.Apgcode == wanted.Objects[0].Apgcode })
	case wanted.Repeats():
		return c.Apgcode == wanted.Apgcode
	}
	return c.Kind == wanted.Kind && c.Period == wanted.Period && maps.Equal(analysis.Counts(c.Objects), analysis.Counts(wanted.Objects))
}
