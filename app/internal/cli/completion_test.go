package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
)

// completions returns what a shell is offered for the last word of a line.
func completions(t *testing.T, line string) []string {
	t.Helper()
	got := petri(t.Context(), "", strings.Split("__completeNoDesc "+line, " ")...)
	words := strings.Fields(got.stdout)
	if got.status != exitDone || len(words) == 0 {
		t.Fatalf("%s: %+v", line, got)
	}
	return words[:len(words)-1] // the last is cobra's directive
}

func TestTabCompletesCommandsFlagsAndNames(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pulsar-of-mine.rle", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"ide": "identify", "help ide": "identify", "completion z": "zsh", "run --until": "--until-stable",
		"run --rule Highl": "highlife", "watch --board kl": "klein", "run --engine ha": "hashlife", "plot --theme d": "dark",
		"run r-pent": "r-pentomino", "library show r-pent": "r-pentomino",
		"run pulsar": "", // left to the shell, which finds the file
	} {
		if got := strings.Join(completions(t, line), " "); got != want {
			t.Errorf("%s: got %q; want %q", line, got, want)
		}
	}
}

func TestEveryRuleAndBoardOfferedIsKnown(t *testing.T) {
	needsNoQuotes := regexp.MustCompile(`^[\pL\d-]+$`)
	for _, name := range ruleNames() {
		if _, err := source.ParseRule(name); err != nil || !needsNoQuotes.MatchString(name) {
			t.Errorf("%q: %v", name, err)
		}
	}
	for _, name := range boardNames() {
		if slices.Contains([]string{"tube", "strip", "ring"}, name) {
			name += ":9"
		}
		if _, err := source.ParseBoard(name); err != nil {
			t.Error(err)
		}
	}
}

func TestAnUnknownShellIsWrongUsage(t *testing.T) {
	if got := petri(t.Context(), "", "completion", "tcsh"); got.status != exitUsage || !errorLine.MatchString(got.stderr) {
		t.Errorf("got %+v", got)
	}
}
