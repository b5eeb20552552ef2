package rule_test

import (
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
