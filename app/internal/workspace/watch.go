package workspace

import (
	"context"
	"math"
	"time"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
)

// An Ending says how a run has been seen to end. Kind is "" until it has.
type Ending struct {
	Kind   string // Extinct, StillLife, Oscillator or Spaceship
	Period int64
}

// Ending returns what has been noticed since the pattern was last changed by hand.
func (w *Workspace) Ending() Ending { return w.watch.ending }

// A watch looks at the generations that are shown.
type watch struct {
	repeat.Watch
	ending Ending
	// After a repeat that took too long to confirm, ever more are let pass.
	failures, skips int
}

func (w *watch) begin(run Run) {
	*w = watch{}
	if w.look(context.Background(), run); w.ending.Kind == outcome.Extinct { // what never lived has not died out
		*w = watch{skips: math.MaxInt}
	}
}

func (w *watch) look(ctx context.Context, run Run) {
	if w.ending.Kind != "" {
		return
	}
	if w.skips > 0 {
		w.skips--
		return
	}
	if _, sliced := ctx.(timeSlice); sliced { // a check cannot be resumed, so it gets longer
		ctx = TimeSlice(time.Second)
	}
	var now repeat.Run
	now, w.Eager = run.watched()
	c, err := w.Look(ctx, now, run.Generation().Uint64())
	if err != nil {
		w.failures++
		w.skips = 1 << min(2*w.failures, 20)
	} else if c.Kind != outcome.Unknown {
		w.ending = Ending{c.Kind, c.Period}
	}
}
