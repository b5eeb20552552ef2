package atomicfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/atomicfile"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestFailureLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out")
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	broken := errors.New("broken")
	err := atomicfile.Write(path, func(w io.Writer) error {
		must(t, writeNew(w))
		return broken
	})
	if err != broken {
		t.Fatalf("got %v, want the error that fill returned", err)
	}
	assertContent(t, path, "old")
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Fatalf("the folder holds %v", entries)
	}
}

func TestErrorNamesThePathAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out")
	err := atomicfile.Write(path, writeNew)
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Fatalf("got %v", err)
	}
}
