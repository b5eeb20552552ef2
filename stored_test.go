package main

import (
	"fmt"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// stored holds files as the first release wrote them. Every later one must open them
// whole, so they are never written again: a new version of a format gets a new folder.
const stored = "testdata/stored/v1/"

func readStored(t *testing.T, name string) *format.File {
	t.Helper()
	f, err := format.ReadFile(stored+name, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(f.Warnings) > 0 {
		t.Errorf("%s: %q", name, f.Warnings)
	}
	return f
}

// statesOf lists the states inside a pattern's bounds, row by row.
func statesOf(p pattern.Pattern) string {
	bounds := p.Bounds()
	rows := make([][]uint8, bounds.Height.Int64())
	for y := range rows {
		rows[y] = make([]uint8, bounds.Width.Int64())
	}
	for run := range pattern.Runs(p, bounds) {
		for x := range run.Length {
			rows[run.Y][run.X+x] = run.State
		}
	}
	return fmt.Sprint(rows)
}

func TestStoredPatternsOpenWhole(t *testing.T) {
	const (
		glider  = "[[0 1 0] [0 0 1] [1 1 1]]"
		states  = "[[1 0 24] [25 255 2]]"
		credits = "Glider; Richard Guy; The smallest spaceship."
	)
	type content struct{ rule, generation, bounds, states, text string }
	for name, want := range map[string]content{
		"glider.rle":    {"B36/S23", "96", "3x3 at (-7, 3)", glider, credits},
		"glider.mc":     {"B36/S23", "96", "3x3 at (-7, 3)", glider, credits},
		"glider.mcl":    {"B36/S23", "96", "3x3 at (-7, 3)", glider, credits},
		"glider.lif":    {"B36/S23", "0", "3x3 at (-7, 3)", glider, credits},
		"glider.life":   {"B3/S23", "0", "3x3 at (-7, 3)", glider, ""},
		"glider.cells":  {"B3/S23", "0", "3x3 at (0, 0)", glider, credits},
		"glider.txt":    {"B3/S23", "0", "3x3 at (0, 0)", glider, ""},
		"states.rle":    {"345/2/256", "7", "3x2 at (5, -2)", states, ""},
		"states.mc":     {"345/2/256", "7", "3x2 at (5, -2)", states, ""},
		"states.mcl":    {"345/2/256", "7", "3x2 at (5, -2)", states, ""},
		"triangles.rle": {"B456/S34L:T12,8", "0", "3x2 at (-1, -1)", "[[0 1 1] [1 1 0]]", ""},
	} {
		f := readStored(t, name)
		text := strings.Trim(strings.Join(append([]string{f.Name, f.Author}, f.Comments...), "; "), "; ")
		got := content{rule.Format(f.Rule, f.Board), f.Generation.String(), f.Cells.Bounds().String(), statesOf(f.Cells), text}
		if got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

// Each later file is of an unbroken run from the model's start.
func TestAStoredModelGoesOnAsItWouldHave(t *testing.T) {
	for _, model := range []string{"fire", "epidemic", "traffic", "heat", "flock", "sand", "gas"} {
		f, later := readStored(t, model+".rle"), readStored(t, model+"-later.rle")
		u, err := universe.New(f.Cells, universe.Options{Rule: f.Rule, Board: f.Board, Generation: f.Generation})
		if err != nil {
			t.Fatal(err)
		}
		if err := u.Advance(t.Context(), big.NewInt(10)); err != nil {
			t.Fatal(err)
		}
		if pattern.Equal(f.Cells, later.Cells) || u.Generation().Cmp(later.Generation) != 0 || !pattern.Equal(u, later.Cells) {
			t.Errorf("%s at generation %v is\n%s\nwant, at %v,\n%s", model, u.Generation(), statesOf(u), later.Generation, statesOf(later.Cells))
		}
	}
}

func TestAStoredPatternInSpaceOpensWhole(t *testing.T) {
	file, err := os.Open(stored + "space.rle3")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	f, err := format.ReadSpace(file, file.Name(), 0, format.SpaceOptions{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(f.Name, f.Author, len(f.Comments), f.Warnings, f.Rule, volume.Board{Size: f.Cells.Size(), Walls: f.Walls}, f.Generation, slices.Collect(f.Cells.Live()))
	const want = "Bays's glider Carter Bays 1 [] 3D4,5/5 walls:12x10x8 3 " +
		"[{5 5 2} {6 5 2} {4 5 3} {7 5 3} {5 6 3} {6 6 3} {4 5 4} {7 5 4} {5 6 4} {6 6 4}]\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestAStoredCensusGoesOnAsAnUnbrokenOne(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(stored)); err != nil {
		t.Fatal(err)
	}
	tallyIn := func(dir string, soupsBefore uint64) census.Tally {
		ledger, err := census.OpenLedger(dir, census.Search{Rule: rule.Life(), Symmetry: census.C1, Seed: "stored"})
		if err != nil {
			t.Fatal(err)
		}
		if ledger.Tally.Soups != soupsBefore {
			t.Fatalf("the ledger starts with %d soups, want %d", ledger.Tally.Soups, soupsBefore)
		}
		if err := census.Run(t.Context(), ledger, 60, 1, nil); err != nil {
			t.Fatal(err)
		}
		return ledger.Tally
	}
	if got, want := tallyIn(dir, 40), tallyIn("", 0); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// Soup 2 of the seed has a switch engine, so the stored search has a kind of growth.
func TestAStoredCensusKeepsItsKindsOfGrowth(t *testing.T) {
	ledger, err := census.ReadLedger("testdata/stored/v2")
	if err != nil {
		t.Fatal(err)
	}
	count, err := ledger.Search.Counter()
	if err != nil {
		t.Fatal(err)
	}
	if want, err := count(t.Context(), 0, 5); err != nil || len(want.Growths) != 1 || !reflect.DeepEqual(&ledger.Tally, want) {
		t.Errorf("got  %v\nwant %v, %v", ledger.Tally, want, err)
	}
}
