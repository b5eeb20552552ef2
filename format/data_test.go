package format_test

import (
	"archive/zip"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

// table returns the fields of each row below a file's heading.
func table(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(patterntest.Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// measures returns a file's population, width and height as the tables give them.
func measures(f *format.File) string {
	_, _, width, height, _ := f.Cells.Bounds().Int64()
	return fmt.Sprint(f.Cells.Population(), width, height)
}

func TestCollections(t *testing.T) {
	archives := map[string]*zip.ReadCloser{}
	for _, row := range table(t, "collections/expected.tsv") {
		name, member, family, want := row[0], row[1], row[2], strings.Join(row[3:6], " ")
		if family != "life-like" {
			continue
		}
		if archives[name] == nil {
			archive, err := zip.OpenReader(patterntest.Shared(t, "collections/"+name))
			if err != nil {
				t.Fatal(err)
			}
			defer archive.Close()
			archives[name] = archive
		}
		content, err := archives[name].Open(member)
		if err != nil {
			t.Fatal(err)
		}
		f, err := format.Read(content, format.Options{Name: member})
		content.Close()
		if err != nil {
			t.Error(err)
		} else if got := measures(f); got != want {
			t.Errorf("%s: got population, width and height %s, want %s", member, got, want)
		}
	}
	if len(archives) == 0 {
		t.Error("the table has no life-like row")
	}
}

func TestInputsThatNeedNoStepping(t *testing.T) {
	checked := 0
	for _, row := range table(t, "inputs/expected.tsv") {
		f, err := format.ReadFile(patterntest.Shared(t, "inputs/"+row[0]), format.Options{})
		switch {
		case row[2] == "refused":
			assertError(t, err, "try --board")
		case row[1] != "0":
			continue
		case err != nil:
			t.Error(err)
		case measures(f) != strings.Join(row[2:5], " "):
			t.Errorf("%s: got %s, but %s", row[0], measures(f), row[5])
		}
		checked++
	}
	if checked == 0 {
		t.Error("the table has no such row")
	}
}

func TestExamFigureIsItsOwnTorus(t *testing.T) {
	file, err := os.Open(patterntest.Shared(t, "exam/figure.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	f, err := format.ReadGrid(file, format.Options{Board: &rule.Board{Topology: rule.Torus}})
	if err != nil || f.Board.String() != "torus:9x7" {
		t.Fatalf("got %+v, %v", f, err)
	}
}
