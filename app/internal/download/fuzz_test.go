package download

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/petri-life/petri/library"
)

// What passes the check can be opened as a collection, under the extension that it is given.
func FuzzCheck(f *testing.F) {
	const ship = "x = 3, y = 3\nbo$2bo$3o!\n"
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	member, _ := archive.Create("ship.rle")
	member.Write([]byte(ship))
	archive.Close()
	for _, seed := range []string{ship, packed.String(), packed.String()[:50], "<html>", "!Name: a\n.O\n"} {
		f.Add([]byte(seed), true)
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, came []byte, whole bool) {
		path := filepath.Join(folder, "download")
		if err := os.WriteFile(path, came, 0o666); err != nil {
			t.Fatal(err)
		}
		extension, err := check(t.Context(), path, "", whole)
		if err != nil {
			return
		}
		if err := os.Rename(path, path+extension); err != nil {
			t.Fatal(err)
		}
		if _, _, err := library.Scan(path + extension); err != nil {
			t.Errorf("%.80q passes as %s, and then: %v", came, extension, err)
		}
	})
}
