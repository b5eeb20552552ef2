package universe

import (
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
)

// Stability says how a run ends.
type Stability struct {
	// Kind is "extinct", "still", "periodic", or "unsettled" if no generation has come twice yet.
	Kind   string
	Since  *big.Int // the first generation that comes again; nil if unsettled
	Period uint64   // after how many generations it does; 0 if unsettled
}

// UntilStable steps until every cell is dead, or until a generation has the same
// cells in the same places as an earlier one, but for limit generations at most.
// It stops at generation Since for an extinction, and at Since+Period for a repeat.
//
// A pattern that moves across the plane or sheds gliders never repeats in place.
func (u *Universe) UntilStable(ctx context.Context, limit uint64) (Stability, error) {
	first := u.generation
	found, err := repeat.Find(ctx, u.asRun(), limit, u.reporter())
	if err != nil || found.Kind == outcome.Unknown {
		return Stability{Kind: outcome.Unsettled}, err
	}
	s := Stability{outcome.Stability(found.Kind), new(big.Int).Add(first, big.NewInt(found.Since)), uint64(max(found.Period, 1))}
	// A repeat may be noticed late, and then the universe goes back to where it first showed.
	if end := new(big.Int).Add(s.Since, big.NewInt(found.Period)); u.generation.Cmp(end) > 0 {
		u.generation = s.Since
		if err = u.load(ctx, u.Engine(), found.Start.(*repeat.FlatRun).Cells); err == nil {
			err = u.step(ctx, s.Period)
		}
	}
	return s, err
}

// smallMemory is what may be taken beyond the limit for a short while.
const smallMemory = 16 << 20

// asRun returns the universe as package repeat takes it. Its copies share the memory that is left.
func (u *Universe) asRun() *repeat.FlatRun {
	return repeat.Flat{Rule: u.rule, InPlace: true, New: func(cells pattern.Pattern, generation *big.Int) (repeat.Universe, error) {
		const snapshots, engines = 3, 2
		o := u.options
		o.Rule, o.Generation, o.Progress = u.rule, generation, nil
		o.Memory = (o.Memory + smallMemory - u.engine.Bytes() - snapshots*memory.Of(cells)) / engines
		if o.Memory > 0 {
			if twin, err := New(cells, o); !errors.As(err, new(*memory.LimitError)) {
				return twin, err
			}
		}
		return nil, &memory.LimitError{What: "confirming the repeat", Limit: u.options.Memory}
	}}.Of(onOneEngine{u})
}

// onOneEngine is a universe that keeps its engine, since fingerprints compare only within one.
type onOneEngine struct{ *Universe }

func (u onOneEngine) Step(ctx context.Context, n uint64) error { return u.step(ctx, n) }
func (u onOneEngine) Fingerprint() uint64                      { return u.engine.Fingerprint() }
