package repeat

import (
	"context"
	"maps"

	"github.com/petri-life/petri/internal/outcome"
)

// A Watch remembers the generations of a run that it has been shown, which need not be all.
// The zero value has seen none.
type Watch struct {
	// Eager says that every generation's fingerprint is taken. Otherwise that waits until its
	// outline comes a second time, and a repeat is noticed a period later.
	Eager bool

	outlines map[uint64]bool
	seen     map[uint64]sighting // by fingerprint
	// To stay small on a long run, it keeps only the fingerprints of every spacing-th look.
	looks, spacing uint64
	// After a false suspicion a fingerprint keeps its step for this long, since it may be shared
	// by several generations of a cycle (Brent's method).
	patience uint64
}

type sighting struct{ step, look uint64 }

const mostRemembered = 1 << 18

// Look shows the watch a generation, which is some steps from any fixed one. It returns the
// run's cycle if that is now proved.
func (w *Watch) Look(ctx context.Context, now Run, step uint64) (Cycle, error) {
	if kind := now.Ended(); kind != outcome.Unknown || now.Phases() == 0 {
		return ended(now, kind), nil
	}
	if w.seen == nil {
		w.seen, w.outlines, w.spacing = map[uint64]sighting{}, map[uint64]bool{}, 1
	}
	if !w.Eager && !w.knows(now.Outline()) {
		return none, nil
	}
	fingerprint := now.Fingerprint() + step%uint64(now.Phases())
	if earlier, ok := w.seen[fingerprint]; ok {
		gap := step - earlier.step
		if gap == 0 || gap >= 1<<62 {
			return none, nil
		}
		c, err := Measure(ctx, now, int64(gap))
		if c.Kind == outcome.Unknown && gap > w.patience {
			w.seen[fingerprint], w.patience = sighting{step, earlier.look}, 2*gap
		}
		return c, err
	}
	w.remember(fingerprint, step)
	return none, nil
}

func (w *Watch) knows(outline uint64) bool {
	if w.outlines[outline] {
		return true
	}
	if len(w.outlines) == mostRemembered {
		clear(w.outlines)
	}
	w.outlines[outline] = true
	return false
}

func (w *Watch) remember(fingerprint, step uint64) {
	if len(w.seen) == mostRemembered {
		w.spacing *= 2
		maps.DeleteFunc(w.seen, func(_ uint64, s sighting) bool { return s.look%w.spacing != 0 })
	}
	if w.looks%w.spacing == 0 {
		w.seen[fingerprint] = sighting{step, w.looks}
	}
	w.looks++
}
