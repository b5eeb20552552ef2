package analysis

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

// The cells of any apgcode have a canonical drawing, which spells the same shape.
func FuzzParseApgcode(f *testing.F) {
	for _, code := range []string{"xs4_33", "xq4_153", "xp2_7", "xp15_4r4z4r4", "xp3_1yz1w1x1zz1", "xp2_3_1_0_2", "xs" + strings.Repeat("9", 1200) + "_1"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		cells, err := ParseApgcode(code)
		if patterntest.Refused(t, err) {
			return
		}
		shape := Shape(cells, rule.Life())
		if shape == "" {
			return
		}
		again, err := ParseApgcode("xp2_" + shape)
		if err != nil || Shape(again, rule.Life()) != shape || again.Population().Cmp(cells.Population()) != 0 {
			t.Fatalf("%s does not spell itself: %v", shape, err)
		}
	})
}
