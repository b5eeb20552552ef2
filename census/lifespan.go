package census

import (
	"context"
	"slices"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/universe"
)

// identifyLimit is how many generations are enough from just before a soup settles.
const identifyLimit = 10_000

// Lifespans returns some lives with the very generation from which each soup is settled,
// as analysis.Identify finds it, the slowest first.
func (s Search) Lifespans(ctx context.Context, lives []Life) ([]Life, error) {
	exact := append([]Life{}, lives...)
	for i, life := range lives {
		result, err := s.identify(ctx, life.Soup, max(life.Generations-4*round, 0))
		if err != nil {
			return nil, err
		}
		if result.Kind != outcome.Unknown {
			exact[i].Generations = result.Since.Int64()
		}
	}
	slices.SortFunc(exact, slowestFirst)
	return exact, nil
}

// identify leaves out a soup's first generations, unless it has settled within them.
func (s Search) identify(ctx context.Context, soup uint64, skipped int64) (analysis.Result, error) {
	o := universe.Options{Rule: s.Rule, Threads: 1, Memory: soupMemory}
	u, err := universe.New(s.Soup(soup), o)
	if err == nil {
		err = u.Step(ctx, uint64(skipped))
	}
	if err != nil {
		return analysis.Result{}, err
	}
	o.Generation = u.Generation()
	result, err := analysis.Identify(ctx, u, analysis.Options{Options: o, Limit: identifyLimit})
	if err == nil && skipped > 0 && result.Since.Int64() == skipped {
		return s.identify(ctx, soup, skipped/2)
	}
	return result, err
}
