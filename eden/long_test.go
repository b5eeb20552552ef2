//go:build !race

package eden

import (
	"testing"
)

func TestOrphanOfAGardenOfEdenIsMinimal(t *testing.T) {
	t.Parallel()
	checkOrphan(t, parse(t, gardenOfEden), life, func(g Grid) bool {
		got, _ := Decide(t.Context(), g, life)
		return got.Verdict == Evolved && becomes(got.Predecessor, g, life)
	})
}

func TestProofOfAGardenOfEden(t *testing.T) {
	t.Parallel()
	checkProof(t, parse(t, gardenOfEden), Options{})
}
