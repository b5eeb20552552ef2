package cli

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
)

func TestAPieceMayBeAZipsMemberWithAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range []string{"row.rle", "in/row@7,7"} {
		io.WriteString(must(archive.Create(name)), "x = 3, y = 1\n3o!\n")
	}
	if archive.Close() != nil || os.WriteFile("a@b.zip", packed.Bytes(), 0o666) != nil {
		t.Fatal("cannot write the zip")
	}
	got := petri(t.Context(), "", "compose", "a@b.zip:in/row@7,7", "a@b.zip:in/row@7,7@0,2", "a@b.zip:row.rle@4,0,cw", "a@b.zip:row.rle", "--to", "grid")
	if want := "XXX.X\n....X\nXXX.X\n"; !strings.HasSuffix(got.stdout, want) {
		t.Errorf("got %+v", got)
	}
}
