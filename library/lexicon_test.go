package library

import (
	"fmt"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

func studied(t *testing.T, name string) (pattern.Pattern, analysis.Result) {
	t.Helper()
	entry, ok := Find(BuiltIn(), name)
	file, err := entry.Read(format.Options{})
	if !ok || err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	r, err := analysis.Identify(t.Context(), file.Cells, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Cells, r
}

// The Life Lexicon lists them under "volatility".
func TestTheStatorlessOscillatorsHaveVolatility1(t *testing.T) {
	for _, name := range []string{"Achim's p16", "figure eight", "Kok's galaxy", "mazing", "pentadecathlon", "phoenix", "tumbler"} {
		cells, r := studied(t, name)
		if s, err := analysis.Measure(t.Context(), cells, r, universe.Options{}); err != nil || s.Volatility != 1 {
			t.Errorf("%s: got %+v, %v", name, s, err)
		}
	}
}

func TestAGrowingPatternSaysWhatItMakesAndHowFast(t *testing.T) {
	for name, want := range map[string]string{
		"space rake": "linear 20 [{xq4_153 1 4 true}]", "blinker puffer": "linear 8 [{xp2_7 1 2 false}]",
		"gosper glider gun": "linear 30 [{xq4_153 1 4 true}]", "spacefiller": "quadratic 0 []",
	} {
		if _, r := studied(t, name); fmt.Sprint(r.Growth, " ", r.Every, " ", r.Objects) != want {
			t.Errorf("%s: got %+v, want %s", name, r, want)
		}
	}
}
