package pattern_test

import (
	"math"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func TestSoupHasItsDensityAndStaysInItsRectangle(t *testing.T) {
	const width, height = 301, 200
	for _, density := range []float64{0, 0.01, 0.3, 0.5, 0.9, 1} {
		soup := pattern.Soup(width, height, density, 1)
		mean := density * width * height
		if got := float64(soup.Population().Int64()); math.Abs(got-mean) > 5*math.Sqrt(mean*(1-density)) {
			t.Errorf("density %v gives %v cells; want about %v", density, got, mean)
		}
		if !pattern.NewRect(0, 0, width, height).Contains(soup.Bounds()) {
			t.Errorf("density %v: the soup covers %v", density, soup.Bounds())
		}
	}
}

// People publish seeds, so this picture must never change.
func TestSeedFixesTheSoupForGood(t *testing.T) {
	want := patterntest.Picture(`
		.O....O...O..O..
		.O...O...O.O..O.
		.OOO.O..OO.....O`)
	patterntest.AssertSame(t, pattern.Soup(16, 3, 0.3, 7), want)
	if pattern.Equal(pattern.Soup(16, 3, 0.3, 8), want) {
		t.Error("another seed gives the same soup")
	}
}
