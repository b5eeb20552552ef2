package library_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
)

const walkerFile = "#N Little walker\n#O Someone\n#C It crosses the meadow.\nx = 3, y = 3\nbo$2bo$3o!\n"

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func zipped(t *testing.T, files map[string]string) string {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, text := range files {
		member, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			t.Fatal(err)
		}
		member.Write([]byte(text))
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func entryNames(entries []library.Entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

func TestFolderGivesItsPatternsAndThoseOfItsZips(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"ships/walker.rle": walkerFile,
		"more.zip":         zipped(t, map[string]string{"deep/square.cells": "!Name: Square\nOO\nOO\n"}),
		"broken.zip":       "not a zip",
		"README.txt":       "Patterns.",
		".git/hidden.rle":  walkerFile,
	} {
		writeFile(t, filepath.Join(folder, name), text)
	}
	entries, unreadable, err := library.Scan(folder)
	if err != nil || unreadable != 1 || !slices.Equal(entryNames(entries), []string{"walker", "square"}) {
		t.Fatalf("got %v, %d unreadable, %v", entryNames(entries), unreadable, err)
	}
	if e := entries[0]; e.Title != "Little walker" || e.Discoverer != "Someone" || e.Description != "It crosses the meadow." {
		t.Errorf("got %+v", e)
	}
	for i, want := range []int64{5, 4} {
		if file, err := entries[i].Read(format.Options{}); err != nil || file.Cells.Population().Int64() != want {
			t.Errorf("%s: got %v, %v; want %d cells", entries[i].Path, file, err, want)
		}
	}
}

func TestCollectionsHoldMCellAndThreeDimensions(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "cube.RLE3"), "3D version=1 size=8\n# Eight cells.\nx=2 y=2 z=2 rule=3D5..7/6\n2o$2o/2o$2o!\n")
	writeFile(t, filepath.Join(folder, "spark.mcl"), "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#CCOLORS 3\n#D Four cells.\n#L BA$BA\n")
	entries, unreadable, err := library.Scan(folder)
	if err != nil || unreadable != 0 || !slices.Equal(entryNames(entries), []string{"cube", "spark"}) {
		t.Fatalf("got %v, %d unreadable, %v", entryNames(entries), unreadable, err)
	}
	if entries[0].Description != "Eight cells." || entries[1].Description != "Four cells." {
		t.Errorf("got %+v", entries)
	}
	if f, err := entries[0].Read(format.Options{Space: &format.SpaceOptions{}}); err != nil || f.Space == nil {
		t.Errorf("reading the cube gives %v", err)
	}
}

func TestBadFilesInAZipSpoilNothing(t *testing.T) {
	archive := zipped(t, map[string]string{
		"walker.rle": walkerFile, "binary.rle": "\x00\x01\x02\x00\x00\xff", "cut.rle.gz": "\x1f\x8b\x08", "rotten.rle": "#C sound\n3o!",
	})
	path := filepath.Join(t.TempDir(), "mixed.zip")
	writeFile(t, path, strings.Replace(archive, "sound", "wrong", 1)) // fails its checksum
	entries, unreadable, err := library.Scan(path)
	if err != nil || unreadable != 3 || !slices.Equal(entryNames(entries), []string{"walker"}) {
		t.Errorf("got %v, %d unreadable, %v", entryNames(entries), unreadable, err)
	}
}

func TestMissingCollectionIsAnError(t *testing.T) {
	if _, _, err := library.Scan(filepath.Join(t.TempDir(), "gone")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestSearchPutsNamesBeforeDescriptions(t *testing.T) {
	entries := []library.Entry{
		{Name: "eater", Description: "It eats a żółw."}, {Name: "big-zolw"}, {Name: "other", Description: "zo lw"}, {Name: "Żółw"},
	}
	for words, want := range map[string][]string{"ZOLW": {"Żółw", "big-zolw", "eater"}, "zolw eats": {"eater"}, "hare": nil} {
		if got := entryNames(library.Search(entries, words)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v; want %v", words, got, want)
		}
	}
}
