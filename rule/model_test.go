package rule_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

func TestAModelPrintsEveryParameter(t *testing.T) {
	for text, want := range map[string]string{
		"Forest Fire":                               "fire,growth=0.01,lightning=0.00001,density=0.55,seed=1",
		"FIRE, seed=7, lightning=1e-3":              "fire,growth=0.01,lightning=0.001,density=0.55,seed=7",
		"MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15": "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
	} {
		if got := rule.MustParse(text).String(); got != want {
			t.Errorf("%s prints as %s", text, got)
		}
	}
	adjusted, err := compiled.OnPlane(compiled.OnPlane(rule.MustParse("gas")).Seeded(9)).Adjusted("reverse", "1")
	if err != nil || adjusted.String() != "gas,density=0.4,reverse=1,seed=9" || rule.NameOf(adjusted) != "Gas" {
		t.Errorf("got %v, %v", adjusted, err)
	}
}

func TestABadParameterIsNamedWithWhatIsAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"fire,groth=1":      `no parameter "groth" (did you mean growth?); it has growth, lightning, density, seed`,
		"fire,growth=1.5":   "growth is a number from 0 to 1",
		"fire,growth=NaN":   "growth is a number from 0 to 1",
		"fire,growth":       "as in growth=0.01",
		"fire,growth=0,01":  "write decimals with a point",
		"traffic,speed=2.5": "speed is a whole number from 1 to 8",
		"heat,seed=-1":      "seed is a whole number",
		"fier,growth=0":     "did you mean fire?",
		"M0,1,2":            "16 numbers",
		"M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15,reverse=1": "cannot run backwards",
	} {
		if _, _, err := rule.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want mention of %q", text, err, want)
		}
	}
}
