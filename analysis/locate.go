package analysis

import (
	"context"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Sighting is an object where it is now.
type Sighting struct {
	Apgcode string
	Bounds  pattern.Rect
}

// Locate returns the common objects that stand clear of other cells, whatever happens
// to them later. In a pattern of over 65,536 cells it looks for none. One that
// crosses the joined edge of a torus reaches beyond the board.
func Locate(ctx context.Context, p pattern.Pattern, r rule.Rule, board rule.Board) (seen []Sighting, err error) {
	const mostCells, largest = 1 << 16, 300
	if _, _, _, _, ok := p.Bounds().Int64(); !ok || p.Population().BitLen() > 62 || p.Population().Int64() > mostCells {
		return nil, nil
	}
	l := newStudy(ctx, p, Options{Options: universe.Options{Rule: r}}).lab
	// An object with gaps, such as a pulsar, is whole only among its wider neighbours.
	var look func(c cells, reach int64)
	look = func(c cells, reach int64) {
		for _, group := range c.clusters(reach) {
			var found *cycle
			if len(group) <= largest {
				found = l.cycleOf(group, shortPeriod)
			}
			if found != nil && len(l.parts(found)) == 1 {
				seen = append(seen, Sighting{found.apgcode(), group.bounds().rect()})
			} else if reach > 2 || found != nil && reach > 1 {
				look(group, reach/2)
			}
		}
	}
	look(unrolled(cellsOf(p), board), 8)
	return seen, l.err
}
