package search

import (
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

var glider, block = patterntest.Picture(".O. ..O OOO"), patterntest.Picture("OO OO")

// The Life Lexicon's table, under "2-glider collision".
func TestTwoGlidersDoAsTheLexiconSays(t *testing.T) {
	collisions := must(Collide(t.Context(), glider, glider, CollideOptions{}))
	named := map[int]bool{}
	for _, row := range []struct {
		name, picture      string
		rightAngle, headOn int
	}{
		{"nothing", "O", 11, 17}, {"beehive", ".OO. O..O .OO.", 1, 0}, {"B-heptomino", "O.OO OOO. .O..", 1, 2},
		{"bi-block", "OO.OO OO.OO", 1, 0}, {"blinker", "OOO", 2, 1}, {"block", "OO OO", 3, 3}, {"boat", "OO. O.O .O.", 0, 1},
		{"eater1", "OO.. O... .OOO ...O", 1, 0}, {"glider", ".O. ..O OOO", 1, 1}, {"honey farm", "OOOOOOO", 3, 2},
		{"interchange", "..OOO....OOO.. .............. O............O O............O O............O .............. ..OOO....OOO..", 1, 0},
		{"loaf", ".OO. O..O .O.O ..O.", 0, 1}, {"lumps of muck", "OO.. .OO. ..OO", 1, 0},
		{"pi-heptomino", "OOO O.O O.O", 2, 1}, {"pond", ".OO. O..O O..O .OO.", 1, 1}, {"teardrop", "OOO. O..O O..O .OO.", 1, 0},
		{"traffic light", "OOO .O.", 2, 1},
	} {
		end := must(analysis.Identify(t.Context(), patterntest.Picture(row.picture), analysis.Options{}))
		got := map[string]int{}
		for i, c := range collisions {
			if c.Makes(end) && c.Apgcode == end.Apgcode {
				got[c.Approach]++
				named[i] = true
			}
		}
		if got["right-angle"] != row.rightAngle || got["head-on"] != row.headOn {
			t.Errorf("%s: got %v, want %d and %d", row.name, got, row.rightAngle, row.headOn)
		}
	}
	// Six are dirty, and the head-on ones are the octomino and four skewed blocks.
	others := map[string]int{}
	for i, c := range collisions {
		if !named[i] {
			others[c.Approach]++
		}
	}
	if len(collisions) != 71 || others["right-angle"] != 6 || others["head-on"] != 2 {
		t.Errorf("got %d, with %v others", len(collisions), others)
	}
}

// The other way: fire a glider from afar down every lane, in every phase, and keep the ends that differ from a miss.
func TestEveryLaneThatHitsIsListed(t *testing.T) {
	for notation, target := range map[string]pattern.Pattern{"Life": patterntest.Picture("OOO"), "HighLife": patterntest.Picture("OO. O.O .O.")} {
		o, listed, fired := universe.Options{Rule: rule.MustParse(notation), Threads: 1}, map[string]bool{}, map[string]bool{}
		end := func(r analysis.Result) string { return r.Kind + " " + r.Apgcode + " " + r.Population.String() }
		for _, c := range must(Collide(t.Context(), target, glider, CollideOptions{Rule: o.Rule})) {
			listed[end(c.Result)] = true
		}
		for i := range 4 * 2 * 21 {
			ship := must(universe.New(pattern.Translate(glider, big.NewInt(int64(i/8-30)), big.NewInt(-20)), o))
			must(0, ship.Step(t.Context(), uint64(i%2)))
			both := must(pattern.Combine(ship, must(pattern.Turn(target, nil, i/2%4, false)), pattern.Or))
			if r := must(analysis.Identify(t.Context(), both, analysis.Options{Options: o})); r.Since.Sign() > 0 {
				fired[end(r)] = true
			}
		}
		for outcome := range fired {
			if !listed[outcome] {
				t.Errorf("%s: %s is not listed", notation, outcome)
			}
		}
		if len(fired) < 5 || len(listed) != len(fired) {
			t.Errorf("%s: %d ends are listed, and %d came of firing", notation, len(listed), len(fired))
		}
	}
}

func TestAGliderHitsABlockInSixWays(t *testing.T) {
	if got := must(Collide(t.Context(), block, glider, CollideOptions{})); len(got) != 6 {
		t.Errorf("got %d", len(got))
	}
}

func TestWhatCannotCollideIsRefused(t *testing.T) {
	for want, pair := range map[string][2]pattern.Pattern{
		"neither pattern is a spaceship": {block, block}, "second pattern is not": {glider, patterntest.Picture(".OO OO. .O.")}, "first pattern is not": {new(pattern.Bitmap), glider},
	} {
		if _, err := Collide(t.Context(), pair[0], pair[1], CollideOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want mention of %q", err, want)
		}
	}
}
