package space

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/presets"
)

func ruleOf(t testing.TB, text string) Rule {
	t.Helper()
	r, err := ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRulesPrintInGollysCanonicalForm(t *testing.T) {
	spellings := map[string]string{
		"4555": "3D4,5/5", "5766": "3D5..7/6", "life 4555": "3D4,5/5", "10,21,10,21": "3D10..21/10..21", "4633H": "3D4..6/3H",
		"3d9,4,5,6,7/4..5,7": "3D4..7,9/4,5,7", "3D0..6/1,3v": "3D0..6/1,3F", " 3D4, 5/5 ": "3D4,5/5", "3D/": "3D/",
		"3D8/1..8C": "3D8/1..8C", "3D12/E": "3D12/E", "chmury": "3D13..26/13,14,17..19",
	}
	for _, p := range presets.InSpace() {
		spellings[p.Name] = p.Notation
	}
	for text, want := range spellings {
		if got := ruleOf(t, text).String(); got != want || !IsRule(text) {
			t.Errorf("%q prints as %s, want %s; IsRule says %v", text, got, want, IsRule(text))
		}
	}
}

func TestFlatRulesAreNotTakenForThreeDimensions(t *testing.T) {
	for _, text := range []string{"", "B3/S23", "23/3", "345/2/4", "34/34", "W30", "Life", "34 Life", "2x2", "R5,C2,S33-57,B34-45", "3d-models/Sand.rule", "3Dots.rule:T8,8"} {
		if IsRule(text) {
			t.Errorf("%q is taken for a 3D rule", text)
		}
	}
}

func TestAFaultyRuleSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"3D27/5": "26 neighbours", "3D7/1F": "6 neighbours", "3D4/0": "leave out the 0", "5455": "backwards", "3D4": "unknown 3D rule",
		"3D4,,5/5": "neither", "3D99999999999999999999/1": "26 neighbours", "BusyBoxes": "BusyBoxes is not", "4555:T8,8": "no suffix",
	} {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestBusyBoxesIsTakenForThreeDimensionsSoAsToBeRefusedByName(t *testing.T) {
	for _, text := range []string{"BusyBoxes", "busy boxes", "BusyBoxesW"} {
		if _, err := ParseRule(text); !IsRule(text) || err == nil || !strings.Contains(err.Error(), "BusyBoxes is not") {
			t.Errorf("%q gives %v, and IsRule says %v", text, err, IsRule(text))
		}
	}
}
