// Package patterntest lets tests draw patterns as pictures, compare them, and
// find the outside data and programs that some of them need.
package patterntest

import (
	"bytes"
	"strings"
	"testing"

	"github.com/petri-life/petri/pattern"
)

// Picture returns the pattern drawn by rows that white space separates, with its
// top left at (0, 0). A dot is dead, a digit is that state, and all else is alive.
func Picture(rows string) *pattern.Bitmap {
	var cells pattern.Bitmap
	for y, row := range strings.Fields(rows) {
		for x, symbol := range []byte(row) {
			switch {
			case '0' <= symbol && symbol <= '9':
				cells.Set(int64(x), int64(y), symbol-'0')
			case symbol != '.':
				cells.Set(int64(x), int64(y), 1)
			}
		}
	}
	return &cells
}

// Draw returns a picture of a pattern's bounding box, or "" if that is large.
func Draw(p pattern.Pattern) string {
	const largest = 130
	bounds := p.Bounds()
	_, _, width, height, ok := bounds.Int64()
	if !ok || max(width, height) > largest {
		return ""
	}
	picture := bytes.Repeat([]byte(strings.Repeat(".", int(width))+"\n"), int(height))
	for run := range pattern.Runs(p, bounds) {
		for x := run.X; x < run.X+run.Length; x++ {
			picture[run.Y*(width+1)+x] = ".O23456789+"[min(run.State, 10)]
		}
	}
	return string(picture)
}

// Failer is the part of testing.T that rapid.T shares.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

var _ Failer = (*testing.T)(nil)

// AssertSame ends the test unless got and want have the same cells in the same places.
func AssertSame(t Failer, got, want pattern.Pattern) {
	t.Helper()
	if !pattern.Equal(got, want) {
		t.Fatalf("got %v cells, %v:\n%s\nwant %v cells, %v:\n%s",
			got.Population(), got.Bounds(), Draw(got), want.Population(), want.Bounds(), Draw(want))
	}
}
