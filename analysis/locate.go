package analysis

import (
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Sighting is an object where it is now.
type Sighting struct {
	Apgcode string
	Bounds  pattern.Rect
}

// A locateError says why a pattern or a rule is beyond Locate.
type locateError struct{ why *message.Message }

func (e locateError) Error() string { return e.Message().Error() }
func (e locateError) Message() *message.Message {
	return message.Phrase("cannot locate objects: %w", e.why)
}

func (locateError) Unwrap() error { return errors.ErrUnsupported }

// Locate returns the common objects that stand clear of other cells, whatever happens
// to them later: those of up to 300 cells and period 32. One that
// crosses the joined edge of a torus reaches beyond the board. Under a rule that
// alternates, p is at generation 0 unless, like a universe, it has a method Generation.
//
// The error wraps errors.ErrUnsupported for over 2^21 cells, a side of over 2^36, a range of over 10,
// and a rule that has no objects.
func Locate(ctx context.Context, p pattern.Pattern, r rule.Rule, board rule.Board) (seen []Sighting, err error) {
	p, r = compiled.OnPlane(r).Bare(p)
	l, own := newLab(ctx, universe.Options{Rule: r}), compiled.Of(r, board)
	bounds := p.Bounds()
	switch {
	case own.Stirs || own.Rows != spec.NoRows || own.Period == 0:
		return nil, locateError{message.Phrase("under the rule %.60v nothing repeats on its own in empty space", r)}
	case l.reach() > longestReach:
		return nil, locateError{message.Phrase("the rule's range is %d, and the most is %d", l.reach(), longestReach)}
	case bounds.Empty():
		return nil, nil
	case !canList(p):
		return nil, locateError{message.Phrase("the pattern has over %d cells, or is over 2^%d across", mostKeptCells, farthestBits)}
	}
	dx, dy := nearer(bounds.X), nearer(bounds.Y)
	near := l.dated(pattern.Translate(p, dx, dy), big.NewInt(l.beatOf(p)))
	dx, dy = new(big.Int).Neg(dx), new(big.Int).Neg(dy)
	// An object with gaps, such as a pulsar, is whole only among its wider neighbours.
	var look func(c cells, reach int64)
	look = func(c cells, reach int64) {
		for _, group := range c.clusters(reach) {
			var found *cycle
			if !atTwist(group.bounds(), board, l.reach()) {
				found = l.smallCycle(group, shortPeriod)
			}
			if found != nil && len(l.parts(found)) == 1 {
				seen = append(seen, Sighting{l.apgcodeOf(found), group.bounds().rect().Translate(dx, dy)})
			} else if reach > 2*l.reach() || found != nil && reach > l.reach() {
				look(group, reach/2)
			}
		}
	}
	look(unrolled(l.cellsOf(near), board, 2*l.reach()), 8*l.reach())
	if l.err != nil {
		return nil, l.err
	}
	return seen, nil
}
