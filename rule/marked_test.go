package rule_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestSuffixesAndOldNamesAreRead(t *testing.T) {
	for text, want := range map[string]string{
		"B3/S23History": "LifeHistory", "lifesuper": "LifeSuper", "23/3 Investigator": "LifeInvestigator", "HighLifeHistory": "B36/S23History",
		"LifeHHistory": "B3/S23HHistory", "b2-as12super": "B2-a/S12Super", "jvn-29": "JvN29", "JvN-32": "Nobili32", "modJvN-32": "Hutton32",
		"Life|HighLife": "B3/S23|B36/S23", "Life|23/3": "B3/S23", "b2-ps34h": "B2om/S34H", "B2omp/S34H": "B2/S34H",
	} {
		if got := rule.MustParse(text).String(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestAnotherRuleKeepsOnlyTheMarksThatItHas(t *testing.T) {
	all := func(states int) *pattern.Bitmap {
		var row pattern.Bitmap
		for state := range states {
			row.Set(int64(state), 0, uint8(state))
		}
		return &row
	}
	// The conversions between History and Super are those that Golly's manual describes.
	for _, c := range []struct{ from, to, want string }{
		{"LifeHistory", "Life", ".1.1.1."},
		{"LifeHistory", "B36/S23Super", ".123456"},
		{"LifeHistory", "LifeInvestigator", ".1.1.13"},
		{"LifeHistory|B38/S23History", "Life", ".1.1.1."},
		{"LifeSuper", "Life", strings.Repeat(".1", 13)},
		{"LifeSuper", "LifeHistory", ".123456341212" + "1" + strings.Repeat(".1", 6)},
		{"LifeInvestigator", "Life", ".1"},
		{"LifeInvestigator", "LifeHistory", ".1.6"},
	} {
		from := compiled.OnPlane(rule.MustParse(c.from))
		if got := from.Under(rule.MustParse(c.to), all(from.States())); !pattern.Equal(got, patterntest.Picture(c.want)) {
			t.Errorf("the states of %s under %s are\n%s, want %s", c.from, c.to, patterntest.Draw(got), c.want)
		}
	}
}
