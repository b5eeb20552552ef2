package space

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// Whatever parses is printed so as to parse the same.
func FuzzParseRule(f *testing.F) {
	for _, text := range []string{"3D4,5/5", "4555", "3D0..6/1,3F", "3D/2C", "3D1..3/4E", "3D3/3H", "BusyBoxes"} {
		f.Add(text)
		f.Add(text + strings.Repeat("9", 1200))
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := ParseRule(text)
		if patterntest.Refused(t, err) {
			return
		}
		if second, err := ParseRule(first.String()); err != nil || second != first {
			t.Fatalf("%#v became %#v: %v", first, second, err)
		}
	})
}
