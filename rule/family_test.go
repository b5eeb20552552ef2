package rule_test

import (
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

func TestEveryFamilyPrintsAsItIsWritten(t *testing.T) {
	for _, notation := range patterntest.Notations {
		if got := rule.MustParse(notation).String(); got != notation {
			t.Errorf("%s prints as %s", notation, got)
		}
	}
}

func TestARuleReadBackFromItsNotationIsTheSame(t *testing.T) {
	const terms = `(0?(1-?[ce]?)?(2-?[aceikn]{0,5})?(4-?[aceijknqrtwyz]{0,9})?(7[ce]?)?8?)`
	spelling := rapid.StringMatching(`B` + terms + `/S` + terms + `(/C[3-9]|/A[1-9])?|B[0-6]*/S[0-6]*H(/[3-9])?|B[0-9XYZ]*/S[0-9XYZ]*L` +
		`|MAP[A-Za-z0-9+/]{85}A(/3)?|R2,C[0-4],(M[01],)?S([0-3](-[3-9])?,){0,3}[0-9],B[0-9]?(,N[MNC])?|W1?[0-9]{1,2}`)
	patterntest.Check(t, func(t *rapid.T) {
		first := rule.MustParse(spelling.Draw(t, "rule"))
		second := rule.MustParse(first.String())
		if first.String() != second.String() {
			t.Fatalf("%v prints as %v", first, second)
		}
		n := rule.NewNeighbourhood(first)
		for range 20 {
			n.Cells = rapid.SliceOfN(rapid.Uint8Range(0, uint8(first.States()-1)), len(n.Cells), len(n.Cells)).Draw(t, "cells")
			if first.Next(n) != second.Next(n) {
				t.Fatalf("%v differs from itself on %v", first, n.Cells)
			}
		}
	})
}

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
		if err := rule.CheckBoard(r, board); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want mention of %q", text, err, want)
		}
	}
}

func TestTheBackgroundIsAliveAsInGolly(t *testing.T) {
	for text, want := range map[string][2]bool{
		"Life": {}, "B03/S23": {false, true}, "B03/S23:T8,8": {false, true}, "AntiLife": {true, true}, "AntiLife:P8,8": {true, true}, "B0/S6H": {true, true},
		"R2,C2,S4-7,B0,5-6": {false, true}, "R2,C2,S24,B0:T9,9": {true, true}, "R2,C0,M1,S24..24,B0..0,NM": {false, true}, "R2,C3,S24,B0:T9,9": {},
	} {
		r, board, _ := rule.Parse(text)
		for generation, alive := range want {
			if rule.LiveBackground(r, board, big.NewInt(int64(generation))) != alive {
				t.Errorf("%s at generation %d: want %v", text, generation, alive)
			}
		}
	}
	if got := rule.Relative(rule.MustParse("AntiLife"), rule.Board{}); got != rule.Life() {
		t.Errorf("the holes of AntiLife follow %v", got)
	}
}
