package census_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestASoupIsItsHash(t *testing.T) {
	// The SHA-256 of "abc1" starts db fc.
	soup := census.Search{Seed: "abc"}.Soup(1)
	patterntest.AssertSame(t, pattern.Crop(soup, pattern.NewRect(0, 0, 16, 1)), patterntest.Picture("OO.OO.OOOOOOOO.."))
	for name, width := range map[string]int64{"8x32": 32, "4x64": 64, "2x128": 128, "1x256": 256} {
		strip := census.Search{Seed: "abc", Symmetry: name}.Soup(1)
		for bit := range int64(256) {
			if strip.At(bit%width, bit/width) != soup.At(bit%16, bit/16) {
				t.Fatalf("%s differs in bit %d", name, bit)
			}
		}
	}
}

type move func(x, y int64) (int64, int64)

func keeps(m move, p *pattern.Bitmap) bool {
	const side = 128
	for i := range int64(side * side) {
		if x, y := i%side-side/2, i/side-side/2; p.At(x, y) != p.At(m(x, y)) {
			return false
		}
	}
	return true
}

func TestSoupsHaveTheirSymmetry(t *testing.T) {
	moves := map[string]move{
		"half":     func(x, y int64) (int64, int64) { return -1 - x, -1 - y },
		"edge":     func(x, y int64) (int64, int64) { return -1 - x, -y },
		"centre":   func(x, y int64) (int64, int64) { return -x, -y },
		"quarter":  func(x, y int64) (int64, int64) { return y, -1 - x },
		"flip":     func(x, y int64) (int64, int64) { return x, -1 - y },
		"diagonal": func(x, y int64) (int64, int64) { return y, x },
	}
	for symmetry, want := range map[string]string{
		"C1": "", "C2_2": "edge", "C2_4": "half", "C4_4": "half quarter", "D2_+2": "flip", "D4_+4": "half flip", "D2_x": "diagonal",
		"D4_x1": "centre diagonal", "D4_x4": "half diagonal", "D8_4": "half quarter flip diagonal",
	} {
		soup := census.Search{Seed: "s", Symmetry: symmetry}.Soup(3)
		for name, move := range moves {
			if holds := keeps(move, soup); holds != strings.Contains(want, name) {
				t.Errorf("%s: %s is %v", symmetry, name, holds)
			}
		}
	}
}

// A move that is none of the grid's would not last under the rule.
func TestSoupsOfHexagonsKeepTheirSymmetryAsTheyRun(t *testing.T) {
	moves := map[string]move{
		"half":    func(x, y int64) (int64, int64) { return -x, -y },
		"edge":    func(x, y int64) (int64, int64) { return 1 - x, -1 - y },
		"third":   func(x, y int64) (int64, int64) { return -y, x - y },
		"along":   func(x, y int64) (int64, int64) { return y, x },
		"between": func(x, y int64) (int64, int64) { return -y, -x },
	}
	for symmetry, want := range map[string]string{
		"C2_1": "half", "C2_4": "edge", "C3_1": "third", "C6": "half third", "D2_x": "between", "D2_xo": "along", "D4_x1": "half along between",
		"D4_x4": "edge between", "D6_1": "third between", "D6_1o": "third along", "D12": "half third along between",
	} {
		s := census.Search{Rule: rule.MustParse("B2/S34H"), Seed: "s", Symmetry: symmetry}
		u, err := universe.New(s.Soup(3), universe.Options{Rule: s.Rule})
		if err == nil {
			err = u.Step(t.Context(), 3)
		}
		if err != nil {
			t.Fatal(err)
		}
		var later pattern.Bitmap
		x, y, _, _, _ := u.Bounds().Int64()
		for run := range pattern.Runs(u, u.Bounds()) {
			for i := range run.Length {
				later.Set(x+run.X+i, y+run.Y, 1)
			}
		}
		for name, move := range moves {
			if holds := keeps(move, &later); holds != strings.Contains(want, name) {
				t.Errorf("%s: %s is %v", symmetry, name, holds)
			}
		}
	}
}
