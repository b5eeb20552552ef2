package format_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
)

func saveFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// saveArchive returns the path of a zip whose members each give their path as their name.
func saveArchive(t *testing.T, members ...string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, member := range members {
		w, err := archive.Create(member)
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(w, "#N "+member+"\no!")
	}
	archive.Close()
	return saveFile(t, filepath.Join(t.TempDir(), "all.zip"), packed.String())
}

func TestZipMembers(t *testing.T) {
	archive := saveArchive(t, "ships/Glider.rle", "a/block.rle", "b/block.rle", "LOAF.RLE", "loaf.rle")
	for name, want := range map[string]string{
		"a/block.rle": "a/block.rle", `B\BLOCK.RLE`: "b/block.rle", "LOAF.RLE": "LOAF.RLE",
		"glider.rle": "ships/Glider.rle", "glider": "ships/Glider.rle",
	} {
		if f, err := format.ReadFile(archive+":"+name, format.Options{}); err != nil || f.Name != want {
			t.Errorf("%s: got %+v, %v", name, f, err)
		}
	}
	_, err := format.ReadFile(archive+":block.rle", format.Options{})
	assertError(t, err, `could be "a/block.rle" or "b/block.rle"`)
	_, err = format.ReadFile(archive+":glidre.rle", format.Options{})
	assertError(t, err, "did you mean Glider.rle?")
}

func TestMissingFilesDoNotExist(t *testing.T) {
	archive := saveArchive(t, "a.rle")
	for _, path := range []string{archive + "s", archive + "s:a.rle", archive + ":b.rle"} {
		if _, err := format.ReadFile(path, format.Options{}); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestWriteFileGoesByExtension(t *testing.T) {
	f := &format.File{Cells: patterntest.Picture(glider)}
	for name, want := range map[string]format.Format{"a.cells": "cells", "a.rle.gz": format.RLE} {
		path := filepath.Join(t.TempDir(), name)
		if _, err := format.WriteFile(path, f, ""); err != nil {
			t.Fatal(err)
		}
		got, err := format.ReadFile(path, format.Options{})
		if err != nil || got.Format != want {
			t.Fatalf("%s: got %+v, %v", name, got, err)
		}
		patterntest.AssertSame(t, got.Cells, f.Cells)
		if raw, _ := os.ReadFile(path); (raw[0] == 0x1f) != (filepath.Ext(name) == ".gz") {
			t.Errorf("%s starts with %q", name, raw[0])
		}
	}
}

func TestRefusalLeavesTheOldFile(t *testing.T) {
	path := saveFile(t, filepath.Join(t.TempDir(), "a.cells"), "old")
	_, err := format.WriteFile(path, read(t, "o999999$999999bo!", format.Options{}), "")
	assertError(t, err, "write it as .rle")
	if text, _ := os.ReadFile(path); string(text) != "old" {
		t.Errorf("the file holds %.20q", text)
	}
}
