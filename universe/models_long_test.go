//go:build !race

// These tests of the models' statistics run on one thread, and take too long under the race detector.

package universe_test

import (
	"math"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// The share of forests that a fire crosses passes a half within 0.015 of the threshold.
func TestAFireCrossesFromADensityOf0593(t *testing.T) {
	t.Parallel()
	const side, forests = 128, 30
	for density, wanted := range map[float64][2]int{0.55: {0, 1}, 0.578: {0, forests / 3}, 0.608: {2 * forests / 3, forests}, 0.64: {forests - 1, forests}} {
		crossed := 0
		for seed := range forests {
			u := model("fire,growth=0,lightning=0,density=%v,seed=%d:P%d", density, seed, side)
			trees := func() int64 { return compiled.Tally(u, pattern.NewRect(side/2-1, -side/2, 1, side), 3)[1].Int64() }
			if before := trees(); countsOf(after(t, u, 2000))[2].Sign() == 0 && trees() < before {
				crossed++
			}
		}
		if crossed < wanted[0] || crossed > wanted[1] {
			t.Errorf("at density %v the fire crossed %d of %d forests", density, crossed, forests)
		}
	}
}

func TestAnEpidemicPeaksAndVaccinationStopsIt(t *testing.T) {
	t.Parallel()
	const susceptible, infected, recovered = 1, 2, 3
	for vaccinated, attacked := range map[float64][2]float64{0: {0.95, 1}, 0.6: {0, 0.1}} {
		u := model("epidemic,vaccinated=%v:T100", vaccinated)
		start := countsOf(u)
		end, err := u.UntilStable(t.Context(), 5000)
		counts := countsOf(u)
		share := float64(counts[recovered].Int64()) / float64(start[susceptible].Int64()+start[infected].Int64())
		if err != nil || end.Kind != outcome.Still || share < attacked[0] || share > attacked[1] || counts[4].Cmp(start[4]) != 0 {
			t.Errorf("with %v vaccinated it ends %v with %v, %v", vaccinated, end.Kind, counts, err)
		}
	}
}

func TestTrafficAtTopSpeedOneHasItsKnownFlow(t *testing.T) {
	t.Parallel()
	const tolerance, samples = 0.004, 1000
	for _, c := range []struct{ p, d float64 }{{0, 0.3}, {0.25, 0.2}, {0.25, 0.5}, {0.5, 0.5}, {0.5, 0.8}} {
		u, flow := after(t, model("traffic,speed=1,slowdown=%v,density=%v:T1000,2", c.p, c.d), 1000), 0.0
		for range samples {
			flow += measureOf(after(t, u, 1)) / samples
		}
		if want := (1 - math.Sqrt(1-4*(1-c.p)*c.d*(1-c.d))) / 2; math.Abs(flow-want) > tolerance {
			t.Errorf("with p=%v and d=%v the flow is %.4f, want %.4f", c.p, c.d, flow, want)
		}
	}
}

func TestTheVarianceOfHeatGrowsInProportionToTime(t *testing.T) {
	t.Parallel()
	const tolerance = 0.06
	for _, rate := range []float64{1, 0.5} {
		u := model("heat,rate=%v:P320", rate)
		first := measureOf(u)
		for _, generations := range []uint64{200, 400} {
			grown := measureOf(after(t, u, generations)) - first
			if want := 2 * rate / (2 - rate) * float64(u.Generation().Int64()); math.Abs(grown/want-1) > tolerance {
				t.Errorf("at rate %v it has grown by %.0f at generation %v, want %.0f", rate, grown, u.Generation(), want)
			}
		}
	}
}

func TestAFlockMovesAsOnePastAThreshold(t *testing.T) {
	t.Parallel()
	for alignment, wanted := range map[float64][2]float64{0: {0, 0.08}, 0.2: {0, 0.08}, 0.55: {0.45, 1}} {
		for seed := range 3 {
			if order := measureOf(after(t, model("flock,alignment=%v,seed=%d:T40", alignment, seed), 800)); order < wanted[0] || order > wanted[1] {
				t.Errorf("at alignment %v with seed %d the order is %.3f", alignment, seed, order)
			}
		}
	}
}

func measureOf(u *universe.Universe) float64 {
	_, measure := u.Readings()
	return measure
}
