package census_test

import (
	"reflect"
	"testing"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/rule"
)

// apgsearch finds a glider-producing switch engine here. It has period 384 and speed c/12, and makes one glider in a period.
func TestASoupThatGrowsIsCountedByKindWithoutItsDebris(t *testing.T) {
	got, once := count(t, bench, 34352, 34353), census.Finding{Count: 1, Soup: 34352}
	if got.Growing != once || got.Objects != nil || len(got.Growths) != 1 {
		t.Fatalf("got %+v", got)
	}
	if g := got.Growths[0]; g.Kind != "puffer" || g.Period != 384 || g.Dx != 32 || g.Dy != 32 || g.Makes["xq4_153"] != 1 || g.Every != 384 || g.Finding != once {
		t.Errorf("got %+v", g)
	}
}

func TestKindsOfGrowthAddUpInAnyOrder(t *testing.T) {
	gun := func(period int64, count, soup uint64) census.Growth {
		return census.Growth{Kind: "gun", Period: period, Finding: census.Finding{Count: count, Soup: soup}}
	}
	var forwards, backwards census.Tally
	soups := []census.Growth{gun(46, 1, 0), gun(30, 1, 1), gun(46, 1, 2)}
	for i := range soups {
		forwards.Add(&census.Tally{Growths: soups[i:][:1]})
		backwards.Add(&census.Tally{Growths: soups[len(soups)-1-i:][:1]})
	}
	if want := []census.Growth{gun(30, 1, 1), gun(46, 2, 0)}; !reflect.DeepEqual(forwards.Growths, want) || !reflect.DeepEqual(backwards.Growths, want) {
		t.Errorf("got %v and %v", forwards.Growths, backwards.Growths)
	}
}

// The soup's replicator passes 20,000 cells, and has 272 at generation 100,000, where identify gives up.
func TestALargePopulationIsNoProofOfGrowth(t *testing.T) {
	got := count(t, census.Search{Rule: rule.MustParse("HighLife"), Seed: "a"}, 24, 25)
	if !reflect.DeepEqual(got, &census.Tally{Soups: 1, Unsettled: census.Finding{Count: 1, Soup: 24}}) {
		t.Errorf("got %+v", got)
	}
}
