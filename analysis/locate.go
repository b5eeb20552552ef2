package analysis

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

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

// Locate returns the common objects that stand clear of other cells, whatever happens to them later,
// in reading order: those of up to 300 cells, 200 a side and period 32. One that
// crosses the joined edge of a torus begins on the board and reaches beyond it. Under a rule that
// alternates, p is at generation 0 unless, like a universe, it has a method Generation.
//
// The error wraps errors.ErrUnsupported for a side of over 2^36, a range of over 10,
// and a rule that has no objects.
func Locate(ctx context.Context, p pattern.Pattern, r rule.Rule, board rule.Board) ([]Sighting, error) {
	return LocateWithin(ctx, p, universe.Options{Rule: r, Board: board})
}

// LocateWithin is Locate under the rule and board of some options, and within their memory.
func LocateWithin(ctx context.Context, p pattern.Pattern, o universe.Options) (seen []Sighting, err error) {
	p, r := compiled.OnPlane(o.Rule).Bare(p)
	board := o.Board
	l, own := newLab(ctx, universe.Options{Rule: r, Memory: o.Memory}), compiled.Of(r, board)
	bounds := p.Bounds()
	switch {
	case own.Stirs || own.Rows != spec.NoRows || own.Period == 0:
		return nil, locateError{message.Phrase("under the rule %.60v nothing repeats on its own in empty space", r)}
	case l.reach() > longestReach:
		return nil, locateError{message.Phrase("the rule's range is %d, and the most is %d", l.reach(), longestReach)}
	case bounds.Empty():
		return nil, nil
	case max(bounds.Width.BitLen(), bounds.Height.BitLen()) > farthestBits:
		return nil, locateError{message.Phrase("the pattern is over 2^%d cells across", farthestBits)}
	}
	dx, dy, beat := nearer(bounds.X), nearer(bounds.Y), big.NewInt(l.beatOf(p))
	near := pattern.Translate(p, dx, dy)
	dx, dy = new(big.Int).Neg(dx), new(big.Int).Neg(dy)
	l.inParts(near, boxOf(near.Bounds()), board, func(part pattern.Pattern, own box) {
		all := unrolled(l.cellsOf(l.dated(part, beat)), board, 2*l.reach())
		for _, b := range l.standingClear(all, board, false) {
			if first := b.cells[0].point; board.Topology == rule.Torus || own.overlaps(box{first, first}) {
				at := b.cells.bounds()
				if board.Topology == rule.Torus {
					x, y, _ := board.Locate(at.min.x, at.min.y)
					at = at.moved(point{x, y}.minus(at.min))
				}
				seen = append(seen, Sighting{l.apgcodeOf(b.cycle), at.rect().Translate(dx, dy)})
			}
		}
		const sightingBytes = 300
		l.afford(int64(len(seen)) * sightingBytes)
	})
	if l.err != nil {
		return nil, l.err
	}
	slices.SortFunc(seen, func(a, b Sighting) int { return cmp.Or(a.Bounds.Y.Cmp(b.Bounds.Y), a.Bounds.X.Cmp(b.Bounds.X)) })
	return seen, nil
}

// widestLocated is the longest side of an object that stands clear.
const widestLocated = 200

// inParts halves a box until the cells are few enough to list. It visits each part with enough of its
// surroundings to see all that begins there. A torus stays whole, since its edges are neighbours.
func (l *lab) inParts(p pattern.Pattern, b box, board rule.Board, visit func(part pattern.Pattern, own box)) {
	const few = 1 << 18
	margin, size := widestLocated+8*l.reach(), b.max.minus(b.min)
	if l.err == nil {
		l.err = l.ctx.Err()
	}
	if p = pattern.Within(p, b.grow(margin).rect()); l.err != nil || p.Bounds().Empty() {
		return
	}
	first, second := b, b
	switch {
	case board.Topology == rule.Torus || max(size.x, size.y) < 4*margin || p.Population().Cmp(big.NewInt(few)) <= 0:
		visit(p, b)
		return
	case size.x > size.y:
		first.max.x, second.min.x = b.min.x+size.x/2, b.min.x+size.x/2+1
	default:
		first.max.y, second.min.y = b.min.y+size.y/2, b.min.y+size.y/2+1
	}
	l.inParts(p, first, board, visit)
	l.inParts(p, second, board, visit)
}

// standingClear returns the small groups among some cells that repeat alone. Each is one object,
// unless several are allowed.
func (l *lab) standingClear(all cells, board rule.Board, several bool) (bodies []body) {
	// An object with gaps, such as a pulsar, is whole only among its wider neighbours.
	var look func(c cells, reach int64)
	look = func(c cells, reach int64) {
		for _, group := range c.clusters(reach) {
			var found *cycle
			if b := group.bounds(); max(b.max.x-b.min.x, b.max.y-b.min.y) < widestLocated && !atTwist(b, board, l.reach()) {
				found = l.smallCycle(group, shortPeriod)
			}
			if found != nil && (several || len(l.parts(found)) == 1) {
				bodies = append(bodies, body{cells: group, cycle: found})
			} else if reach > 2*l.reach() || found != nil && reach > l.reach() {
				look(group, reach/2)
			}
		}
	}
	look(all, 8*l.reach())
	return bodies
}
