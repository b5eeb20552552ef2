// Package analysis says what a pattern does in the end: its period and motion, the
// objects that it leaves, and their apgcodes.
//
// The population only suggests when to look. Every verdict rests on comparing cells.
package analysis

import (
	"cmp"
	"context"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// Options say how a pattern runs, and for how long to follow it.
type Options struct {
	universe.Options
	Limit int64 // in generations; 0 means 100,000
}

// An Object is a still life, oscillator or spaceship, and how many of it there are.
type Object struct {
	Apgcode string
	Count   int
	Period  int64
	Moves   bool
}

func (o Object) compare(other Object) int {
	return cmp.Or(other.Count-o.Count, cmp.Compare(o.Apgcode, other.Apgcode))
}

// Counts returns how many there are of each object, by its apgcode.
func Counts(objects []Object) map[string]int {
	counts := map[string]int{}
	for _, object := range objects {
		counts[object.Apgcode] = object.Count
	}
	return counts
}

// A Result says what a pattern does in the end.
type Result struct {
	// Kind is the first of these that holds:
	//
	//	"extinct"
	//	"still-life"  the whole pattern stays as it is
	//	"oscillator"  the whole pattern repeats in place
	//	"spaceship"   the whole pattern repeats, moved
	//	"ash"         objects that never meet again, but drift apart
	//	"gun"         an engine that stands and fires spaceships
	//	"puffer"      an engine that moves and leaves something behind
	//	"growing"     it grows for ever in some other way
	//	"unknown"     none of these was established within the limit
	Kind string
	// Since is the first generation at which Kind holds: for ash, from which its
	// objects are final; for a gun or puffer, from which its engine does; for other
	// growth, by which it is regular. For "unknown" it is where the search ended.
	Since      *big.Int
	Population *big.Int // at Since, as Universe.Living counts it
	// Period is that of the pattern, of the population of ash, or of an engine or
	// growth. It is 0 where there is none.
	Period int64
	Dx, Dy int64 // how far a spaceship or puffer moves in a period
	// Apgcode is that of the whole pattern, if it repeats.
	Apgcode string
	// Objects are those that the pattern ends as, or that a gun or a puffer makes in Every generations,
	// the commonest first. It is nil if they cannot be listed: there are too many cells for
	// that, on a bounded board they need the edges, or a puffer's wake is all of a piece.
	Objects []Object
	Every   int64 // Period, or for a puffer perhaps a multiple
	// Growth is "linear" or "quadratic", if the population is known to grow in that way.
	Growth string
	// Engine, for a gun, is the same text in any phase and orientation, whatever it has fired.
	Engine string
}

// Identify says what a pattern does in the end. Under a rule with B0 and no edges that
// is said of the cells that differ from the background, and under one that ends in History or
// Super, of the live cells without their marks.
func Identify(ctx context.Context, p pattern.Pattern, o Options) (Result, error) {
	s := newStudy(ctx, p, o)
	if o.Board.Bounded() {
		return s.finish(s.onBoard())
	}
	return s.finish(s.onPlane())
}

func newStudy(ctx context.Context, p pattern.Pattern, o Options) *study {
	quiet := o.Options
	quiet.Generation, quiet.Progress = nil, nil
	if r := compiled.OnPlane(o.Rule); r.Marked() {
		p, quiet.Rule = r.Bare(p)
	}
	l, base := newLab(ctx, quiet), cmp.Or(o.Generation, new(big.Int))
	l.budget.fixed = bytesOf(p)
	s := &study{lab: l, base: base, limit: o.Limit, progress: o.Progress, movedX: new(big.Int), movedY: new(big.Int)}
	if bounds := p.Bounds(); !bounds.Empty() {
		s.movedX, s.movedY = nearer(bounds.X), nearer(bounds.Y)
		p = pattern.Translate(p, s.movedX, s.movedY)
	}
	s.first = l.dated(p, base)
	if s.limit <= 0 {
		s.limit = limit.Generations
	}
	switch {
	case s.rule.Rows == spec.RowAtOnce:
		s.err = message.Errorf("the rule %.60v only adds a row in each generation, so there is no end to identify; draw it with petri render", s.rule)
	case s.rule.Period == 0:
		s.err = message.Errorf("the rule %.60v is never the same twice, so no repeat would last; follow it with petri plot", s.rule)
	}
	return s
}

// nearer returns a move that brings a coordinate in from afar. It is even, as some rules need.
func nearer(n *big.Int) *big.Int {
	move := new(big.Int)
	if n.BitLen() > farthestBits {
		move.Neg(move.SetBit(n, 0, 0))
	}
	return move
}

// finish returns a result with the true number of its generation, or the study's error.
func (s *study) finish(result Result) (Result, error) {
	if s.err != nil {
		return Result{}, s.budget.restate(s.err)
	}
	result.Since = new(big.Int).Add(result.Since, s.base)
	return result, nil
}

// farthestBits keeps places small enough to be multiplied by periods.
const farthestBits = 36

// A study follows one pattern. Generations count from its first.
type study struct {
	*lab
	first    pattern.Pattern
	base     *big.Int // the true number of that generation
	limit    int64
	progress func(universe.Progress)

	movedX, movedY *big.Int // by which first has been brought nearer

	now         *universe.Universe
	generation  int64
	populations []int64 // of every stride-th generation
}

// at returns a result that holds from a generation.
func (s *study) at(kind string, since int64) Result {
	return Result{Kind: kind, Since: big.NewInt(since), Population: s.after(s.first, since).Living().Population()}
}

// earliest returns how many generations after a pattern something first holds that
// then goes on holding. It holds at latest. holds is told how many generations after.
func (s *study) earliest(before pattern.Pattern, latest int64, holds func(p pattern.Pattern, n int64) bool) int64 {
	if holds(before, 0) {
		return 0
	}
	low := int64(0)
	for latest-low > 1 && s.err == nil {
		middle := low + (latest-low)/2
		if u := s.after(before, middle-low); holds(u, middle) {
			latest = middle
		} else {
			before, low = u, middle
		}
	}
	return latest
}
