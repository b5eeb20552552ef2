package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
)

// .ci/install builds, unpacks and runs a whole tar archive.

func TestAZipHoldsItsFilesInOneFolder(t *testing.T) {
	var packed bytes.Buffer
	if err := writeZip(&packed, "top", []file{{"docs/page.md", 0o644, []byte("words")}}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(archive, "top/docs/page.md"); string(text) != "words" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	t.Chdir("..")
	text, err := notices(systems[0])
	if err != nil {
		t.Fatal(err)
	}
	for words, want := range map[string]bool{
		"\nGo\n": true, "github.com/spf13/cobra v": true, "SIL OPEN FONT LICENSE": true, "The FreeType Project LICENSE": true,
		"pgregory.net/rapid": false,
	} {
		if strings.Contains(string(text), words) != want {
			t.Errorf("%q is in the notices: %v", words, !want)
		}
	}
}
