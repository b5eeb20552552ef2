package tiles

import (
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Patches far apart shoot gliders into each other's ash, and into each other's gliders.
func TestFlightsChangeNoCell(t *testing.T) {
	for _, target := range kernel.Available() {
		t.Setenv("PETRI_KERNEL", target.String())
		for _, notation := range []string{"Life", "HighLife", "tlife"} {
			config := engine.Config{Rule: compiled.OnPlane(rule.MustParse(notation)), Threads: 1, Memory: 1 << 28}
			soup, err := NewSoup(config)
			if err != nil {
				t.Fatal(err)
			}
			flown := 0
			for seed := range uint64(6) {
				flown += followsTheEngine(t, soup, config, seed)
			}
			if flown == 0 {
				t.Errorf("no glider flew under %s", notation)
			}
		}
	}
}

func followsTheEngine(t *testing.T, soup *Soup, config engine.Config, seed uint64) (flown int) {
	var cells pattern.Bitmap
	err := soup.Restart(func(yield func(x, y int64) bool) {
		for run := range pattern.Runs(pattern.Soup(64, 64, 0.4, seed), pattern.NewRect(0, 0, 64, 64)) {
			for x := run.X; x < run.X+run.Length; x++ {
				cells.Set(x+x/16*130-200, run.Y+run.Y/16*130-200, 1)
				yield(x+x/16*130-200, run.Y+run.Y/16*130-200)
			}
		}
	})
	want, _ := Maker{}.New(&cells, config)
	for range 150 {
		population, _ := soup.Round(t.Context())
		want.Step(t.Context(), RoundLength)
		if flown += len(soup.flights); err != nil || int64(population) != want.Population().Int64() {
			t.Fatalf("seed %d: %d cells, want %v; %v", seed, population, want.Population(), err)
		}
	}
	got, _ := soup.Pattern()
	patterntest.AssertSame(t, got, want)
	return flown
}
