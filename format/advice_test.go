package format

import (
	"io"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

func TestAdviceQuotesWhatAShellWouldMisread(t *testing.T) {
	for notation, want := range map[string]string{"B36/S23": "--rule B36/S23,", "B3/S23|B3/S12": `--rule "B3/S23|B3/S12",`} {
		warnings, err := Write(io.Discard, &File{Cells: patterntest.Picture("OOO"), Rule: rule.MustParse(notation)}, Grid)
		if err != nil || !strings.Contains(strings.Join(warnings, "\n"), want) {
			t.Errorf("want %s, got %q, %v", want, warnings, err)
		}
	}
	for text, want := range map[string]string{"klein:20*x12": `"klein:20*x12"`, "it's$x": `'it'\''s$x'`} {
		if got := shellWord(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
