package patterntest

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// AssertRecorded fails unless a file holds just the given lines. With PETRI_RECORD set,
// new lines are added to it. None is ever taken out, since programs may depend on it.
func AssertRecorded(t *testing.T, path string, lines []string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range recorded {
		if !slices.Contains(lines, line) {
			t.Errorf("this is in %s, so it must go on working: %s", path, line)
		}
	}
	added := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(recorded, line) })
	if len(added) > 0 && os.Getenv("PETRI_RECORD") == "" {
		t.Fatalf("to support these for good, add them to %s by running the test with PETRI_RECORD=1:\n%s", path, strings.Join(added, "\n"))
	}
	if len(added) > 0 {
		all := slices.Compact(slices.Sorted(slices.Values(append(recorded, added...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
