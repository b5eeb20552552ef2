package rule_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/rule"
)

func TestLettersOnOtherGridsAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"B2o/S2m34": "the count 2 has no letter o", "B1o/S2H": "the count 1 takes no letters",
		"B2-a/S12H": "the count 2 has no letter a, only omp", "B2a/S1V": "with V give counts alone",
	} {
		if _, _, err := rule.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}
