package construct

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// LongestPeriod is the most that Oscillator and Gun take.
const LongestPeriod = 1_000_000_000_000_000

// The generations that a part needs between two gliders. A syringe also works at 74 and 75.
const snarkRecovery, syringeRecovery = 43, 78

// Oscillator makes a pattern of Life whose least period is the one given. From 43 up it is a loop
// of gliders, and below that the library's.
func Oscillator(ctx context.Context, period int64, o Options) (*Machine, error) {
	if period >= snarkRecovery && period <= LongestPeriod {
		cells, _, err := loop(snarkLoop).circulate(ctx, period, o)
		if err != nil {
			return nil, err
		}
		m := newMachine(cells, period, fmt.Sprintf("Period-%d oscillator", period), "Gliders fly round a loop of four of Mike Playle's Snarks.")
		return m.checked(o.oscillates(ctx, m))
	}
	m, periods, err := fromLibrary(ctx, period, o.oscillates, outcome.StillLife, outcome.Oscillator)
	if m == nil && err == nil {
		if list, from := spans(periods, snarkRecovery); list == "" {
			err = message.Errorf("no oscillator of period %d can be made; choose from %d to 10^15", period, from)
		} else {
			err = message.Errorf("no oscillator of period %d can be made; choose %s, or from %d to 10^15", period, list, from)
		}
	}
	return m, err
}

// Gun makes a pattern of Life that fires one glider every so many generations. From 78 up it is a
// loop of gliders through a splitter, and below that mostly the library's.
func Gun(ctx context.Context, period int64, o Options) (*Machine, error) {
	if period >= syringeRecovery && period <= LongestPeriod || period == 74 || period == 75 {
		cells, parts, err := loop(gunLoop).circulate(ctx, period, o)
		if err != nil {
			return nil, err
		}
		m := newMachine(withoutStream(cells, parts), period, fmt.Sprintf("Period-%d glider gun", period),
			"Gliders fly round a loop of Mike Playle's Snarks, and a splitter copies each one.",
			"That is Tanner Jacobi's syringe, Dave Buckingham's conduit Fx77 and the converter NW31.")
		return m.checked(o.fires(ctx, m))
	}
	m, periods, err := fromLibrary(ctx, period, o.fires, outcome.Gun)
	if m == nil && err == nil {
		periods[74], periods[75] = true, true
		list, from := spans(periods, syringeRecovery)
		err = message.Errorf("no gun of period %d can be made; choose %s, or from %d to 10^15", period, list, from)
	}
	return m, err
}

// withoutStream cuts off the gliders that have been fired past the right of a gun's parts.
func withoutStream(cells pattern.Pattern, parts pattern.Rect) pattern.Pattern {
	const room = 8 // for sparks
	kept := parts.Grow(room)
	column := cells.Bounds()
	column.X, column.Width = new(big.Int).Add(kept.X, kept.Width), big.NewInt(1)
	for !pattern.Within(cells, column).Bounds().Empty() { // it would cut a glider in two
		column = column.Translate(big.NewInt(1), new(big.Int))
	}
	return pattern.Within(cells, kept.Union(column))
}

// oscillates reports whether a machine returns after its period, and no sooner.
func (o Options) oscillates(ctx context.Context, m *Machine) (bool, error) {
	for _, divisor := range append(primeFactors(m.Period), 1) {
		then, err := o.later(ctx, m.Cells, m.Period/divisor)
		if err != nil || pattern.Equal(then, m.Cells) != (divisor == 1) {
			return false, err
		}
	}
	return true, nil
}

// fires reports whether a period adds one glider to a machine, and changes nothing else.
func (o Options) fires(ctx context.Context, m *Machine) (bool, error) {
	const clearOfTheGun = 200 // generations
	cells, err := o.later(ctx, m.Cells, clearOfTheGun)
	if err == nil {
		cells, err = o.output(ctx, cells, m.Period)
	}
	if err != nil || cells == nil || cells.Population().Cmp(big.NewInt(5)) != 0 {
		return false, err
	}
	// No other five cells come back in another place.
	then, err := o.later(ctx, cells, 4)
	if err != nil || then.Bounds().Empty() {
		return false, err
	}
	was, now := cells.Bounds(), then.Bounds()
	return !was.Equal(now) && pattern.Equal(then, pattern.Translate(cells, minus(now.X, was.X), minus(now.Y, was.Y))), nil
}

// fromLibrary returns the built-in pattern of a period that has the fewest cells and passes a
// trial. If there is none it returns the periods that do have one.
func fromLibrary(ctx context.Context, period int64, works func(context.Context, *Machine) (bool, error), kinds ...string) (best *Machine, periods map[int64]bool, err error) {
	for m := range builtIn(kinds, func(p int64) bool { return p == period }) {
		if best == nil || m.Cells.Population().Cmp(best.Cells.Population()) < 0 {
			if ok, _ := works(ctx, m); ok {
				best = m
			}
		}
	}
	periods = map[int64]bool{}
	for m := range builtIn(kinds, func(p int64) bool { return best == nil && !periods[p] }) {
		periods[m.Period], _ = works(ctx, m)
	}
	return best, periods, ctx.Err()
}

// builtIn yields the library's patterns of Life that are of some kinds from the start, and have a wanted period.
func builtIn(kinds []string, wanted func(period int64) bool) iter.Seq[*Machine] {
	return func(yield func(*Machine) bool) {
		for _, e := range library.BuiltIn() {
			fate, _ := e.Fate()
			period := cmp.Or(fate.Period, 1)
			if !slices.Contains(kinds, fate.Kind) || e.Rule != rule.Life().String() || !wanted(period) {
				continue
			}
			if file, err := e.Read(format.Options{Memory: 1 << 24}); err == nil && !yield(&Machine{file, period}) {
				return
			}
		}
	}
}

// spans lists the periods below some limit, as in "1-9, 14, 30". Those that lead up to the limit
// without a gap are left out, and from is the first of them, or else the limit.
func spans(periods map[int64]bool, below int64) (_ string, from int64) {
	for periods[below-1] {
		below--
	}
	var list []string
	for first := int64(1); first < below; first++ {
		last := first
		for periods[last] && periods[last+1] && last+1 < below {
			last++
		}
		if last > first {
			list = append(list, fmt.Sprintf("%d-%d", first, last))
		} else if periods[first] {
			list = append(list, fmt.Sprint(first))
		}
		first = last
	}
	return strings.Join(list, ", "), below
}
