package rule_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

func TestEverySpellingGivesTheCanonicalRule(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23":       {"B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", "B3/S32", " B3 / S23 ", "b3_s23", "Life", "conway's life", "gra w zycie"},
		"B36/S23":      {"HighLife", "high life", "23/36"},
		"B2/S":         {"B2/S", "b2s", "B2", "/2", "Seeds", "Nasiona"},
		"B3/S12345":    {"Maze", "LABIRYNT"},
		"B45678/S2345": {"Walled Cities", "walled-cities", "2345/45678"},
		"B35678/S5678": {"Diamoeba", "5678/35678"},
		"B3678/S34678": {"Day & Night", "day and night", "Dzień i noc"},
		"B/S23":        {"B/S23", "23/"},
	} {
		for _, spelling := range spellings {
			r, board, err := rule.Parse(spelling)
			if err != nil || r.String() != want || board.Bounded() {
				t.Errorf("Parse(%q) = %v, %v, %v; want %s on the plane", spelling, r, board, err, want)
			}
		}
	}
}

func TestRefusalsSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "unknown rule",
		"HighLif":                        "did you mean HighLife?",
		"qwertyuiop":                     "like B3/S23",
		"B03/S23":                        "B0",
		"B39/S23":                        "count 9",
		"B3/S23:K10,10":                  "Klein bottle",
		"B3/S23:T10+1,10":                "shifted",
		"B3/S23:T0,10":                   "infinite in one direction",
		"B3/S23:Q":                       ":T20,12",
		"B3/S23:T99999999999999999999,1": "from 1 to",
	} {
		if _, _, err := rule.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) fails with %v; want mention of %q", text, err, want)
		}
	}
}

func TestParseReadsWhatFormatPrints(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		counts := rapid.Uint32Range(0, 1<<9-1)
		r := rule.LifeLike{Birth: rule.Counts(counts.Draw(t, "birth") &^ 1), Survival: rule.Counts(counts.Draw(t, "survival"))}
		board := rule.Board{Topology: rapid.SampledFrom([]rule.Topology{rule.Plane, rule.Torus, rule.Walls}).Draw(t, "topology")}
		if board.Bounded() {
			side := rapid.Int64Range(1, rule.MaxSide)
			board.Width, board.Height = side.Draw(t, "width"), side.Draw(t, "height")
		}
		gotRule, gotBoard, err := rule.Parse(rule.Format(r, board))
		if err != nil || gotRule != r || gotBoard != board {
			t.Fatalf("%s reads as %v, %v, %v", rule.Format(r, board), gotRule, gotBoard, err)
		}
		if got, err := rule.ParseBoard(board.String()); err != nil || got != board {
			t.Fatalf("%v reads as %v, %v", board, got, err)
		}
	})
}

func TestPresetsAreCanonicalAndFoundByEveryName(t *testing.T) {
	for _, preset := range rule.Presets() {
		for _, name := range append([]string{preset.Name, preset.Notation, preset.Polish}, preset.Aliases...) {
			if name == "" {
				continue
			}
			if r := rule.MustParse(name); r.String() != preset.Notation || rule.NameOf(r) != preset.Name {
				t.Errorf("%q is %v, called %q; want %s, called %q", name, r, rule.NameOf(r), preset.Notation, preset.Name)
			}
		}
	}
}

func TestLifeIsConwaysRuleInEveryNeighbourhood(t *testing.T) {
	const centre = 4
	for picture := range 1 << 9 {
		cells, neighbours := make([]uint8, 9), 0
		for i := range cells {
			cells[i] = uint8(picture >> i & 1)
			if i != centre {
				neighbours += int(cells[i])
			}
		}
		want := neighbours == 3 || neighbours == 2 && cells[centre] == 1
		if got := rule.Life().Next(&rule.Neighbourhood{Cells: cells, Stride: 3, Centre: centre}); (got == 1) != want {
			t.Errorf("the centre of %v becomes %d", cells, got)
		}
	}
}
