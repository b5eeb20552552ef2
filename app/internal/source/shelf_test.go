package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestShelfListsEachCollectionOnceUntilItIsRemoved(t *testing.T) {
	folder := t.TempDir()
	shelf := Shelf(filepath.Join(folder, "petri", "collections.json"))
	first, second := filepath.Join(folder, "first"), filepath.Join(folder, "second.zip")
	check := func(changed error, want ...string) {
		t.Helper()
		if got, err := shelf.Collections(); changed != nil || err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v, %v; want %v", got, changed, err, want)
		}
	}
	check(nil)
	check(shelf.Add(first), first)
	check(shelf.Add(second), first, second)
	check(shelf.Add(first), first, second)
	check(shelf.Remove(second), first)
	check(shelf.Remove(first))
	if shelf.Remove(first) == nil {
		t.Error("removed a collection that is not listed")
	}
}

func TestDamagedOrNewerShelfIsLeftUntouched(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "collections": ["a"`:            "mend or delete",
		`{"collections": []}`:                           "mend or delete",
		`{"version": 2, "collections": [{"path": ""}]}`: "newer Petri",
	} {
		path := filepath.Join(t.TempDir(), "collections.json")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		err := Shelf(path).Add("more")
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(after) != text {
			t.Errorf("%s: got %v, and the file is now %s", text, err, after)
		}
	}
}

func TestAStoredListOfCollectionsOpens(t *testing.T) {
	got, err := Shelf("../../../testdata/stored/v1/collections.json").Collections()
	if err != nil || !slices.Equal(got, []string{"/home/ada/patterns"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAStoredDownloadKeepsItsAddress(t *testing.T) {
	const folder = "../../../testdata/stored/v2/collections"
	want := Collection{Name: "ship", Origin: Downloaded, Path: filepath.Join(folder, "ship.rle"), URL: "https://example.org/patterns/ship.rle"}
	if got, err := Store(folder).Collections(); err != nil || !slices.Equal(got, []Collection{want}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
