package universe

import (
	"context"
	"errors"
	"maps"
	"math/big"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A StabilityKind is a way in which a run can end.
type StabilityKind string

const (
	Unsettled StabilityKind = "unsettled" // no generation has come twice yet
	Extinct   StabilityKind = "extinct"   // every cell is dead
	Still     StabilityKind = "still"     // nothing changes any more
	Periodic  StabilityKind = "periodic"  // the same generations follow each other for ever
)

// Stability says how a run ends.
type Stability struct {
	Kind   StabilityKind
	Since  *big.Int // the first generation that comes again; nil if Unsettled
	Period uint64   // after how many generations it does; 0 if Unsettled
}

// UntilStable steps until every cell is dead, or until a generation has the same
// cells in the same places as an earlier one, but for limit generations at most.
// It stops at generation Since for an extinction, and at Since+Period for a repeat.
//
// A pattern that moves across the plane or sheds gliders never repeats in place.
func (u *Universe) UntilStable(ctx context.Context, limit uint64) (Stability, error) {
	first, firstGeneration := u.Snapshot(), u.generation
	seen := history{steps: map[uint64]uint64{}, spacing: 1}
	report := u.reporter()
	fillsBoard := u.traits.Stirs || u.Board().Bounded() && rule.TraitsOf(u.Rule()).Stirs
	for step := uint64(0); ; step++ {
		fingerprint := u.engine.Fingerprint()
		if fingerprint == 0 && !fillsBoard && u.Population().Sign() == 0 {
			return Stability{Extinct, u.Generation(), 1}, nil
		}
		if active := u.traits.Active; active != 0 && u.Readings().Counts[active].Sign() == 0 {
			return Stability{Still, u.Generation(), 1}, nil
		}
		// The same cells are a repeat only if the rule is the same again too.
		if fingerprint += step % uint64(max(u.traits.Period, 1)); u.traits.Period == 0 {
			clear(seen.steps)
		}
		if earlier, ok := seen.steps[fingerprint]; ok {
			suspect := repeat{first, firstGeneration, earlier - min(earlier, seen.spacing-1), earlier, step - earlier}
			if found, err := u.confirm(ctx, suspect); err != nil || found.Kind != Unsettled {
				return found, err
			}
		}
		if step == limit {
			return Stability{Kind: Unsettled}, nil
		}
		seen.add(fingerprint, step)
		if err := u.step(ctx, 1); err != nil {
			return Stability{Kind: Unsettled}, err
		}
		report()
	}
}

// A history remembers at which step each fingerprint was seen. To stay small on
// a long run it keeps only the steps that are multiples of a growing spacing.
type history struct {
	steps   map[uint64]uint64
	spacing uint64
}

func (h *history) add(fingerprint, step uint64) {
	const most = 1 << 19
	if len(h.steps) == most {
		h.spacing *= 2
		maps.DeleteFunc(h.steps, func(_, step uint64) bool { return step%h.spacing != 0 })
	}
	if step%h.spacing == 0 {
		h.steps[fingerprint] = step
	}
}

// A repeat is a suspicion that the run from first enters a cycle of the given
// period after a number of steps between from and to.
type repeat struct {
	first            pattern.Pattern
	firstGeneration  *big.Int
	from, to, period uint64
}

// confirm runs two copies a period apart and compares their cells, since equal
// fingerprints prove nothing. If they meet, u goes to where the one ahead is.
func (u *Universe) confirm(ctx context.Context, r repeat) (Stability, error) {
	unsettled := Stability{Kind: Unsettled}
	options := u.options
	options.Generation, options.Progress = r.firstGeneration, nil
	options.Memory = (options.Memory + smallMemory - u.engine.Bytes() - engine.BytesOf(r.first)) / 2
	if options.Memory <= 0 {
		return unsettled, &memory.LimitError{What: "confirming the repeat", Limit: u.options.Memory}
	}
	behind, err := after(ctx, r.first, options, r.from)
	if err != nil {
		return unsettled, err
	}
	options.Generation = behind.generation
	ahead, err := after(ctx, behind.view, options, r.period)
	if err != nil {
		return unsettled, err
	}
	for step := r.from; !pattern.Equal(behind.view, ahead.view); step++ {
		if step == r.to {
			return unsettled, nil
		}
		for _, twin := range []*Universe{behind, ahead} {
			if err := twin.step(ctx, 1); err != nil {
				return unsettled, err
			}
		}
	}
	// u is in the same cycle, so it has the cells of the one ahead if it is a whole
	// number of periods later, and otherwise after the rest of a period.
	late := new(big.Int).Sub(u.generation, ahead.generation).Uint64() % r.period
	if err := u.step(ctx, (r.period-late)%r.period); err != nil {
		return unsettled, err
	}
	u.generation = ahead.generation
	since, period := behind.generation, r.period
	if halves, err := u.repeatsAtHalf(ctx, behind, period); err != nil {
		return unsettled, err
	} else if halves {
		period /= 2
	}
	switch {
	case period > 1:
		return Stability{Periodic, since, period}, nil
	case u.Living().Population().Sign() == 0:
		return Stability{Extinct, since, 1}, nil
	}
	return Stability{Still, since, 1}, nil
}

// repeatsAtHalf reports whether the live cells of a cycle come again after half of its
// period, as they can under a rule that alternates. If so, u goes back by that half.
// twin is a period behind u, and is used up.
func (u *Universe) repeatsAtHalf(ctx context.Context, twin *Universe, period uint64) (bool, error) {
	endlessBlinking := !u.Board().Bounded() && rule.LiveBackground(u.Rule(), u.Board(), big.NewInt(1))
	if u.traits.Period != 2 || period%4 != 2 || endlessBlinking {
		return false, nil
	}
	options := twin.options
	options.Generation = twin.generation
	middle, err := after(ctx, twin.view, options, period/2)
	if err != nil {
		return false, err
	}
	// Equal cells may go different ways in the two phases, so each generation is compared.
	for range period / 2 {
		if !pattern.Equal(twin.Living(), middle.Living()) {
			return false, nil
		}
		if err := errors.Join(twin.step(ctx, 1), middle.step(ctx, 1)); err != nil {
			return false, err
		}
	}
	u.generation = twin.generation
	return true, u.load(ctx, u.kind, twin.view)
}

// after returns a new universe that has been stepped n generations.
func after(ctx context.Context, cells pattern.Pattern, options Options, n uint64) (*Universe, error) {
	u, err := New(cells, options)
	if err != nil {
		return nil, err
	}
	return u, u.Step(ctx, n)
}
