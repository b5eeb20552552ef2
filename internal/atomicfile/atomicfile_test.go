package atomicfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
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

func needUnix(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions and links")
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

func TestPermissionsAreKept(t *testing.T) {
	needUnix(t)
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		path := filepath.Join(t.TempDir(), "out")
		must(t, os.WriteFile(path, []byte("old and longer"), mode))
		must(t, os.Chmod(path, mode))
		must(t, atomicfile.Write(path, writeNew))
		assertContent(t, path, "new")
		if info, _ := os.Stat(path); info.Mode() != mode {
			t.Errorf("mode %v became %v", mode, info.Mode())
		}
	}
}

func TestLinkIsFollowedEvenToAMissingFile(t *testing.T) {
	needUnix(t)
	folder := t.TempDir()
	link := filepath.Join(folder, "link")
	must(t, os.Symlink("target", link))
	for range 2 {
		must(t, atomicfile.Write(link, writeNew))
		assertContent(t, filepath.Join(folder, "target"), "new")
		if info, _ := os.Lstat(link); info.Mode()&fs.ModeSymlink == 0 {
			t.Fatal("the link was replaced")
		}
	}
}

func TestDeviceIsWrittenDirectly(t *testing.T) {
	needUnix(t)
	must(t, atomicfile.Write(os.DevNull, writeNew))
	if info, _ := os.Stat(os.DevNull); info.Mode()&fs.ModeDevice == 0 {
		t.Fatal("the device was replaced")
	}
}

func TestErrorNamesThePathAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out")
	err := atomicfile.Write(path, writeNew)
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Fatalf("got %v", err)
	}
}
