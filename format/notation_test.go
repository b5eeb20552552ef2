package format_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

func TestPunctuationInARuleSurvivesEveryFormat(t *testing.T) {
	for notation, isMCells := range map[string]bool{
		"R2,C0,M0,S2..3,B3..3,NM":                         true,
		"R2,C0,M1,S2..3,B3..3,NN":                         true,
		"R2,C0,M0,S2..3,B3..3,NC":                         false,
		"R2,C0,M0,S2..3,B3..3,N#":                         false,
		"R2,C0,M0,S2..3,B3..3,N*":                         false,
		"R2,C0,M0,S2..3,B3..3,N+":                         false,
		"R2,C0,M0,S2..3,B3..3,N@54422A":                   false,
		"R2,C2,S2,4,B3,N#":                                false,
		"R1,C0,M0,S2..3,B3..3,NW121202121,01":             false,
		"B3/S23|B3/S12":                                   false,
		"R2,C0,M0,S2..3,B3..3,NM|R2,C0,M0,S2..4,B3..3,NM": false,
		"R2,C0,M0,S2..3,B3..3,N#|R2,C0,M0,S2..4,B3..3,N#": false,
		"B2o/S2m34H":                                      false,
	} {
		for _, whole := range []string{notation, notation + ":T20,20"} {
			f := read(t, "x = 3, y = 3, rule = "+whole+"\nbo$2bo$3o!", format.Options{})
			for _, as := range []format.Format{format.RLE, format.Macrocell, "mcl", "life105"} {
				text := write(t, f, as)
				back := read(t, text, format.Options{})
				if got := rule.Format(back.Rule, back.Board); got != whole || back.Cells.Population().Int64() != 5 {
					t.Errorf("%s comes back from %v as %s:\n%s", whole, as, got, text)
				}
				if as == "mcl" && strings.Contains(text, "#GAME") != isMCells {
					t.Errorf("%s is written as\n%s", whole, text)
				}
			}
		}
	}
}
