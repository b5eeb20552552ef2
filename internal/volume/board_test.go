package volume

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestBoards(t *testing.T) {
	for text, want := range map[string]string{
		"torus": "torus", "Walls:20": "walls:20x20x20", "torus:20x12x8": "torus:20x12x8",
		"plane": "", "torus:20x12": "", "torus:0": "", "walls:70000": "",
	} {
		if board, err := ParseBoard(text); (err != nil) != (want == "") || err == nil && board.String() != want {
			t.Errorf("%q gives %v, %v; want %q", text, board, err, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"torus", "walls:20x12x8", "torus:65536x1x1"} {
		f.Add(seed)
		f.Add(seed + strings.Repeat("9", 1200))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if first, err := ParseBoard(text); !patterntest.Refused(t, err) {
			if second, err := ParseBoard(first.String()); err != nil || second != first {
				t.Errorf("%q is %v, which reads back as %v, %v", text, first, second, err)
			}
		}
	})
}
