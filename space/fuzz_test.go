package space

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// fuzzNotation checks that whatever parses is printed so as to parse the same.
func fuzzNotation[T interface {
	comparable
	String() string
}](f *testing.F, parse func(string) (T, error), seeds ...string) {
	for _, text := range seeds {
		f.Add(text)
		f.Add(text + strings.Repeat("9", 1200))
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := parse(text)
		if patterntest.Refused(t, err) {
			return
		}
		if second, err := parse(first.String()); err != nil || second != first {
			t.Fatalf("%#v became %#v: %v", first, second, err)
		}
	})
}

func FuzzParseRule(f *testing.F) {
	fuzzNotation(f, ParseRule, "3D4,5/5", "4555", "3D0..6/1,3F", "3D/2C", "3D1..3/4E", "3D3/3H", "BusyBoxes")
}

func FuzzParseBoard(f *testing.F) {
	fuzzNotation(f, ParseBoard, "torus", "walls:20x12x8", "torus:65536x1x1")
}
