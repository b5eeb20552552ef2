package census_test

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func count(t *testing.T, s census.Search, from, to uint64) *census.Tally {
	t.Helper()
	counter, err := s.Counter()
	if err != nil {
		t.Fatal(err)
	}
	tally, err := counter(t.Context(), from, to)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func run(t *testing.T, dir string, s census.Search, soups uint64, threads int) *census.Tally {
	t.Helper()
	ledger, err := census.OpenLedger(dir, s)
	if err == nil {
		err = census.Run(t.Context(), ledger, soups, threads, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &ledger.Tally
}

func TestASoupIsItsHash(t *testing.T) {
	// The SHA-256 of "abc1" starts db fc.
	soup := census.Search{Seed: "abc"}.Soup(1)
	patterntest.AssertSame(t, pattern.Crop(soup, pattern.NewRect(0, 0, 16, 1)), patterntest.Picture("OO.OO.OOOOOOOO.."))
}

func TestSoupsHaveTheirSymmetry(t *testing.T) {
	type move func(x, y int64) (int64, int64)
	moves := map[string]move{
		"half":     func(x, y int64) (int64, int64) { return -1 - x, -1 - y },
		"quarter":  func(x, y int64) (int64, int64) { return y, -1 - x },
		"flip":     func(x, y int64) (int64, int64) { return x, -1 - y },
		"diagonal": func(x, y int64) (int64, int64) { return y, x },
	}
	for symmetry, want := range map[string]string{
		"C1": "", "C2_4": "half", "C4_4": "half quarter", "D2_+2": "flip", "D4_+4": "half flip", "D2_x": "diagonal", "D8_4": "half quarter flip diagonal",
	} {
		soup := census.Search{Seed: "s", Symmetry: symmetry}.Soup(3)
		for name, move := range moves {
			holds := true
			for i := range int64(32 * 32) {
				holds = holds && soup.At(i%32-16, i/32-16) == soup.At(move(i%32-16, i/32-16))
			}
			if holds != strings.Contains(want, name) {
				t.Errorf("%s: %s is %v", symmetry, name, holds)
			}
		}
	}
}

func TestEachSoupLeavesWhatIdentifyFinds(t *testing.T) {
	for _, s := range []census.Search{
		{}, {Symmetry: "D8_4"}, {Rule: rule.MustParse("tlife")}, {Rule: rule.MustParse("HexLife")}, {Rule: rule.MustParse("B456/S34L")}, {Rule: rule.MustParse("AntiLife")},
	} {
		for i := range uint64(8) {
			want, got := map[string]uint64{}, map[string]uint64{}
			result, err := analysis.Identify(t.Context(), s.Soup(i), analysis.Options{Options: universe.Options{Rule: s.Rule}})
			for _, object := range result.Objects {
				want[object.Apgcode] = uint64(object.Count)
			}
			tally := count(t, s, i, i+1)
			for code, finding := range tally.Objects {
				got[code] = finding.Count
			}
			if err != nil || !maps.Equal(got, want) {
				t.Errorf("%v, soup %d: got %v, want %v, %v", s, i, got, want, err)
			}
			if exact, err := s.Lifespans(t.Context(), tally.Longest); err != nil || big.NewInt(exact[0].Generations).Cmp(result.Since) != 0 {
				t.Errorf("%v, soup %d: it lives for %v, want %v, %v", s, i, exact, result.Since, err)
			}
		}
	}
}

func TestCountsDependOnNeitherThreadsNorBatchesNorBreaks(t *testing.T) {
	s, dir := census.Search{Seed: "threads"}, t.TempDir()
	want := count(t, s, 0, 400)
	backwards := count(t, s, 150, 400)
	backwards.Add(count(t, s, 0, 150))

	ledger, _ := census.OpenLedger(dir, s)
	ctx, interrupt := context.WithCancel(t.Context())
	err := census.Run(ctx, ledger, 400, 2, func(done uint64) {
		if done > 50 {
			interrupt()
		}
	})
	if interrupt(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	for name, got := range map[string]*census.Tally{"backwards": backwards, "two threads": run(t, "", s, 400, 2), "resumed": run(t, dir, s, 400, 1)} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestASoupThatGrowsIsCountedWithoutItsDebris(t *testing.T) {
	if got := count(t, census.Search{Seed: "bench"}, 34352, 34353); !reflect.DeepEqual(got, &census.Tally{Soups: 1, Growing: census.Finding{Count: 1, Soup: 34352}}) {
		t.Errorf("got %+v", got)
	}
}

func TestSearchesWithNothingToCountAreRefused(t *testing.T) {
	for notation, want := range map[string]string{
		"Seeds": "explosive", "Maze": "explosive", "B34/S34": "explosive", "B1/S1H": "explosive", "/2/3": "two states", "W30": "one dimension", "Life": "", "Day & Night": "",
	} {
		if _, err := (census.Search{Rule: rule.MustParse(notation)}).Check(t.Context()); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want mention of %q", notation, err, want)
		}
	}
}

func TestAnotherSearchsFolderIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, census.Search{Seed: "a"}, 5, 1)
	path := filepath.Join(dir, "census.json")
	before, _ := os.ReadFile(path)
	for _, other := range []census.Search{{Seed: "b"}, {Seed: "a", Symmetry: "C2_4"}, {Seed: "a", Rule: rule.MustParse("HighLife")}} {
		if _, err := census.OpenLedger(dir, other); err == nil || !strings.Contains(err.Error(), `another search (B3/S23, C1, seed "a")`) {
			t.Errorf("%v: got %v", other, err)
		}
	}
	if after, _ := os.ReadFile(path); string(after) != string(before) || !json.Valid(after) {
		t.Errorf("the file is now %s", after)
	}
	for text, want := range map[string]string{`{"version":2}`: "version 2", string(before[:len(before)/2]): "damaged", `{"version":1}`: "damaged"} {
		os.WriteFile(path, []byte(text), 0o666)
		if _, err := census.OpenLedger(dir, census.Search{Seed: "a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
