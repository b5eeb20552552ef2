package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func measure(t *testing.T, file *format.File) *analysis.Stats {
	t.Helper()
	s, err := analysis.Measure(t.Context(), file.Cells, identify(t, file, 0), universe.Options{Rule: file.Rule, Board: file.Board, Generation: file.Generation})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The figures are LifeWiki's.
func TestPatternsHaveTheirPublishedFigures(t *testing.T) {
	for cells, want := range map[string]string{
		glider:             "5-5 heat 4.00 mod 2 C1 B3/S23 B3678/S0235678",
		"bo2bo$o$o3bo$4o!": "9-12 heat 11.00 mod 2 C1 B3/S23 B3468/S2378",
		"3o!":              "3-3 heat 4.00 volatility 0.80 0.80 mod 1 D4+ B3/S2 B345678/S02345678",
		pulsar:             "48-72 heat 42.67 volatility 0.73 0.73 mod 3 D8 B3/S23 B3578/S023678",
		pentadecathlon:     "12-40 heat 22.40 volatility 1.00 1.00 mod 15 D4+ B3/S23 B3/S023",
		"2o$2o!":           "4-4 heat 0.00 volatility 0.00 0.00 mod 1 D8 B/S3 B345678/S012345678",
		"3o$o!":            "6-6 heat 0.00 volatility 0.00 0.00 mod 1 D4+", // it becomes a beehive
		"2bo$2o$2b2o$bo!":  "6-6 heat 8.00 volatility 0.80 0.80 mod 1 C2",
		"3o10$b3o$3o!":     "9-9 heat 12.00",
		"x = 8, y = 8, rule = B3/S23:T8,8\n2o5bo!":    "3-3 heat 4.00 volatility 0.80 0.80 mod 1 D4+ B3/S2",
		"x = 8, y = 8, rule = B3/S23:T8,8\n" + glider: "5-5 heat 4.00 volatility 1.00 1.00 mod 0  <nil> <nil>",
	} {
		s := measure(t, rle(t, cells))
		got := fmt.Sprintf("%d-%d heat %.2f", s.MinPopulation, s.MaxPopulation, s.Heat)
		if s.Rotor != nil {
			got += fmt.Sprintf(" volatility %.2f %.2f", s.Volatility, s.StrictVolatility)
		}
		if got += fmt.Sprint(" mod ", s.Mod, " ", s.Symmetry, " ", s.Totalistic.Min, " ", s.Totalistic.Max); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
	if s := measure(t, rle(t, glider)).Isotropic; fmt.Sprint(s.Min, s.Max) != "B3aijn/S2ae3jnr B2ikn34-r5-n678/S0234-k5678" {
		t.Errorf("the glider works in %v", s)
	}
}

func TestOnlyCellsOfTheWholePeriodCountStrictly(t *testing.T) {
	// A blinker has a rotor of 4 and a stator of 1, and a pulsar 64 and 24. Together they have period 6.
	if s := measure(t, rle(t, "3o9$"+pulsar)); s.Volatility != 68.0/93 || s.StrictVolatility != 0 || s.Rotor.Population().Int64() != 68 {
		t.Errorf("got %+v", s)
	}
}

func TestAPatternWorksInItsRangeOfRulesAndNoOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for _, cells := range []string{glider, pulsar, "x = 0, y = 0, rule = B36/S125\n4o$4o!", "x = 0, y = 0, rule = B01356/S1\no$bo$bo!",
		"x = 0, y = 0, rule = B0123478/S01234678\n3o!"} {
		file := rle(t, cells)
		s, period := measure(t, file), identify(t, file, 0).Period
		least, most := s.Totalistic.Min.(rule.LifeLike), s.Totalistic.Max.(rule.LifeLike)
		history := func(r rule.Rule) (shapes string) {
			u, _ := universe.New(file.Cells, universe.Options{Rule: r})
			for range period {
				if err := u.Step(t.Context(), 1); err != nil {
					t.Fatal(err)
				}
				shapes += fmt.Sprint(u.Bounds(), analysis.Shape(pattern.Crop(u, u.Bounds()), rule.Life()))
			}
			return shapes
		}
		want := history(file.Rule)
		for _, r := range []rule.Rule{least, most, s.Isotropic.Min, s.Isotropic.Max} {
			if history(r) != want {
				t.Errorf("%s fails under %v", cells, r)
			}
		}
		for count := 1; count < 8; count++ {
			r, bit := least, rule.Counts(1)<<count
			r.Birth, r.Survival = r.Birth|most.Birth&rule.Counts(random.Uint32()), r.Survival|most.Survival&rule.Counts(random.Uint32())
			birth, survival := rule.LifeLike{Birth: r.Birth ^ bit, Survival: r.Survival}, rule.LifeLike{Birth: r.Birth, Survival: r.Survival ^ bit}
			for other, free := range map[rule.LifeLike]rule.Counts{birth: least.Birth ^ most.Birth, survival: least.Survival ^ most.Survival} {
				if (history(other) == want) != free.Has(count) {
					t.Errorf("%s, of the range %v, under %v", cells, s.Totalistic, other)
				}
			}
		}
	}
}

func TestOnlyWhatRepeatsHasFigures(t *testing.T) {
	file := rle(t, gosperGun)
	if _, err := analysis.Measure(t.Context(), file.Cells, identify(t, file, 0), universe.Options{}); err == nil {
		t.Error("a gun has figures")
	}
}
