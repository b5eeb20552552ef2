//go:build !race

package census_test

import (
	"maps"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// Three soups are left out: the two in which apgsearch stops early, and one that grows for ever.
func TestFiftyThousandSoupsLeaveExactlyWhatApgsearchFinds(t *testing.T) {
	tally := count(t, bench, 0, 2706)
	for _, soups := range [][2]uint64{{2707, 28559}, {28560, 34352}, {34353, 50_000}} {
		tally.Add(count(t, bench, soups[0], soups[1]))
	}
	got := countsOf(tally)
	if want := readCounts(t, apgsearchCounts, 2); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	// Of version 5.43 there are only the totals of all the soups.
	t.Run("5.43", func(t *testing.T) {
		want := readCounts(t, patterntest.Shared(t, "census/bench-50000.tsv"), 1)
		// apgsearch finds these in the three soups, in 2706 and 34352.
		for code, n := range map[string]uint64{
			"xs8_6996": 3 + 1, "xs4_252": 1, "xs7_25ac": 1, "xs12_g8o653z11": 1, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326": 1,
		} {
			got[code] += n
		}
		// The switch engine of 34352 makes these in every period, so their totals depend on when apgsearch stopped.
		for _, code := range []string{"xs4_33", "xp2_7", "xs6_696", "xq4_153", "xs7_2596", "xs5_253", "xs6_356"} {
			delete(got, code)
			delete(want, code)
		}
		if !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
