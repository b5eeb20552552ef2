package format_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func pictureAt(rows string, x, y int64) pattern.Pattern {
	return pattern.Translate(patterntest.Picture(rows), big.NewInt(x), big.NewInt(y))
}

func TestMacrocellKeepsPositionGenerationRuleAndBoard(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		f := anyFile(t)
		f.Name, f.Author = "Soup", "Nobody"
		got := read(t, write(t, f, format.Macrocell), format.Options{})
		patterntest.AssertSame(t, got.Cells, f.Cells)
		if got.Rule != f.Rule || got.Board != f.Board || got.Generation.Cmp(f.Generation) != 0 || got.Name != f.Name || got.Author != f.Author {
			t.Fatalf("got %+v, want %+v", got, f)
		}
	})
}

func TestSmallMacrocellRootsAreCentred(t *testing.T) {
	const drawn = ".*$..*$***$\n"
	for text, want := range map[string]pattern.Pattern{
		"1 1 0 1 1\n":                    pictureAt("O. OO", -1, 0),
		"1 1 0 1 1\n2 0 1 0 0\n":         pictureAt("O. OO", 0, -1),
		drawn:                            pictureAt(glider, -4, -3),
		drawn + "4 0 0 0 1\n":            pictureAt(glider, 0, 1),
		drawn + "4 0 1 0 0\n5 0 0 2 0\n": pictureAt(glider, -8, 1),
	} {
		t.Run(text, func(t *testing.T) {
			patterntest.AssertSame(t, read(t, "[M2]\n"+text, format.Options{}).Cells, want)
		})
	}
}

func TestDamagedMacrocellIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct{ name, line, place, want string }{
		{"a forward reference", "4 0 3 0 0\n**$", "in:4:5:", "not above it"},
		{"a reference to itself", "4 2 0 0 0", "in:4:3:", "not above it"},
		{"a missing reference", "4 0 0 0 99999999999999999999999", "in:4:9:", "not above it"},
		{"a wrong level", "5 0 0 1 0", "in:4:7:", "has level 3"},
		{"an absurd depth", "999999999999 0 0 0 0", "in:4:1:", "level must be"},
		{"no depth", "0 0 0 0 0", "in:4:1:", "level must be"},
		{"a cut-off line", "4 1 0", "in:4:1:", "five numbers"},
		{"a third state", "1 0 2 0 0", "in:4:5:", "no state 2"},
		{"a long row", "........*$", "in:4:9:", "8 by 8"},
		{"a stray symbol", "*o$", "in:4:2:", "does not belong"},
		{"a bad generation", "#G soon", "in:4:1:", "generation"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := tryRead("[M2]\n#R B3/S23\n.*$..*$***$\n"+c.line+"\n", format.Options{})
			assertError(t, err, c.place)
			assertError(t, err, c.want)
		})
	}
}

func TestMacrocellCutOffBetweenLinesIsWarnedOf(t *testing.T) {
	whole := write(t, &format.File{Cells: pattern.Soup(100, 100, 0.5, 1)}, format.Macrocell)
	cut := whole[:strings.LastIndex(strings.TrimSpace(whole), "\n")]
	if got := read(t, cut, format.Options{}).Warnings; len(got) != 1 || !strings.Contains(got[0], "cut short") {
		t.Errorf("got the warnings %q", got)
	}
	for _, text := range []string{whole, "[M2]\n", "[M2]\n#FRAMES 2 0 1\n*$\n#FRAME 0 1\n**$\n#FRAME 1 2\n"} {
		if got := read(t, text, format.Options{}).Warnings; len(got) > 0 {
			t.Errorf("got the warnings %q for %.40q", got, text)
		}
	}
}

func TestASoupOfMoreSquaresThanTheWriterRemembersReadsBack(t *testing.T) {
	soup := pattern.Soup(4096, 3300, 0.5, 1)
	patterntest.AssertSame(t, read(t, write(t, &format.File{Cells: soup}, format.Macrocell), format.Options{}).Cells, soup)
}

func TestAHugeTreeIsWrittenOnlyAsMacrocell(t *testing.T) {
	text := "[M2]\n**$**$\n"
	for level := 4; level <= 40; level++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	blocks := read(t, text, format.Options{Memory: 1 << 20})
	if got, want := blocks.Cells.Population(), new(big.Int).Lsh(big.NewInt(4), 2*37); got.Cmp(want) != 0 {
		t.Fatalf("got %v cells, want %v", got, want)
	}
	patterntest.AssertSame(t, read(t, write(t, blocks, format.Macrocell), format.Options{}).Cells, blocks.Cells)
	for _, as := range allFormats {
		if as == format.Macrocell {
			continue
		}
		var written strings.Builder
		_, err := format.Write(&written, blocks, as)
		assertError(t, err, "write it as .mc")
		if written.Len() > 0 {
			t.Errorf("%s: got %v after %d bytes", as, err, written.Len())
		}
	}
}

// bgolly writes no position, so the walls show it, as in TestPlacementIsGollys.
func TestGollyPutsOurMacrocellWhereItPutsOurRLE(t *testing.T) {
	for _, at := range [][2]int64{{0, 0}, {-45, -44}, {38, -3}, {-2, 40}} {
		f := &format.File{
			Cells: pictureAt("O.O O..", at[0], at[1]), Name: "Seed", Comments: []string{"4 0 0 0 1"},
			Rule: rule.MustParse("B1/S012345678"), Board: rule.Board{Topology: rule.Walls, Width: 90, Height: 91},
		}
		got, want := throughGolly(t, write(t, f, format.Macrocell), 100), throughGolly(t, write(t, f, format.RLE), 100)
		patterntest.AssertSame(t, got.Cells, want.Cells)
		if got.Rule != f.Rule || got.Board != f.Board {
			t.Errorf("got %v on %v", got.Rule, got.Board)
		}
	}
}
