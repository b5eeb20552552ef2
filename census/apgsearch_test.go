package census_test

import (
	"maps"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/petri-life/petri/census"
)

var bench = census.Search{Seed: "bench"}

// apgsearchCounts are sums of what apgsearch 5.2 (Adam P. Goucher), with lifelib 2.5.7,
// finds in each soup of bench.
const apgsearchCounts = "testdata/apgsearch.tsv"

// readCounts returns one column of a table whose rows start with an apgcode.
func readCounts(t *testing.T, path string, column int) map[string]uint64 {
	table, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]uint64{}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Fields(line)
		if n, err := strconv.ParseUint(fields[column], 10, 64); err != nil {
			t.Fatal(err)
		} else if n > 0 {
			counts[fields[0]] = n
		}
	}
	return counts
}

func countsOf(tally *census.Tally) map[string]uint64 {
	counts := map[string]uint64{}
	for code, finding := range tally.Objects {
		counts[code] = finding.Count
	}
	return counts
}

func TestTheFirstSoupsLeaveExactlyWhatApgsearchFinds(t *testing.T) {
	if got, want := countsOf(count(t, bench, 0, 2706)), readCounts(t, apgsearchCounts, 1); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// apgsearch takes a soup for settled once its population has stood still for a few hundred
// generations. In these two a glider is then still on its way to the ash.
//
// Soup 2706 has 646 cells from generation 3592. apgsearch stops at 3952 with 14 gliders, and
// one of them is gone by 4060.
//
// Soup 28559 has 318 cells from generation 2220. apgsearch stops at 2460 with no pond. A glider
// strikes before 2628, and the ash settles again with two ponds. So Petri has two ponds more
// here, and one fewer in soup 34352, whose debris it leaves out.
func TestAGliderThatIsYetToHitTheAshIsWaitedFor(t *testing.T) {
	cells := map[string]uint64{"xs4_33": 4, "xp2_7": 3, "xs6_696": 6, "xq4_153": 5, "xs7_2596": 7, "xs5_253": 5, "xs6_356": 6, "xs8_6996": 8}
	// The populations are bgolly's, at generation 20,000.
	for soup, want := range map[uint64]uint64{2706: 641, 28559: 471} {
		var got uint64
		objects := countsOf(count(t, bench, soup, soup+1))
		for code, n := range objects {
			got += n * cells[code]
		}
		if got != want {
			t.Errorf("soup %d leaves %v, which are %d cells; want %d", soup, objects, got, want)
		}
	}
}
