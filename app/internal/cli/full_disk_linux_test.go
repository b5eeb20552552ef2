package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// onFullDisk runs petri where no file can grow.
func onFullDisk(t *testing.T, line string) {
	t.Helper()
	said, err := exec.Command(patterntest.Program(t, "sh"), "-c", "ulimit -f 0; exec petri "+line+" >/dev/null").CombinedOutput()
	if err == nil || !errorLine.Match(said) || !strings.Contains(string(said), "cannot write") {
		t.Errorf("%s: %v, %q", line, err, said)
	}
}

func TestAFullDiskDamagesNoEarlierFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("board.txt", []byte(strings.Repeat(strings.Repeat(".X", 10)+"\n", 12)), 0o666); err != nil {
		t.Fatal(err)
	}
	petri(t.Context(), "", "census", "--soups", "1", "--state", ".")
	ledger, _ := os.ReadFile("census.json")
	for _, line := range []string{
		"run acorn -g 9 -o old.rle", "run bays-glider -o old.rle3", "convert acorn -o old.mc.gz", "random --size 9x9 -o old.cells",
		"render acorn -o old.png", "render glider -o old.gif", "render glider -g 8 -o old.mid", "render bays-glider -o old.svg",
		"plot glider -g 9 -o old.csv", "perturb block -o old.svg", "exam board.txt -o old.txt",
		"eden glider -o old.rle", "eden glider --dimacs old.cnf", "eden 111,101,111 --board torus --proof old.drat",
		"census --soups 1 -o old.csv",
	} {
		path := line[strings.LastIndex(line, " ")+1:]
		if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		onFullDisk(t, line)
		if text, _ := os.ReadFile(path); string(text) != "old" {
			t.Errorf("%s left %q", line, text)
		}
	}
	onFullDisk(t, "census --soups 2 --state .")
	if text, err := os.ReadFile("census.json"); err != nil || string(text) != string(ledger) {
		t.Errorf("the ledger became %q, %v", text, err)
	}
	if left, _ := filepath.Glob(".petri-*"); left != nil {
		t.Errorf("left behind: %v", left)
	}
}
