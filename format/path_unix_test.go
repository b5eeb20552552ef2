//go:build unix

package format_test

import (
	"testing"

	"github.com/petri-life/petri/format"
)

func TestFileWinsOverMember(t *testing.T) {
	path := saveFile(t, saveArchive(t, "a.rle")+":a.rle", "#N the file\no!")
	if f, err := format.ReadFile(path, format.Options{}); err != nil || f.Name != "the file" {
		t.Fatalf("got %+v, %v", f, err)
	}
}
