package workspace

import (
	"context"
	"math/big"
	"time"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// An Ending says how a run has been seen to end. Kind is "" until it has.
type Ending struct {
	Kind   analysis.Kind // Extinct, StillLife, Oscillator or Spaceship
	Period int64
}

// Ending returns what has been noticed since the pattern was last changed by hand.
func (d *Dish) Ending() Ending { return d.watch.ending }

// A watch looks at the generations that are shown.
type watch struct {
	repeat.Watch
	ending Ending
	// After a repeat that took too long to confirm, ever more are let pass.
	failures, skips int
}

func (w *watch) look(ctx context.Context, d *Dish) {
	if w.ending.Kind != "" {
		return
	}
	if w.skips > 0 {
		w.skips--
		return
	}
	if _, sliced := ctx.(slice); sliced { // a check cannot be resumed, so it gets longer
		ctx = Slice(time.Second)
	}
	flat := repeat.Flat{Rule: d.rule, New: func(cells pattern.Pattern, generation *big.Int) (repeat.Universe, error) {
		o := d.running
		o.Rule, o.Board, o.Generation = d.rule, d.Board(), generation
		return universe.New(cells, o)
	}}
	const small = 2000 // so few cells are hashed in no time
	now := flat.Of(d.Universe)
	w.Eager = now.Population().Cmp(big.NewInt(small)) <= 0
	c, err := w.Look(ctx, now, d.Generation().Uint64())
	if err != nil {
		w.failures++
		w.skips = 1 << min(2*w.failures, 20)
	} else if c.Kind != repeat.Unknown {
		w.ending = Ending{c.Kind, c.Period}
	}
}
