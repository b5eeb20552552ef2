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
func (w *Workspace) CanGoBack() bool { return w.Generation().Cmp(w.origin.generation) > 0 }

// GoTo starts a run to a generation, which Undo takes back; see Resume. An earlier one is worked
// out again from the last change by hand.
func (w *Workspace) GoTo(ctx context.Context, generation *big.Int) error {
	if generation.Cmp(w.origin.generation) < 0 {
		return message.Errorf("the pattern was drawn at generation %v, and has no earlier one", w.origin.generation)
	}
	before := step{marks: w.marks, file: w.snapshot()}
	if generation.Cmp(w.Generation()) < 0 {
		if err := w.load(w.origin.file); err != nil {
			return err
		}
		w.ages = nil
	}
	if n := len(w.record); n > 0 && w.record.spacing(w.record[n-1].Generation).Cmp(w.record.spacing(generation)) > 0 {
		w.record = w.record.before(w.Generation()) // a shorter run has its samples closer
	}
	w.remember(before)
	w.target = generation
	return w.Resume(ctx)
}

// Resume goes on with the run that was last started. If ctx ends first it returns that error,
// and the run can be resumed until the pattern is changed.
func (w *Workspace) Resume(ctx context.Context) error {
	const agedSingly = 64
	for first := true; w.target != nil && w.Generation().Cmp(w.target) < 0; first = false {
		w.takeSample()
		steps, within := minus(w.nextStop(), w.Generation()), ctx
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
