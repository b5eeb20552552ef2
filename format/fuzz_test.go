package format_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
)

const fuzzMemory = 1 << 20

func addSeeds(f *testing.F) {
	for _, text := range gliders {
		f.Add(text)
		f.Add(gzipped(text))
	}
	f.Add("#CXRLE Pos=-2,-2 Gen=7\nx = 2, y = 2, rule = B3/S23:P4,4\nbo$2o! the end")
	f.Add("[M2]\n#R B36/S23:T40,40\n#G 7\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 2\n")
	f.Add("[M2]\n1 0 1 1 0\n2 1 0 0 1\n3 0 2 2 0\n")
	f.Add("5000o70b12$9o99999999999b3x")
	f.Add("Title\r\n3 2\r\n0;1;0\r\n1;1;1")
	f.Add("\xff\xfe.\x00X\x00")
}

// Any input is refused in one printable line, or gives a file that survives RLE.
func FuzzRead(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		first, err := tryRead(text, format.Options{Memory: fuzzMemory})
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q", err)
			}
			return
		}
		var saved strings.Builder
		if _, err := format.Write(&saved, first, format.RLE); err != nil {
			assertError(t, err, "too large")
			return
		}
		second := read(t, saved.String(), format.Options{})
		patterntest.AssertSame(t, second.Cells, first.Cells)
		if !second.Frame.Equal(first.Frame) || second.Board != first.Board || second.Generation.Cmp(first.Generation) != 0 {
			t.Fatalf("%+v became %+v", first, second)
		}
	})
}

// Whatever passes as a full grid means the same to the general reader.
func FuzzReadGrid(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		if grid, err := format.ReadGrid(strings.NewReader(text), format.Options{Memory: fuzzMemory}); err == nil {
			patterntest.AssertSame(t, read(t, text, format.Options{}).Cells, grid.Cells)
		}
	})
}
