package universe

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestUntilStableSaysHowARunEnds(t *testing.T) {
	for _, c := range []struct {
		name, picture        string
		options              Options
		limit                uint64
		kind                 StabilityKind
		since, period, stops int64
	}{
		{"nothing", "", Options{}, 9, Extinct, 0, 1, 0},
		{"diehard", diehard, Options{}, 999, Extinct, 130, 1, 130},
		{"a block to be", "OO O.", Options{}, 9, Still, 1, 1, 2},
		{"a blinker from 7", "OOO", Options{Generation: big.NewInt(7)}, 9, Periodic, 7, 2, 9},
		{"a traffic light", "OOO .O.", Options{}, 99, Periodic, 9, 2, 11},
		{"a glider on a torus", glider, torus(8, 8), 32, Periodic, 0, 32, 32},
		{"the same, stopped early", glider, torus(8, 8), 31, Unsettled, 0, 0, 31},
		{"a glider on the plane", glider, Options{}, 500, Unsettled, 0, 0, 500},
	} {
		u := start(t, patterntest.Picture(c.picture), c.options)
		got, err := u.UntilStable(t.Context(), c.limit)
		if err != nil || got.Kind != c.kind || int64(got.Period) != c.period || u.Generation().Int64() != c.stops ||
			c.kind != Unsettled && got.Since.Int64() != c.since {
			t.Errorf("%s: got %+v at generation %v, error %v", c.name, got, u.Generation(), err)
		}
	}
}
