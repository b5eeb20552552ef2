package eden

import (
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// Whatever parses can be searched, and is printed so as to parse the same.
func FuzzParseGrid(f *testing.F) {
	for _, text := range []string{"010,101,010", ".O.\nO?O\n", "[[0,1],[1,0]]", "0 1\r\n1 0", "##/#.", `["ab","ba"]`, "■□;□■"} {
		f.Add(text, rune(0))
		f.Add(text, 'a')
	}
	f.Fuzz(func(t *testing.T, text string, alive rune) {
		first, err := ParseGrid(text, alive)
		if patterntest.Refused(t, err) {
			return
		}
		if err := first.validate(); err != nil {
			t.Fatal(err)
		}
		second, err := ParseGrid(strings.Join(first.Rows(), ",")+",", 0)
		if err != nil || second.Width != first.Width || !slices.Equal(second.cells, first.cells) {
			t.Fatalf("%q became %q: %v", first.Rows(), second.Rows(), err)
		}
	})
}
