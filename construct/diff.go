package construct

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// UpTo says what may differ between patterns that count as the same. Each includes those before it.
type UpTo string

// What may differ.
const (
	Exactly     UpTo = ""
	Position    UpTo = "position"    // on a torus, also round its edges
	Orientation UpTo = "orientation" // any turn of the grid
	Phase       UpTo = "phase"       // any generation of an oscillator's or a spaceship's cycle
)

// DiffOptions say how to compare. The zero value asks for the same cells in the same places.
type DiffOptions struct {
	UpTo  UpTo
	Limit int64 // the generations in which to look for a cycle; 0 means 100,000

	// These are as in universe.Options.
	Engine   universe.Engine
	Threads  int
	Memory   int64
	Progress func(universe.Progress) // of the search for a cycle
}

// ErrUndecided says that neither pattern's fate was found within the limit, so their phases are unknown.
var ErrUndecided = errors.New("no cycle was found within the limit")

// A Difference says how one pattern, A, differs from another, B.
type Difference struct {
	Same bool

	// A was run for some Steps, turned, and then the top left of its cells moved by Dx and Dy. If
	// the patterns differ, this is the nearest match that was tried, and there are no steps.
	Steps  int64
	Turns  []Turn
	Dx, Dy *big.Int

	// The cells that differ after that, in B's places. Changed are alive in both, in different states.
	OnlyA, OnlyB, Changed pattern.Pattern
	// Backgrounds says that on an endless board one's cells are holes in a live background, and
	// the other's are not.
	Backgrounds bool
}

// Bounds returns the smallest rectangle that holds every cell that differs.
func (d Difference) Bounds() pattern.Rect {
	return d.OnlyA.Bounds().Union(d.OnlyB.Bounds()).Union(d.Changed.Bounds())
}

// Diff compares the cells of two patterns, with their states. The rules count only for turning
// them, which needs one grid, and for their phases, which need one rule and one board.
func Diff(ctx context.Context, a, b *format.File, o DiffOptions) (Difference, error) {
	if err := o.check(a, b); err != nil {
		return Difference{}, err
	}
	m := newMatcher(a, b, o.UpTo)
	found, ok, err := m.match(ctx, a.Cells, a.Generation)
	if err == nil && !ok && o.UpTo == Phase {
		found, ok, err = o.matchPhase(ctx, m, a, b)
	}
	switch none := new(pattern.Bitmap); {
	case err != nil:
		return Difference{}, err
	case ok:
		found.Same, found.OnlyA, found.OnlyB, found.Changed = true, none, none, none
		return found, nil
	}
	return m.nearest(ctx, a.Cells, a.Generation)
}

func (o DiffOptions) check(a, b *format.File) error {
	if !isFlat(a) || !isFlat(b) {
		return errors.New("only patterns in two dimensions can be compared")
	}
	switch o.UpTo {
	case Exactly, Position:
		return nil
	case Orientation:
		if compiled.OnPlane(a.Rule).Grid == compiled.OnPlane(b.Rule).Grid {
			return nil
		}
	case Phase:
		if a.Board != b.Board {
			return fmt.Errorf("%w: the first pattern is on %s and the second on %s", ErrBoards, a.Board.Describe(), b.Board.Describe())
		}
	default:
		return fmt.Errorf("patterns are compared up to position, orientation or phase, and not %.60q", o.UpTo)
	}
	return checkRules("the first pattern", a, "the second", b)
}

func (o DiffOptions) running(under *compiled.Rule, f *format.File) universe.Options {
	return Options{Engine: o.Engine, Threads: o.Threads, Memory: o.Memory}.running(under, f.Generation)
}

// matchPhase takes a round its cycle.
func (o DiffOptions) matchPhase(ctx context.Context, m matcher, a, b *format.File) (found Difference, ok bool, err error) {
	period, err := o.period(ctx, m.under, a, b)
	if err != nil || period == 0 {
		return found, false, err
	}
	u, err := universe.New(a.Cells, o.running(m.under, a))
	for steps := int64(1); err == nil && !ok && steps < period*int64(m.under.Period); steps++ {
		if err = u.Step(ctx, 1); err == nil {
			found, ok, err = m.match(ctx, u, u.Generation())
			found.Steps = steps
		}
	}
	return found, ok, err
}

// period returns that of either pattern, since phases of one cycle share it, or 0 if one of them
// never comes back. The smaller is asked first.
func (o DiffOptions) period(ctx context.Context, under *compiled.Rule, a, b *format.File) (int64, error) {
	if under.Period == 0 {
		return 0, nil
	}
	if b.Cells.Population().Cmp(a.Cells.Population()) < 0 {
		a, b = b, a
	}
	for _, f := range []*format.File{a, b} {
		search := analysis.Options{Options: o.running(under, f), Limit: o.Limit}
		search.Progress = o.Progress
		fate, err := analysis.Identify(ctx, f.Cells, search)
		switch {
		case err != nil:
			return 0, err
		case fate.Kind == outcome.Unknown:
		case fate.Since.Cmp(generationOf(f)) == 0 && (fate.Kind == outcome.StillLife || fate.Kind == outcome.Oscillator || fate.Kind == outcome.Spaceship):
			return fate.Period, nil
		default:
			return 0, nil
		}
	}
	return 0, ErrUndecided
}

// subtract fills in the cells in which two patterns differ, and returns how many they are.
func (d *Difference) subtract(a, b pattern.Pattern) (*big.Int, error) {
	var failure error
	of := func(a, b pattern.Pattern, op pattern.Op) pattern.Pattern {
		combined, err := combine(a, b, op)
		if err != nil {
			combined, failure = new(pattern.Bitmap), err
		}
		return combined
	}
	d.OnlyA, d.OnlyB, d.Changed = of(a, b, pattern.Not), of(b, a, pattern.Not), new(pattern.Bitmap)
	if highest := max(pattern.HighestState(a), pattern.HighestState(b)); highest > 1 {
		for bit := range bits.Len8(highest) {
			digit := func(state uint8) uint8 { return state >> bit & 1 }
			d.Changed = of(d.Changed, of(pattern.Restate(a, digit), pattern.Restate(b, digit), pattern.Xor), pattern.Or)
		}
		d.Changed = of(of(b, a, pattern.And), d.Changed, pattern.And)
	}
	count := new(big.Int).Add(d.OnlyA.Population(), d.OnlyB.Population())
	return count.Add(count, d.Changed.Population()), failure
}
