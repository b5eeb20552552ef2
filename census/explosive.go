package census

import (
	"context"
	"fmt"
)

// Check returns an error if there can be no such search, or if its rule is explosive and ShipsOnly is not set.
// In that case it also gives the number of a soup that does not settle.
//
// A rule is explosive if over half of the first sixteen soups grow large or stay active. Under a Generations
// rule two are enough, since analysis.Identify can take minutes over each.
func (s Search) Check(ctx context.Context) (wildSoup *uint64, err error) {
	const sample = 16
	searcher, err := newSearcher(s)
	if err != nil || s.ShipsOnly {
		return nil, err
	}
	wild, mostWild, under := 0, sample/2, searcher.search.Rule
	if under.States() > 2 {
		mostWild = 1
	}
	for i := range uint64(sample) {
		f, err := searcher.run(ctx, i)
		if err != nil {
			return nil, err
		}
		if f.overgrown || !f.settled && f.generations == 0 {
			wild++
		}
		if wild > mostWild {
			return &i, fmt.Errorf("the rule %.60v is explosive: %d of the first %d soups grew large or stayed active, so there is no ash to count", under, wild, i+1)
		}
	}
	return nil, nil
}

// addShips adds the spaceships that a soup gives off to a tally.
func (s *searcher) addShips(ctx context.Context, t *Tally, i uint64) error {
	s.cells = s.layout.fill(s.cells, s.search.hash(i))
	ships, err := s.watch(ctx, bitmapOf(s.cells))
	t.addObjects(ships, i)
	return err
}
