package workspace

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// Advance starts a run of some generations; see Resume.
func (w *Workspace) Advance(ctx context.Context, generations *big.Int) error {
	if generations.Sign() < 0 {
		return message.New("cannot step a negative number of generations")
	}
	w.target = new(big.Int).Add(w.Generation(), generations)
	return w.Resume(ctx)
}

// CanGoBack reports whether GoTo can reach an earlier generation.
func (w *Workspace) CanGoBack() bool { return w.Generation().Cmp(w.timeline[0].generation) > 0 }

// GoTo starts a run to a generation, which Undo takes back; see Resume. It is worked out from the
// last change by hand that was made by then.
func (w *Workspace) GoTo(ctx context.Context, generation *big.Int) error {
	return w.Scrub(ctx, generation, true)
}

// Scrub is GoTo for a drag along the run, which is undone as one from its first.
func (w *Workspace) Scrub(ctx context.Context, generation *big.Int, first bool) error {
	from, _ := w.timeline.around(generation)
	if from == nil {
		return message.Errorf("the pattern was drawn at generation %v, and has no earlier one", w.timeline[0].generation)
	}
	w.pin()
	before := step{marks: w.marks}
	if first || !w.open {
		before.file = w.snapshot()
	}
	if _, w.furthest = w.Span(); from != w.origin || generation.Cmp(w.Generation()) < 0 {
		if err := w.enter(from); err != nil {
			return err
		}
	}
	if n := len(w.record); n > 0 && w.record.spacing(w.record[n-1].Generation).Cmp(w.record.spacing(generation)) > 0 {
		w.record = w.record.before(w.Generation()) // a shorter run has its samples closer
	}
	if before.file != nil {
		w.remember(before)
	}
	w.target = generation
	return w.Resume(ctx)
}

// Resume goes on with the run that was last started. If ctx ends first it returns that error,
// and the run can be resumed until the pattern is changed.
func (w *Workspace) Resume(ctx context.Context) error {
	const agedSingly = 64
	for first := true; w.target != nil && w.Generation().Cmp(w.target) < 0; first = false {
		w.takeSample()
		stop := w.nextStop()
		_, next := w.timeline.around(w.Generation())
		if next != nil && next.generation.Cmp(stop) < 0 {
			stop = next.generation
		}
		steps, within := minus(stop, w.Generation()), ctx
		if _, sliced := ctx.(timeSlice); sliced && first && w.Solid() != nil {
			// A step that is cut short is lost, and one may take longer than the slice.
			steps, within = big.NewInt(1), context.Background()
		} else if w.ages != nil && minus(w.target, w.Generation()).Cmp(big.NewInt(agedSingly)) <= 0 {
			steps.SetInt64(1)
		}
		w.pin()
		w.copied = nil
		if err := w.run.Advance(within, steps); err != nil {
			if !errors.Is(err, ctx.Err()) {
				w.target = nil
			}
			return err
		}
		if next != nil && next.generation.Cmp(w.Generation()) == 0 {
			if err := w.enter(next); err != nil {
				return err
			}
		}
		if w.watch.look(ctx, w.run); w.ages != nil {
			w.age(w.ages)
		}
	}
	w.target = nil
	return nil
}

// Ages returns for how many generations each cell has lived, if that is wanted, and keeps count
// from then on. It returns nil for over two states, three dimensions, or too many cells.
func (w *Workspace) Ages(wanted bool) pattern.Pattern {
	if f := w.Flat(); !wanted || f == nil || f.Rule().States() > 2 {
		w.ages = nil
	} else if w.ages == nil {
		w.age(&pattern.Bitmap{})
	}
	return w.ages
}

func (w *Workspace) age(before pattern.Pattern) {
	if w.ages = nil; IsSmall(w.Flat()) {
		w.ages = display.Older(before, w.Flat())
	}
}

// IsSmall reports whether a pattern's cells can be visited one by one in the course of a run.
func IsSmall(p pattern.Pattern) bool {
	const mostCells = 1 << 20
	bounds := p.Bounds()
	return bounds.Empty() || p.Population().Cmp(big.NewInt(mostCells)) <= 0 && max(bounds.Width.BitLen(), bounds.Height.BitLen()) < 40
}

// TimeSlice returns a context that ends by the clock. A Web Worker hears no message until
// it returns, and in WebAssembly no timer fires in a busy loop.
func TimeSlice(length time.Duration) context.Context {
	return timeSlice{context.Background(), time.Now().Add(length)}
}

type timeSlice struct {
	context.Context
	end time.Time
}

func (s timeSlice) Err() error {
	if time.Now().After(s.end) {
		return context.DeadlineExceeded
	}
	return nil
}
