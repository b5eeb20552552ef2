package compiled_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/rule"
)

func TestSenselessPairingsSayWhatToDo(t *testing.T) {
	for text, want := range map[string]string{
		"W31":                            "needs a ring",
		"W31:P9,9":                       "needs a ring",
		"W31:T9,0":                       "",
		"B03/S23":                        "",
		"1/02/3":                         "needs a board with edges",
		"R2,C3,M0,S1..2,B0..1,NM:T9,0":   "needs a board with edges",
		"B456/S34L:T9,8":                 "--board torus:10x8",
		"B456/S34L:P9,9":                 "",
		"B456/S34L:K8*,8":                "Klein bottle",
		"R2,C0,M0,S1..2,B1..1,NM:T9+1,9": "shifted",
	} {
		r, board, _ := rule.Parse(text)
		if err := compiled.Of(r, board).Check(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want mention of %q", text, err, want)
		}
	}
}

func TestTheBackgroundIsAliveAsInGolly(t *testing.T) {
	for text, want := range map[string][2]bool{
		"Life": {}, "B03/S23": {false, true}, "B03/S23:T8,8": {false, true}, "AntiLife": {true, true}, "AntiLife:P8,8": {true, true}, "B0/S6H": {true, true},
		"R2,C2,S4-7,B0,5-6": {false, true}, "R2,C2,S24,B0:T9,9": {true, true}, "R2,C0,M1,S24..24,B0..0,NM": {false, true}, "R2,C3,S24,B0:T9,9": {},
	} {
		r, _, _ := rule.Parse(text)
		for generation, alive := range want {
			if compiled.OnPlane(r).Holes(big.NewInt(int64(generation))) != alive {
				t.Errorf("%s at generation %d: want %v", text, generation, alive)
			}
		}
	}
	if got := compiled.OnPlane(rule.MustParse("AntiLife")).Step; got != rule.Life() {
		t.Errorf("the holes of AntiLife follow %v", got)
	}
}

func table(t *testing.T, neighbourhood, symmetries, transitions string) rule.Rule {
	r, err := rule.ParseTable([]byte("@RULE T\n@TABLE\nn_states:9\nneighborhood:" + neighbourhood + "\nsymmetries:" + symmetries + "\n" + transitions))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestARuleHasExactlyItsOwnSymmetries(t *testing.T) {
	for notation, want := range map[string]int{
		"Life": 8, "tlife": 8, "B13/S13V": 8, "B2/S34H": 12, "B456/S34L": 12, "WireWorld": 8, "Bugs": 8, "W30": 1, "W90": 2,
		"2-a/2i3/5": 8, "MAPAAD//w": 2, "BBM": 2, "fire": 1,
	} {
		if got := compiled.OnPlane(rule.MustParse(notation)).Symmetries(); len(got) != want || got[0] != (grid.Turn{Grid: got[0].Grid}) {
			t.Errorf("%s has the symmetries %v; want %d", notation, got, want)
		}
	}
	// Each of these differs from a rule of all symmetries in a few of its 9^9 neighbourhoods.
	for _, c := range []struct {
		neighbourhood, symmetries, transitions string
		want                                   int
	}{
		{"Moore", "none", "0123456781", 1}, {"Moore", "rotate4", "0123456781", 4}, {"Moore", "rotate4reflect", "0123456781", 8},
		{"Moore", "none", "0121212121", 8}, {"Moore", "none", "0123454321", 2}, {"vonNeumann", "none", "012121\n021211", 8},
		{"hexagonal", "rotate3", "01234561", 3}, {"hexagonal", "rotate6reflect", "01234561", 12}, {"oneDimensional", "reflect", "0121", 4},
	} {
		if got := compiled.OnPlane(table(t, c.neighbourhood, c.symmetries, c.transitions)).Symmetries(); len(got) != c.want {
			t.Errorf("%v has the symmetries %v", c, got)
		}
	}
}

func TestNeighboursAreThoseThatTheRuleReads(t *testing.T) {
	for notation, want := range map[string]int{"Life": 8, "B2/S34H": 6, "B456/S34L": 12, "B1/S12LE": 3, "W30": 3, "R2,C2,S1,B1,NN": 12, "fire": 4} {
		if got := compiled.OnPlane(rule.MustParse(notation)).Neighbours(); len(got) != want {
			t.Errorf("%s reads %v; want %d cells", notation, got, want)
		}
	}
	triangles := compiled.OnPlane(rule.MustParse("B1/S12LE"))
	if down, up := triangles.NeighboursAt(0, 0)[0], triangles.NeighboursAt(1, 0)[0]; down.Dy != -1 || up.Dy != 1 {
		t.Errorf("across its flat edge a triangle has %v if it points down, and %v if up", down, up)
	}
}

func TestACompiledRuleIsNotCompiledAgain(t *testing.T) {
	plane, torus := compiled.OnPlane(rule.MustParse("Strobe")), rule.Board{Topology: rule.Torus, Width: 4, Height: 4}
	if moved := compiled.Of(plane, torus); compiled.OnPlane(plane) != plane || moved.Board != torus || moved.Circuit() != plane.Circuit() {
		t.Error("it was, or did not take the new board")
	}
}
