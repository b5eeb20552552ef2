package rule_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

func table(t *testing.T, text string) rule.Rule {
	t.Helper()
	r, err := rule.ParseTable([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// next takes a 3x3 square as rows of digits.
func next(r rule.Rule, square string) uint8 {
	n := rule.NewNeighbourhood(r)
	for i, digit := range strings.ReplaceAll(square, " ", "") {
		n.Cells[i] = uint8(digit - '0')
	}
	return r.Next(n)
}

func TestTablesFollowTheirTransitions(t *testing.T) {
	for _, c := range []struct {
		neighbourhood, symmetry, transitions string
		fates                                map[string]uint8
	}{
		{"vonNeumann", "none", "010002\n010003", map[string]uint8{"010 000 000": 2, "000 001 000": 0, "000 030 000": 3}},
		{"vonNeumann", "rotate4", "012003", map[string]uint8{"000 001 020": 3, "010 200 000": 0}},
		{"vonNeumann", "reflect_horizontal", "012003", map[string]uint8{"000 001 020": 0, "010 200 000": 3}},
		{"vonNeumann", "none", "var a={1,2}\nvar b={a,3}\n0,a,a,b,0,a", map[string]uint8{"020 002 030": 2, "010 002 030": 0}},
		{"Moore", "rotate8", "0120000003", map[string]uint8{"001 002 000": 3, "002 001 000": 0}},
		{"Moore", "rotate8reflect", "0120000003", map[string]uint8{"002 001 000": 3, "102 000 000": 0}},
		{"Moore", "permute", "0120000003", map[string]uint8{"100 000 002": 3, "100 000 001": 0}},
		{"hexagonal", "rotate3", "01000002", map[string]uint8{"000 000 001": 2, "000 001 000": 0, "013 000 300": 2}},
		{"vonNeumann", "permute", "var a={2,1}\nvar b={1,2}\n0,a,b,0,0,a", map[string]uint8{"000 102 000": 2}},
		{"vonNeumann", "permute", "var a={2,1}\nvar b={2,1}\n0,b,a,0,0,b\n0,a,a,b,b,a", map[string]uint8{"000 102 000": 2, "010 102 020": 1}},
		{"vonNeumann", "none", "0,1,0,0,0,3 birth: by=one\n000012 too", map[string]uint8{"010 000 000": 3, "000 100 000": 2}},
		{"oneDimensional", "reflect", "0123", map[string]uint8{"000 102 000": 3, "111 201 111": 3}},
	} {
		r := table(t, "@RULE T\n@TABLE\nn_states:4\nneighborhood:"+c.neighbourhood+"\nsymmetries:"+c.symmetry+"\n"+c.transitions)
		for square, want := range c.fates {
			if got := next(r, square); got != want {
				t.Errorf("%s, %s, %q: %s gives %d, want %d", c.neighbourhood, c.symmetry, c.transitions, square, got, want)
			}
		}
	}
}

const smallTable = "@RULE Small\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"

func TestTablesBringColoursAndNames(t *testing.T) {
	states := compiled.OnPlane(table(t, smallTable+"@COLORS\n0 0 255 255 0 0\n1 1 2 3 dark\n9 1 1 1\n@NAMES\n2 red hot\n")).Looks
	if states[1].Colour != (color.RGBA{1, 2, 3, 255}) || states[2] != (spec.Look{Name: "red hot", Colour: color.RGBA{255, 0, 0, 255}}) {
		t.Errorf("got %v", states)
	}
}

func TestATableThatFillsEmptySpaceNeedsEdges(t *testing.T) {
	r := table(t, smallTable+"000001")
	if compiled.Of(r, rule.Board{}).Check() == nil || compiled.Of(r, rule.Board{Topology: rule.Torus, Width: 3, Height: 3}).Check() != nil {
		t.Error("it should run on a torus and not on the plane")
	}
}

func TestFaultsInTablesAreNamedWithTheirLine(t *testing.T) {
	const tree = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"
	for text, want := range map[string]string{
		"x = 1":                                 "starts with @RULE",
		"@RULE a b\n":                           "line 1: @RULE needs a name",
		"@RULE T\n@COLORS":                      "neither a @TABLE nor a @TREE",
		"@RULE T\n@TABLE\n000001":               "line 3: a table starts with",
		"@RULE T\n@TABLE\nneighborhood:square":  "line 3: Petri lacks the neighbourhood",
		smallTable + "00001":                    "line 6: a transition has 6 parts",
		smallTable + "000031":                   `line 6: "3" is neither`,
		smallTable + "var a={1,2}\n0,0,0,0,1,a": "line 7: the next state",
		smallTable + "symmetries:rotate8\n":     "no symmetry",
		tree + "1 0 2":                          "line 6: a node of height 1 cannot lead to 2",
		tree + "1 0 1\n3 0 0":                   "line 7: a node of height 3 cannot lead to 0",
		tree + "1 0 1\n2 0 0":                   "cut short",
	} {
		if _, err := rule.ParseTable([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want mention of %q", text, err, want)
		}
	}
}
