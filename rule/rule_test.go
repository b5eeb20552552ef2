package rule_test

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/rule"
)

func TestEverySpellingGivesTheCanonicalRule(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23": {"B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", "B3/S32", " B3 / S23 ", "b3_s23", "Life", "conway's life", "gra w zycie", "23/3/2",
			"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA=="},
		"B36/S23":                     {"HighLife", "high life", "23/36"},
		"B2/S":                        {"B2/S", "b2s", "B2", "/2", "Seeds", "Nasiona"},
		"B3/S12345":                   {"Maze", "LABIRYNT"},
		"B45678/S2345":                {"Walled Cities", "walled-cities", "2345/45678"},
		"B35678/S5678":                {"Diamoeba", "5678/35678"},
		"B3678/S34678":                {"Day & Night", "day and night", "Dzień i noc"},
		"B/S23":                       {"B/S23", "23/"},
		"B2-a/S12":                    {"B2cekin/S12", "b2-a_s12", "12/2-a", "Just Friends"},
		"B4aceikny/S":                 {"B4-qjrtwz/S"},
		"B23/S":                       {"B2aceikn3/S", "B2-3/S"},
		"B3/S2-i34q":                  {"tlife"},
		"B245/S3H":                    {"b245s3h", "3/245H"},
		"B4XY/SZL":                    {"b4yx/szl"},
		"345/2/4":                     {"B2/S345/C4", "b2s345/4", "B2/S345/G4", "g4b2s345", "Star Wars"},
		"/2/3":                        {"B2/S/C3", "Brian's Brain", "BriansBrain"},
		"34/2/6H":                     {"B2/S34H/C6", "B2/S34/6H"},
		"B3/S23/A200":                 {"b3s23/a200", "23/3/A200"},
		"B2/S34H/A5":                  {"B2/S34/A5H"},
		"R5,C0,M1,S34..58,B34..45,NM": {"5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "Bosco"},
		"R5,C0,M0,S33..57,B34..45,NM": {"R5,C2,S33-57,B34-45", "R5,C2,S33-40,41-57,B34-45,NM"},
		"R2,C3,S,B3,5-7,NN":           {"R2,C3,S,B5-7,3,NN"},
		"W30":                         {"w30", "Rule 30", "rule30"},
		"WireWorld":                   {"wireworld"},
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
		"B1a/S":                          "no letter a",
		"B7/S2H":                         "6 neighbours",
		"B2a/S2V":                        "letters",
		"B4/S4LE":                        "3 neighbours",
		"MAPshort":                       "86 characters",
		"23/3/257":                       "2 to 256",
		"B3/S23/A0":                      "1 to 255",
		"R501,C0,M0,S1..1,B1..1,NM":      "1 to 500",
		"R1,C0,M0,S1..10,B1..1,NM":       "no more than 9",
		"R2,C2,S1,B1,NQ":                 "the letter N is followed by one of",
		"R2,C2":                          "write Larger than Life like",
		"W256":                           "0 to 255",
		"B3/S23|B3/S23|B2/S":             "only two",
		"B3/S23|B2/S34H":                 "the same neighbourhood",
		"B3/S23|/2/3":                    "the same states",
		"B3/S23|B03/S23":                 "B0",
		"B3/S23|W30":                     "cannot alternate",
		"B03/S23History":                 "B0 needs survival",
		"/2/3Super":                      "two-state rules",
		"B1/S1LEHistory":                 "triangles",
		"R2,C2,S1,B1,N@891":              "6 hexadecimal digits, not 3",
		"R1,C2,S1,B1,NW11110111":         "9 or 18 hexadecimal digits",
		"R1,C3,S1,B1,NW111101111,01":     "each of the 3 states",
		"R51,C2,S1,B1,NG":                "with NG 50",
		"R251,C2,S1,B1,NL":               "with NL 250",
		"B39/S23":                        "count 9",
		"B3/S23:S10,11":                  "must be equal",
		"B3/S23:T10+1,10+1":              "not both",
		"B3/S23:K0,10":                   "from 1 to",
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
		r := rule.LifeLike{Birth: rule.Counts(counts.Draw(t, "birth")), Survival: rule.Counts(counts.Draw(t, "survival"))}
		board := rule.Board{Topology: rapid.SampledFrom([]rule.Topology{rule.Plane, rule.Torus, rule.Walls}).Draw(t, "topology")}
		if board.Bounded() {
			side := rapid.Int64Range(1, limit.BoardSide)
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
	for _, preset := range presets.Flat() {
		for _, name := range append([]string{preset.Name, preset.Notation, polish.Of(preset.Name)}, preset.Aliases...) {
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

func TestEveryAliasIsARuleOfItsOwn(t *testing.T) {
	list, err := os.ReadFile("aliases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		if name, notation, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			if got, _, err := rule.Parse(name); err != nil || got.String() != rule.MustParse(notation).String() {
				t.Errorf("%s is %v, %v; want %s", name, got, err, notation)
			}
		}
	}
}

func TestAKleinBottleWithoutAStarTwistsItsSides(t *testing.T) {
	if r, board, err := rule.Parse("Life:K8,6"); err != nil || rule.Format(r, board) != "B3/S23:K8,6*" {
		t.Errorf("got %v, %v", board, err)
	}
}
