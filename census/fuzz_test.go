package census_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/patterntest"
)

// A ledger that can be read yields soups, and is the same after saving.
func FuzzReadLedger(f *testing.F) {
	dir := f.TempDir()
	path := filepath.Join(dir, "census.json")
	ledger, err := census.OpenLedger(dir, census.Search{Seed: "fuzz"})
	if err == nil {
		err = census.Run(f.Context(), ledger, 1, 1, nil)
	}
	if err != nil {
		f.Fatal(err)
	}
	sample, _ := os.ReadFile(path)
	f.Add(sample)
	f.Add([]byte(`{"version":1,"search":{},"tally":{}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := os.WriteFile(path, text, 0o666); err != nil {
			t.Fatal(err)
		}
		first, err := census.ReadLedger(dir)
		if patterntest.Refused(t, err) {
			return
		}
		first.Search.Soup(first.Tally.Soups)
		os.Remove(path) // so that saving need not wait for the disk
		if err := first.Save(); err != nil {
			t.Fatal(err)
		}
		second, err := census.ReadLedger(dir)
		if err != nil || second.Search.String() != first.Search.String() || !reflect.DeepEqual(second.Tally, first.Tally) {
			t.Fatalf("%+v became %+v: %v", first, second, err)
		}
	})
}
