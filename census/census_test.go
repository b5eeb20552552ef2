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

func TestEachSoupLeavesWhatIdentifyFinds(t *testing.T) {
	for _, s := range []census.Search{
		{}, {Symmetry: "D8_4"}, {Rule: rule.MustParse("tlife")}, {Rule: rule.MustParse("HexLife")}, {Rule: rule.MustParse("B456/S34L")}, {Rule: rule.MustParse("AntiLife")},
		{Rule: rule.MustParse("23/3/3")}, {Rule: rule.MustParse("B2/S34H"), Symmetry: "C6"}, {Symmetry: "1x256"},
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

func TestSearchesWithNothingToCountAreRefused(t *testing.T) {
	for want, s := range map[string]census.Search{
		"states of another kind":  {Rule: rule.MustParse("LifeHistory")},
		"one dimension":           {Rule: rule.MustParse("W30")},
		"lacks the symmetry C6":   {Symmetry: "C6"},
		"lacks the symmetry C4_1": {Rule: rule.MustParse("B2/S34H"), Symmetry: "C4_1"},
	} {
		if _, err := s.Counter(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want mention of %q", s, err, want)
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
	for text, want := range map[string]string{`{"version":3}`: "version 3", string(before[:len(before)/2]): "damaged", `{"version":1}`: "damaged"} {
		os.WriteFile(path, []byte(text), 0o666)
		if _, err := census.OpenLedger(dir, census.Search{Seed: "a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
