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
// crosses the joined edge of a torus reaches beyond the board. Under a rule that
// alternates, p is at generation 0 unless, like a universe, it has a method Generation.
func Locate(ctx context.Context, p pattern.Pattern, r rule.Rule, board rule.Board) (seen []Sighting, err error) {
	const mostCells, largest = 1 << 16, 300
	if _, _, _, _, ok := p.Bounds().Int64(); !ok || p.Population().BitLen() > 62 || p.Population().Int64() > mostCells {
		return nil, nil
	}
	l, own := newStudy(ctx, p, Options{Options: universe.Options{Rule: r}}).lab, rule.TraitsOf(rule.Relative(r, board))
	if own.Stirs || own.Rows || own.Period == 0 || l.reach() > longestReach {
		return nil, nil
	}
	// An object with gaps, such as a pulsar, is whole only among its wider neighbours.
	var look func(c cells, reach int64)
	look = func(c cells, reach int64) {
		for _, group := range c.clusters(reach) {
			var found *cycle
			if len(group) <= largest && !atTwist(group.bounds(), board, l.reach()) {
				found = l.cycleOf(group, shortPeriod)
			}
			if found != nil && len(l.parts(found)) == 1 {
				seen = append(seen, Sighting{l.apgcodeOf(found), group.bounds().rect()})
			} else if reach > 2*l.reach() || found != nil && reach > l.reach() {
				look(group, reach/2)
			}
		}
	}
	look(unrolled(l.cellsOf(p), board, 2*l.reach()), 8*l.reach())
	return seen, l.err
}
