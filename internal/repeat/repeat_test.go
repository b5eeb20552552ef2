package repeat

import (
	"context"
	"testing"

	"github.com/petri-life/petri/internal/outcome"
)

// A counter is a run whose generations are numbers: it counts up to since+period-1, and then
// goes back to since. Its fingerprint is the number modulo blur.
type counter struct{ n, since, period, blur int64 }

func (c *counter) Step(_ context.Context, n uint64) error {
	if c.n += int64(n); c.n >= c.since {
		c.n = c.since + (c.n-c.since)%c.period
	}
	return nil
}

func (c *counter) Copy() Run                     { return new(*c) }
func (c *counter) MoveTo(later Run) (Move, bool) { return Move{}, c.n == later.(*counter).n }
func (c *counter) Allows(Move) bool              { return true }
func (c *counter) Phases() int64                 { return 1 }
func (c *counter) Ended() string                 { return outcome.Unknown }
func (c *counter) Fingerprint() uint64           { return uint64(c.n % c.blur) }
func (c *counter) Outline() uint64               { return 0 }

func TestFindGivesTheLeastPeriodAndTheFirstGenerationWhateverTheFingerprintsSay(t *testing.T) {
	for _, c := range []counter{
		{0, 0, 1, 1 << 40}, {0, 37, 12, 1 << 40}, {0, 37, 12, 5}, {0, 5, 97, 1}, {0, 3*mostRemembered + 5, 7, 1 << 40}, {0, 9, mostRemembered + 1, 1 << 40},
	} {
		found, err := Find(t.Context(), new(c), 1<<22, func() {})
		if err != nil || found.Since != c.since || found.Period != c.period || found.Start.(*counter).n != c.since {
			t.Errorf("%+v: got %+v, %v", c, found, err)
		}
	}
}

func TestFindSeesARepeatAtItsLimitAndNoLater(t *testing.T) {
	for limit, want := range map[uint64]string{48: outcome.Unknown, 49: outcome.Oscillator} {
		if found, _ := Find(t.Context(), &counter{0, 37, 12, 1 << 40}, limit, func() {}); found.Kind != want {
			t.Errorf("within %d: got %+v", limit, found)
		}
	}
}

func TestMeasureTakesAnyMultipleOfThePeriod(t *testing.T) {
	for generations, want := range map[int64]int64{12: 12, 3 << 40: 12, 360: 12, 6: 0, 8: 0, 13: 0} {
		if c, err := Measure(t.Context(), &counter{0, 0, 12, 1}, generations); err != nil || c.Period != want {
			t.Errorf("after %d: got %+v, %v", generations, c, err)
		}
	}
}

func TestACycleIsHalvedOnlyIfEveryGenerationAndTheMoveAgree(t *testing.T) {
	for _, c := range []struct {
		move    Move
		differs int64 // the generation that is not like the one half a cycle later
		period  int64
		halved  Move
	}{{Move{2, -4}, -1, 3, Move{1, -2}}, {Move{2, -4}, 2, 6, Move{2, -4}}, {Move{2, 1}, -1, 6, Move{2, 1}}} {
		got := Cycle{Period: 6, Move: c.move, Full: 6}.Halved(func(t int64, _ Move) bool { return t != c.differs })
		if want := (Cycle{Period: c.period, Move: c.halved, Full: 6}); got != want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
