package analysis

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Under a rule that alternates, only a repeat after an even number of generations is sure to
// last. But a period is that of the true cells, and those may repeat in half the time: a block
// that neither step changes is a still life.

// mayHalve reports whether the true cells can have half of a period and shift. They cannot
// where endless space blinks.
func (l *lab) mayHalve(period int64, shift point) bool {
	return l.beats() == 2 && period%2 == 0 && shift.x%2 == 0 && shift.y%2 == 0 && !l.spaceBlinks()
}

func (l *lab) spaceBlinks() bool {
	r, board := l.options.Rule, l.options.Board
	return !board.Bounded() && rule.LiveBackground(r, board, big.NewInt(0)) != rule.LiveBackground(r, board, big.NewInt(1))
}

// truePeriod returns the least period of a pattern's true cells, and how far they move in it,
// given the least after which both they and the rule are the same.
func (l *lab) truePeriod(p pattern.Pattern, period int64, shift point) (int64, point) {
	if !l.mayHalve(period, shift) {
		return period, shift
	}
	half, dx, dy := period/2, big.NewInt(shift.x/2), big.NewInt(shift.y/2)
	behind, ahead := l.start(p), l.after(p, half)
	for range half { // one match is not enough, as the two may go on under different steps of the rule
		if l.err != nil || !pattern.Equal(pattern.Translate(behind.Living(), dx, dy), ahead.Living()) {
			return period, shift
		}
		l.step(behind, 1)
		l.step(ahead, 1)
	}
	return half, point{shift.x / 2, shift.y / 2}
}

// truePeriodOf returns the least period of the true cells of a cycle on the plane.
func (l *lab) truePeriodOf(c *cycle) int64 {
	if !l.mayHalve(c.period, c.shift) || c.phases == nil {
		return c.period
	}
	half, shift := c.period/2, point{c.shift.x / 2, c.shift.y / 2}
	for t := range half {
		if !slices.EqualFunc(c.phases[t], c.phases[t+half], func(a, b cell) bool { return a.plus(shift) == b.point && a.state == b.state }) {
			return c.period
		}
	}
	return half
}

// leastPeriod returns the least divisor of a period that is a period too.
func leastPeriod(period int64, isPeriod func(n int64) bool) int64 {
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
