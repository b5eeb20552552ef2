//go:build unix

package atomicfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/petri-life/petri/internal/atomicfile"
)

func TestPermissionsAreKept(t *testing.T) {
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
	must(t, atomicfile.Write(os.DevNull, writeNew))
	if info, _ := os.Stat(os.DevNull); info.Mode()&fs.ModeDevice == 0 {
		t.Fatal("the device was replaced")
	}
}
