package eden

import (
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

func dimacs(t *testing.T, g Grid, o Options) string {
	t.Helper()
	var text strings.Builder
	if err := WriteDIMACS(&text, g, o); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func checkProof(t *testing.T, g Grid, o Options) (proof string) {
	t.Helper()
	var text strings.Builder
	o.Proof = &text
	if got, err := Decide(t.Context(), g, o); got.Verdict != Created || !patterntest.Refutes(text.String(), dimacs(t, g, o)) {
		t.Fatalf("%v under %v is %v, %v, with no valid proof", g, o.Rule, got.Verdict, err)
	}
	return text.String()
}

func TestProofIsAcceptedOnlyWholeAndForItsGrid(t *testing.T) {
	t.Parallel()
	g, o := parse(t, "01010,11111,00101,11011,11010"), Options{Topology: rule.Torus}
	proof, problem := checkProof(t, g, o), dimacs(t, g, o)
	lines := slices.Collect(strings.Lines(proof))
	half := len(lines) / 2
	for damage, text := range map[string]string{
		"its first half":  strings.Join(lines[half:], ""),
		"its second half": strings.Join(lines[:half], ""),
		"every lemma":     "0\n",
	} {
		if patterntest.Refutes(text, problem) {
			t.Errorf("the proof is accepted without %s", damage)
		}
	}
	if patterntest.Refutes(proof, dimacs(t, parse(t, "00000,01100,01100,00000,00000"), o)) {
		t.Error("the proof is accepted for a still life")
	}
}
