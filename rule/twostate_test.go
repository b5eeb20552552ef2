package rule_test

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/rule"
)

func TestLettersOnOtherGridsAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"B2o/S2m34H": "isotropic rules on hexagons", "b2-ps34h": "isotropic rules on hexagons",
		"B2-a/S12H": "with H give counts alone", "B2a/S1V": "with V give counts alone",
	} {
		if _, _, err := rule.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}
