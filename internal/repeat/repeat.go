// Package repeat finds out that a run has come round to an earlier generation, in two
// dimensions or three. A Watch suspects it from fingerprints, Measure proves it by comparing
// cells, and Since says when it began. Find does all three.
package repeat

import (
	"context"
	"errors"

	"github.com/petri-life/petri/internal/outcome"
)

// A Move is so many cells along x, y and z.
type Move [3]int64

// A Run is a generation that can be stepped and compared.
type Run interface {
	Step(ctx context.Context, n uint64) error
	// Copy returns a run from the same generation that later steps leave alone.
	Copy() Run
	// MoveTo returns how far the live cells must be moved to become those of a copy.
	MoveTo(later Run) (Move, bool)
	// Allows reports whether cells that are moved so have the same fate.
	Allows(Move) bool
	// Phases returns after how many generations the rule is the same again, or 0 if it never is.
	Phases() int64
	// Ended returns "extinct" or "still-life" if this generation alone shows it, and otherwise "unknown".
	Ended() string
	// Fingerprint is the same for two generations of which one repeats the other, and rarely
	// for others. Outline is like it, but may be much less exact in order to be cheap.
	Fingerprint() uint64
	Outline() uint64
}

// A Cycle is how a run repeats.
type Cycle struct {
	Kind string
	// Period is the least after which the live cells come again, moved by Move. It is 0 for
	// "extinct" and "unknown".
	Period int64
	Move   Move
	// Full is the least after which the rule is the same again too. It is twice the period if
	// that is odd under a rule that alternates.
	Full int64
}

var none = Cycle{Kind: outcome.Unknown}

// Measure returns a run's cycle, if its present generation comes again after so many.
func Measure(ctx context.Context, now Run, generations int64) (Cycle, error) {
	if kind := now.Ended(); kind != outcome.Unknown || now.Phases() == 0 {
		return ended(now, kind), nil
	}
	now = now.Copy()
	// Generations that were looked at are often a great power of two apart, which few periods need.
	full := generations / (generations & -generations) * now.Phases()
	later := now.Copy()
	err := later.Step(ctx, uint64(full))
	move, ok := repeats(now, later)
	for ; err == nil && !ok && generations%(2*full) == 0; full *= 2 {
		err = later.Step(ctx, uint64(full))
		move, ok = repeats(now, later)
	}
	if err != nil || !ok {
		return none, err
	}
	full = LeastPeriod(full, func(n int64) bool {
		if later = now.Copy(); err != nil || n%now.Phases() != 0 {
			return false
		}
		err = later.Step(ctx, uint64(n))
		shorter, ok := repeats(now, later)
		if ok {
			move = shorter
		}
		return ok
	})
	c := Cycle{outcome.Oscillator, full, move, full}
	if err == nil && now.Phases() == 2 {
		err = c.halve(ctx, now)
	}
	switch {
	case err != nil || generations%c.Period != 0:
		return none, err
	case c.Move != Move{}:
		c.Kind = outcome.Spaceship
	case c.Period == 1:
		c.Kind = outcome.StillLife
	}
	return c, nil
}

func ended(now Run, kind string) Cycle {
	switch kind {
	case outcome.Unknown:
		return none
	case outcome.Extinct:
		return Cycle{Kind: outcome.Extinct, Full: max(now.Phases(), 1)}
	}
	return Cycle{Kind: kind, Period: 1, Full: max(now.Phases(), 1)}
}

func repeats(now, later Run) (Move, bool) {
	move, ok := now.MoveTo(later)
	return move, ok && now.Allows(move)
}

// halve shortens a cycle whose live cells come again halfway, in the rule's other phase.
func (c *Cycle) halve(ctx context.Context, now Run) error {
	behind, ahead := now.Copy(), now.Copy()
	var err error
	*c = c.Halved(func(t int64, by Move) bool {
		if t == 0 {
			err = ahead.Step(ctx, uint64(c.Full/2))
		} else {
			err = errors.Join(behind.Step(ctx, 1), ahead.Step(ctx, 1))
		}
		move, ok := behind.MoveTo(ahead)
		return err == nil && ok && move == by
	})
	return err
}

// Halved returns a full cycle under a rule that alternates, with half its period and move if the
// live cells come again halfway. It asks, for t from 0 up, whether a move turns generation t into
// the one half a cycle later. One match is not enough, as the two go on under different phases.
func (c Cycle) Halved(matches func(t int64, by Move) bool) Cycle {
	if (c.Move[0]|c.Move[1]|c.Move[2])&1 != 0 {
		return c
	}
	half := Move{c.Move[0] / 2, c.Move[1] / 2, c.Move[2] / 2}
	for t := range c.Full / 2 {
		if !matches(t, half) {
			return c
		}
	}
	c.Period, c.Move = c.Full/2, half
	return c
}

// LeastPeriod returns the least divisor of a period that is a period too.
func LeastPeriod(period int64, isPeriod func(n int64) bool) int64 {
	for factor, rest := int64(2), period; rest > 1; factor++ {
		if factor > rest/factor {
			factor = rest
		}
		for dividing := true; rest%factor == 0; rest /= factor {
			if dividing = dividing && isPeriod(period/factor); dividing {
				period /= factor
			}
		}
	}
	return period
}

// Since returns how many generations after the first a cycle begins, and the run from there.
// It is known to have begun by latest, and likely not before earliest.
func Since(ctx context.Context, first Run, c Cycle, earliest, latest int64) (int64, Run, error) {
	// A pair is a generation and the one a full period later.
	type pair struct{ behind, ahead Run }
	var err error
	after := func(r Run, n int64) Run {
		if r = r.Copy(); err == nil {
			err = r.Step(ctx, uint64(n))
		}
		return r.Copy() // which holds only its cells
	}
	inCycle := func(p pair) bool {
		_, ok := repeats(p.behind, p.ahead)
		return ok
	}
	low := max(earliest-1, 0)
	before := pair{behind: after(first, low)}
	before.ahead = after(before.behind, c.Full)
	if err == nil && inCycle(before) {
		if low > 0 {
			return Since(ctx, first, c, 0, low)
		}
		return 0, before.behind, nil
	}
	for latest-low > 1 && err == nil {
		n := (latest - low) / 2
		if middle := (pair{after(before.behind, n), after(before.ahead, n)}); inCycle(middle) {
			latest = low + n
		} else {
			before, low = middle, low+n
		}
	}
	start := after(before.behind, 1)
	return latest, start, err
}

// A Finding is a cycle and where it begins.
type Finding struct {
	Cycle
	Since int64 // in generations after the first; for "unknown", where the search ended
	Start Run   // from there
}

// Find steps a run one generation at a time until one repeats another, but for limit at
// most. It calls stepped after each.
func Find(ctx context.Context, run Run, limit uint64, stepped func()) (Finding, error) {
	first, watch := run.Copy(), Watch{Eager: true}
	for step := uint64(0); ; step++ {
		if kind := run.Ended(); kind != outcome.Unknown {
			return Finding{ended(run, kind), int64(step), run}, nil
		}
		c, err := watch.Look(ctx, run, step)
		if c.Kind != outcome.Unknown {
			latest := int64(step) - c.Full
			since, start, err := Since(ctx, first, c, latest-int64(watch.spacing)+1, latest)
			return Finding{c, since, start}, err
		}
		if err == nil && step < limit {
			err = run.Step(ctx, 1)
		}
		if err != nil || step == limit {
			return Finding{none, int64(step), run}, err
		}
		stepped()
	}
}
