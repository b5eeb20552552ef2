package analysis

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/patterntest"
)

// Sparse cells in a wide box make gaps of every length, and empty strips.
func someCells(t *rapid.T) cells {
	side := rapid.SampledFrom([]int64{3, 12, 130}).Draw(t, "side")
	state := rapid.Uint8Range(1, rapid.SampledFrom([]uint8{1, 1, 3, 255}).Draw(t, "highest"))
	place := rapid.Custom(func(t *rapid.T) cell {
		return cell{point{rapid.Int64Range(0, side).Draw(t, "x"), rapid.Int64Range(0, side).Draw(t, "y")}, state.Draw(t, "state"), 0}
	})
	return slices.CompactFunc(sorted(rapid.SliceOfN(place, 1, 40).Draw(t, "cells")), func(a, b cell) bool { return a.point == b.point })
}

func orientations(c cells) (all []cells) {
	for i := range 8 {
		turned := make(cells, len(c))
		for j, p := range c {
			if i&1 != 0 {
				p.x = -p.x
			}
			if i&2 != 0 {
				p.y = -p.y
			}
			if i&4 != 0 {
				p.x, p.y = p.y, p.x
			}
			turned[j] = p
		}
		all = append(all, sorted(turned))
	}
	return all
}

func TestApgcodeDecodesToItsObjectInAnyOrientation(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		object := someCells(t)
		code := apgcode(canonical(grid.Square, grid.Square.Turns(), object), big.NewInt(int64(len(object))), 1, false)
		decoded, err := ParseApgcode(code)
		if err != nil {
			t.Fatal(err)
		}
		found := false
		for _, turned := range orientations(object) {
			if other := apgcode(canonical(grid.Square, grid.Square.Turns(), turned), big.NewInt(int64(len(object))), 1, false); other != code {
				t.Fatalf("%s is %s when turned", code, other)
			}
			_, same := turned.shiftTo(appendCells(nil, decoded, decoded.Bounds(), 0))
			found = found || same
		}
		if !found {
			t.Fatalf("%s decodes to %v", code, appendCells(nil, decoded, decoded.Bounds(), 0))
		}
	})
}

func TestGapsAreSpeltShort(t *testing.T) {
	for gap, want := range map[int64]string{1: "101", 2: "1w1", 3: "1x1", 4: "1y01", 39: "1yz1", 40: "1yz01", 43: "1yzy01"} {
		if got := drawing(grid.Square, cells{{point{0, 0}, 1, 0}, {point{gap + 1, 0}, 1, 0}}); got != want {
			t.Errorf("a gap of %d: got %s; want %s", gap, got, want)
		}
	}
}

func TestBadApgcodeSaysWhatIsWrong(t *testing.T) {
	for code, want := range map[string]string{
		"block": "must start like", "xq4_": "must start like", "xs4_34": "has 3 cells", "xp2_7E": "'E' is not", "xp2_7y": "ends in y",
	} {
		if _, err := ParseApgcode(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", code, err, want)
		}
	}
}
