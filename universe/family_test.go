package universe

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func under(t *testing.T, notation string) Options {
	r, board, err := rule.Parse(notation)
	if err != nil {
		t.Fatal(err)
	}
	return Options{Rule: r, Board: board}
}

func TestABlockLivesForItsLifetime(t *testing.T) {
	for generation, want := range []string{"11 11", "22 22", "33 33", "44 44", "55 55", ""} {
		patterntest.AssertSame(t, stepped(t, patterntest.Picture("OO OO"), under(t, "B3/S23/A5"), uint64(generation)), patterntest.Picture(want))
	}
}

func TestRule30sCentreColumn(t *testing.T) {
	u, column := stepped(t, patterntest.Picture("O"), under(t, "W30"), 15), ""
	for y := range int64(16) {
		column += fmt.Sprint(pattern.At(u, new(big.Int), big.NewInt(y)))
	}
	if column != "1101110011000101" {
		t.Errorf("got %s", column)
	}
}

func TestAnOddRuleDrawsARowAtATimeOnARing(t *testing.T) {
	u := stepped(t, patterntest.Picture("O"), under(t, "W1:T5,0"), 3)
	patterntest.AssertSame(t, pattern.Crop(u, u.Bounds()), patterntest.Picture("..O.. O...O ..O.. O...O"))
}

func TestABoundedBoardHasItsTruePopulation(t *testing.T) {
	glider := patterntest.Picture(".O. ..O OOO")
	for notation, want := range map[string]int64{"AntiLife": 5, "AntiLife:T10,10": 95, "B0/S:T10,10": 78} {
		generations := uint64(4)
		if want == 78 { // all but the glider and its 17 neighbours
			generations = 1
		}
		if got := stepped(t, glider, under(t, notation), generations).Living().Population(); got.Int64() != want {
			t.Errorf("%s: got %v, want %d", notation, got, want)
		}
	}
}

func TestABlinkingBoardIsNotExtinct(t *testing.T) {
	end, err := start(t, &pattern.Bitmap{}, under(t, "B0/S:T4,4")).UntilStable(t.Context(), 10)
	if err != nil || end.Kind != Periodic || end.Period != 2 {
		t.Errorf("got %+v, %v", end, err)
	}
}

func TestEveryEngineNameRunsOrSaysWhyNot(t *testing.T) {
	cells := pattern.Soup(4, 4, 0.5, 1)
	for notation, runs := range map[string][]Engine{
		"345/2/4": {Tiles, HashLife}, "WireWorld:K9*,9": {Dense}, "B456/S34L": {Tiles}, "Bugs": {Tiles}, "Life:T0,9": {Tiles}, "B03/S23": {Tiles, HashLife},
	} {
		o := under(t, notation)
		want := stepped(t, cells, o, 3)
		for _, o.Engine = range []Engine{Dense, Tiles, HashLife} {
			if _, err := New(cells, o); (err == nil) != (o.Engine == runs[0] || o.Engine == runs[len(runs)-1]) {
				t.Errorf("%s on %s: %v", notation, o.Engine, err)
			} else if err == nil {
				patterntest.AssertSame(t, stepped(t, cells, o, 3), want)
			}
		}
	}
}

func TestAStateThatTheRuleLacksIsRefused(t *testing.T) {
	if _, err := New(patterntest.Picture("13"), under(t, "/2/3")); err == nil {
		t.Error("state 3 was taken under a rule of three states")
	}
}
