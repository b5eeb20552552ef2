package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

func outsidersIn(t *testing.T, text string) ([]outsider, error) {
	path := filepath.Join(t.TempDir(), "peers")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return readOutsiders(path)
}

func TestAnOutsiderGetsItsCasesAndMustAgree(t *testing.T) {
	patterntest.Program(t, "echo")
	peers, err := outsidersIn(t, `# The last population counts.
right   torus      echo population 1 of {file}, Population: 1,{generations}
silent  torus|pi   echo done
wrong   torus      echo population 7
other   torus-step echo done
`)
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	err = (&lab{runs: 1, peers: peers}).writeOutsiders(&table, "torus", trial{answer: "1256", task: &task{path: "soup.rle", generations: 256}})
	if rows := strings.Split(table.String(), "\n"); len(rows) != 3 || !strings.HasSuffix(rows[0], "| 1256 |") || !strings.HasSuffix(rows[1], "| not compared |") {
		t.Errorf("got the table\n%s", &table)
	}
	if err == nil || err.Error() != "torus: wrong: it found 7, and Petri 1256" {
		t.Errorf("got %v", err)
	}
}

func TestABadLineOfPeersIsNamed(t *testing.T) {
	for _, line := range []string{"short torus", "broken ( echo", "misspelt tours echo"} {
		if _, err := outsidersIn(t, "\n"+line); err == nil || !strings.Contains(err.Error(), "peers:2: ") {
			t.Errorf("%s: %v", line, err)
		}
	}
}
