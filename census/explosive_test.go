package census_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/rule"
)

func TestExplosiveRulesAreKnown(t *testing.T) {
	for notation, want := range map[string]bool{
		"Seeds": true, "Maze": true, "B34/S34": true, "B1/S1H": true, "/2/3": true, "Life": false, "Day & Night": false, "23/3/3": false,
	} {
		if wild, err := (census.Search{Rule: rule.MustParse(notation)}).Check(t.Context()); (wild != nil) != want || (err != nil) != want {
			t.Errorf("%s: got %v, %v", notation, wild, err)
		}
	}
}

func TestSmallSoupsOfAnExplosiveRuleGiveOffItsBestKnownShip(t *testing.T) {
	// The moon, and two cells with two dying ones behind them.
	for notation, ship := range map[string]string{"Seeds": "xq1_69", "/2/3": "xq1_03_3"} {
		s := census.Search{Rule: rule.MustParse(notation), Seed: "a", ShipsOnly: true}
		tally := count(t, s, 0, 20)
		if tally.Objects[ship].Count == 0 {
			t.Errorf("%s: got %v", notation, tally.Objects)
		}
		for code := range tally.Objects {
			if !strings.HasPrefix(code, "xq") {
				t.Errorf("%s: %s is no spaceship", notation, code)
			}
		}
		dir := t.TempDir()
		if run(t, dir, s, 7, 2); !reflect.DeepEqual(run(t, dir, s, 20, 2), tally) {
			t.Errorf("%s: a search with a break has other counts", notation)
		}
	}
}
