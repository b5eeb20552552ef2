package universe

import (
	"archive/zip"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
)

func TestRealFilesAfterAHundredGenerations(t *testing.T) {
	table, err := os.ReadFile(patterntest.Shared(t, "collections/expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	archives, checked := map[string]*zip.ReadCloser{}, 0
	for line := range strings.Lines(string(table)) {
		row := strings.Split(strings.TrimSpace(line), "\t")
		if row[2] == "family" {
			continue
		}
		if archives[row[0]] == nil {
			if archives[row[0]], err = zip.OpenReader(patterntest.Shared(t, "collections/"+row[0])); err != nil {
				t.Fatal(err)
			}
			defer archives[row[0]].Close()
		}
		member, err := archives[row[0]].Open(row[1])
		if err != nil {
			t.Fatal(err)
		}
		file, err := format.Read(member, format.Options{Name: row[1], Memory: 1 << 30})
		if err != nil {
			t.Fatal(err)
		}
		u := stepped(t, file.Cells, Options{Rule: file.Rule, Board: file.Board, Memory: 1 << 30}, 100)
		_, _, width, height, _ := u.Bounds().Int64()
		if got, want := fmt.Sprint(u.Population(), width, height), strings.Join(row[6:9], " "); got != want {
			t.Errorf("%s: population, width and height are %s, want %s", row[1], got, want)
		}
		checked++
	}
	if checked != 4602 {
		t.Errorf("checked %d files", checked)
	}
}
