package dish

import (
	"context"
	"math/big"
	"math/bits"
	"time"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/rule"
)

// An Ending says how a run has been seen to end. Kind is "" until it has.
type Ending struct {
	Kind   analysis.Kind // Extinct, StillLife, Oscillator or Spaceship
	Period int64
}

// Ending returns what has been noticed since the pattern was last changed by hand.
func (d *Dish) Ending() Ending { return d.watch.ending }

// A watch remembers the shapes of the generations that have been shown.
type watch struct {
	traits rule.Traits
	ending Ending
	seen   map[uint64]*big.Int
	// The shape is hashed only when a population comes for the second time, since on a
	// large board that costs far more than a step.
	populations map[uint64]bool
	// After a repeat that could not be confirmed, ever more are let pass.
	failures, skips int
}

func (w *watch) look(ctx context.Context, d *Dish) {
	const mostCells, mostSeen = 1 << 20, 1 << 14
	if w.ending.Kind != "" || w.traits.Period == 0 {
		return
	}
	population := d.Population()
	if population.Sign() == 0 {
		if ending := emptyEnding(d); !w.traits.Stirs && (w.seen != nil || ending.Kind != analysis.Extinct && d.Generation().Sign() > 0) {
			w.ending = ending
		}
		return
	}
	if w.seen == nil || len(w.seen) >= mostSeen {
		w.seen, w.populations = map[uint64]*big.Int{}, map[uint64]bool{}
	}
	if population.Cmp(big.NewInt(mostCells)) > 0 {
		return
	}
	const small = 2000
	if n := population.Uint64(); n > small && !w.populations[n] {
		w.populations[n] = true
		return
	}
	shape := d.shape()
	if earlier, ok := w.seen[shape]; ok {
		w.confirm(ctx, d, new(big.Int).Sub(d.Generation(), earlier))
	}
	w.seen[shape] = d.Generation()
}

// emptyEnding returns the end of a run that has left only the background.
func emptyEnding(d *Dish) Ending {
	even, odd := rule.LiveBackground(d.Rule(), d.Board(), big.NewInt(0)), rule.LiveBackground(d.Rule(), d.Board(), big.NewInt(1))
	switch {
	case even:
		return Ending{analysis.StillLife, 1}
	case odd:
		return Ending{analysis.Oscillator, 2}
	}
	return Ending{Kind: analysis.Extinct}
}

// confirm finds the true period, if the pattern does repeat after so many generations.
func (w *watch) confirm(ctx context.Context, d *Dish, generations *big.Int) {
	if w.skips > 0 {
		w.skips--
		return
	}
	if _, sliced := ctx.(slice); sliced { // a check cannot be resumed, so it gets longer
		ctx = Slice(time.Second)
	}
	o := d.running
	o.Rule, o.Board, o.Generation = d.Rule(), d.Board(), d.Generation()
	// At high speed the frames are a great power of two apart, which few periods need.
	for _, mostTwos := range []uint{3, 20} {
		period := new(big.Int).Rsh(generations, max(generations.TrailingZeroBits(), mostTwos)-mostTwos)
		if result, err := analysis.CheckPeriod(ctx, d.Universe, period.Int64(), o); err == nil && result.Kind != analysis.Unknown {
			w.ending = Ending{result.Kind, result.Period}
			return
		}
	}
	w.failures++
	w.skips = 1 << min(2*w.failures, 20)
}

// shape hashes the cells and their states: on a bounded board in their place, and elsewhere
// wherever they are, as far as the rule cannot tell.
func (d *Dish) shape() (hash uint64) {
	window := d.Area()
	if window.Empty() {
		window = d.Bounds()
	}
	const rowStep, columnStep = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	for tile := range d.Tiles(window) {
		for i := range tile.Planes {
			for y, row := range &tile.Planes[i] {
				// A sum over cells does not depend on how an engine cuts its tiles.
				for ; row != 0; row &= row - 1 {
					hash += engine.Mix(uint64(tile.Y+int64(y))*rowStep, uint64(tile.X+int64(bits.TrailingZeros64(row)))*columnStep) << i
				}
			}
		}
	}
	if d.watch.traits.Period == 2 {
		hash += uint64(d.Generation().Bit(0))
	}
	if d.watch.traits.Lattice == rule.Chequered {
		hash += 2 * uint64(window.X.Bit(0)^window.Y.Bit(0))
	}
	return hash
}
