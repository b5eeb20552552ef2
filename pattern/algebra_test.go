package pattern_test

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestCombine(t *testing.T) {
	for op, want := range map[pattern.Op]string{pattern.Or: "1433", pattern.Xor: "1..3", pattern.And: ".25.", pattern.Not: "1..."} {
		got, err := pattern.Combine(patterntest.Picture("125."), patterntest.Picture(".433"), op)
		if err != nil {
			t.Fatal(err)
		}
		patterntest.AssertSame(t, got, patterntest.Picture(want))
	}
}

func TestWithinKeepsPlaces(t *testing.T) {
	patterntest.AssertSame(t, pattern.Within(patterntest.Picture("OOO OOO OOO"), pattern.NewRect(1, 1, 9, 1)), patterntest.Picture("... .OO"))
}

func TestTurnsOfSquares(t *testing.T) {
	for _, c := range []struct {
		rotations int
		mirrored  bool
		want      string
	}{{1, false, "31 .2"}, {-1, false, "2. 13"}, {0, true, "21 .3"}, {2, true, "3. 12"}} {
		got, _ := pattern.Turn(patterntest.Picture("12 3."), nil, c.rotations, c.mirrored)
		patterntest.AssertSame(t, pattern.Crop(got, got.Bounds()), patterntest.Picture(c.want))
	}
}

// A turn lays the grid on itself if a rule that only counts neighbours cannot tell.
func TestTurningAndSteppingCommuteOnEveryGrid(t *testing.T) {
	soup := pattern.Translate(pattern.Soup(9, 9, 0.5, 1), big.NewInt(-1<<40+1), big.NewInt(1<<41))
	for _, notation := range []string{"B3/S23", "B2/S34H", "B456/S34L"} {
		r := rule.MustParse(notation)
		step := func(p pattern.Pattern) pattern.Pattern {
			u, err := universe.New(p, universe.Options{Rule: r})
			if err != nil || u.Step(t.Context(), 2) != nil {
				t.Fatal(err)
			}
			return u
		}
		for i := 1; i < 8; i++ {
			turned, _ := pattern.Turn(soup, r, i/2, i%2 == 1)
			want, _ := pattern.Turn(step(soup), r, i/2, i%2 == 1)
			if patterntest.AssertSame(t, step(turned), want); pattern.Equal(turned, soup) {
				t.Errorf("under %s, turn %d changes nothing", notation, i)
			}
		}
	}
}
