package cli

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestExamOf2016(t *testing.T) {
	const want = "5.1. 4\n5.2. 8\n5.3. generation 51, live cells 8\n"
	board := patterntest.Shared(t, "exam/gra.txt")
	t.Chdir(t.TempDir())
	got := petri(t.Context(), "", "exam", board)
	written, err := os.ReadFile("wyniki_5.txt")
	if got != (result{exitDone, want, ""}) || string(written) != want {
		t.Errorf("got %+v and the file %q, %v", got, written, err)
	}
}

func TestWorkedExamplesOfTheExam(t *testing.T) {
	for _, c := range []struct{ file, steps, cell string }{{"gra.txt", "10", "1,10"}, {"figure.txt", "1", "3,9"}} {
		cell := runJSON(t, patterntest.Shared(t, "exam/"+c.file), "--board", "torus", "-g", c.steps, "--cell", c.cell).Cell
		if cell.Alive || cell.Neighbours != 3 || !cell.Next {
			t.Errorf("%s: %v", c.file, cell)
		}
	}
}

func TestAwkwardInputs(t *testing.T)         { checkExpected(t, patterntest.Shared(t, "inputs")) }
func TestFilesAsPeoplePostThem(t *testing.T) { checkExpected(t, patterntest.Shared(t, "posted")) }

// checkExpected runs each file of a folder's table of answers.
func checkExpected(t *testing.T, folder string) {
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, generations, want := fields[0], fields[1], strings.Join(fields[2:5], " ")
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(folder, name)
			if fields[2] == "refused" {
				got := petri(t.Context(), "", "run", path, "-g", generations)
				if got.status != exitFailure || got.stdout != "" || !errorLine.MatchString(got.stderr) {
					t.Errorf("got %+v; want a refusal", got)
				}
				return
			}
			report := runJSON(t, path, "-g", generations)
			got := fmt.Sprint(report.Population, " 0 0")
			if report.Bounds != nil {
				got = fmt.Sprint(report.Population, report.Bounds.Width, report.Bounds.Height)
			}
			if got != want {
				t.Errorf("population, width and height are %s; want %s", got, want)
			}
		})
	}
}

// The benchmark checks the populations after the longer runs.
func TestGollysCollectionAfter64Generations(t *testing.T) {
	table, err := os.ReadFile(patterntest.Shared(t, "golly5/expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(patterntest.Shared(t, "golly5/collection.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	folder := t.TempDir()
	if err := os.CopyFS(folder, archive); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(folder, "Rules"))
	for i, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		if fields := strings.Split(row, "\t"); !patterntest.Racing() || i%25 == 0 {
			t.Run(fields[0], func(t *testing.T) {
				if got := runJSON(t, filepath.Join(folder, "Patterns", fields[0]), "-g", "64").Population; fmt.Sprint(got) != fields[2] {
					t.Errorf("the population is %v, want %s", got, fields[2])
				}
			})
		}
	}
}
