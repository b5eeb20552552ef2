package universe

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
)

func TestUntilStableSaysHowARunEnds(t *testing.T) {
	for _, c := range []struct {
		name, picture        string
		options              Options
		limit                uint64
		kind                 string
		since, period, stops int64
	}{
		{"nothing", "", Options{}, 9, outcome.Extinct, 0, 1, 0},
		{"diehard", diehard, Options{}, 999, outcome.Extinct, 130, 1, 130},
		{"a block to be", "OO O.", Options{}, 9, outcome.Still, 1, 1, 2},
		{"a blinker from 7", "OOO", Options{Generation: big.NewInt(7)}, 9, outcome.Periodic, 7, 2, 9},
		{"a traffic light", "OOO .O.", Options{}, 99, outcome.Periodic, 9, 2, 11},
		{"a glider on a torus", glider, torus(8, 8), 32, outcome.Periodic, 0, 32, 32},
		{"the same, stopped early", glider, torus(8, 8), 31, outcome.Unsettled, 0, 0, 31},
		{"a glider on the plane", glider, Options{}, 500, outcome.Unsettled, 0, 0, 500},
	} {
		u := start(t, patterntest.Picture(c.picture), c.options)
		got, err := u.UntilStable(t.Context(), c.limit)
		if err != nil || got.Kind != c.kind || int64(got.Period) != c.period || u.Generation().Int64() != c.stops ||
			c.kind != outcome.Unsettled && got.Since.Int64() != c.since {
			t.Errorf("%s: got %+v at generation %v, error %v", c.name, got, u.Generation(), err)
		}
	}
}
