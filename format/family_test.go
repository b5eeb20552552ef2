package format_test

import (
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestEveryFamilyComesBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, notation := range patterntest.Notations {
		r, board, _ := rule.Parse(notation + []string{"", ":T90,80", ":P91,81", ":T0,80", ":K90,80*"}[i%5])
		var cells pattern.Bitmap
		for range 300 {
			cells.Set(random.Int64N(70)-37, random.Int64N(40)-3, uint8(random.IntN(r.States())))
		}
		for _, as := range []format.Format{format.RLE, format.Macrocell, "mcl"} {
			got := read(t, write(t, &format.File{Cells: &cells, Rule: r, Board: board, Generation: big.NewInt(7)}, as), format.Options{})
			if got.Rule.String() != notation || got.Board != board || got.Generation.Int64() != 7 || !pattern.Equal(got.Cells, &cells) {
				t.Errorf("%s on %v as %s comes back as %v on %v, %v", notation, board, as, got.Rule, got.Board, got.Cells.Bounds())
			}
		}
	}
}

// pointsDown reports whether the first cell of a pattern's first row is a triangle that does.
func pointsDown(p pattern.Pattern) bool {
	left, top, _, _, _ := p.Bounds().Int64()
	for run := range pattern.Runs(p, p.Bounds()) {
		return (left+top+run.X+run.Y)%2 == 0
	}
	return false
}

func TestTrianglesKeepTheirParity(t *testing.T) {
	triangles := rule.MustParse("B456/S34L")
	for _, name := range []string{"plane", "torus:10x8", "torus:12x8", "walls:4x3", "walls:9x9", "tube:0x6"} {
		board, _ := rule.ParseBoard(name)
		for text, want := range map[string]bool{"2o$o!": true, "b2o$bo!": false, "$2o$o!": false} {
			f := read(t, "x = 3, y = 3, rule = B456/S34L\n"+text, format.Options{Board: &board})
			if pointsDown(f.Cells) != want {
				t.Errorf("%s on %s is turned over", text, name)
			}
			f.Frame = pattern.Rect{}
			for _, as := range []format.Format{format.RLE, format.Macrocell, "cells", "life105", "life106", "mcl"} {
				if pointsDown(read(t, write(t, f, as), format.Options{Rule: triangles}).Cells) != want {
					t.Errorf("%s on %s is turned over by %s", text, name, as)
				}
			}
		}
	}
}

func TestTrianglesThatFillATorusGoRoundItsEdge(t *testing.T) {
	f := read(t, "x = 4, y = 2, rule = B456/S34L:T4,2\no2bo$bo!", format.Options{})
	patterntest.AssertSame(t, pattern.Crop(f.Cells, pattern.Area(f.Board)), patterntest.Picture("..OO O..."))
}

func TestMCellFiles(t *testing.T) {
	for text, want := range map[string]string{
		"#GAME Life\n#RULE 23/3\n#L .AB$2\n#L C":                    "B3/S23 .11 11",
		"#GAME Generations\n#RULE /2/3\n#BOARD 9x8\n#WRAP 1\n#L AB": "/2/3:T9,8 12",
		"#GAME 1-D binary\n#RULE R1,W6E\n#L A":                      "W110 1",
	} {
		notation, picture, _ := strings.Cut(want, " ")
		f := read(t, "#MCell 4.20\n"+text, format.Options{})
		if patterntest.AssertSame(t, shape(f), patterntest.Picture(picture)); rule.Format(f.Rule, f.Board) != notation {
			t.Errorf("%q has the rule %s", text, rule.Format(f.Rule, f.Board))
		}
	}
	for text, want := range map[string]string{
		"#GAME Weighted Life\n#RULE NW1\n#L A":   `2:1: Petri lacks MCell's family "Weighted Life"`,
		"#GAME Generations\n#RULE /2/3\n#L AC":   "4:5: this is state 3",
		"#GAME Life\n#RULE 23/3\n#L A?":          `4:5: unexpected "?"`,
		"#GAME Life\n#L 99999999999999999999A$A": "3:",
	} {
		if _, err := format.Read(strings.NewReader("#MCell 4.20\n"+text), format.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want mention of %q", text, err, want)
		}
	}
}

func TestATableIsFoundBesideItsPattern(t *testing.T) {
	folder := t.TempDir()
	const table = "\ufeff@RULE Mine\r\n@TABLE\r\nn_states:5\r\nneighborhood:Moore\r\nsymmetries:none\r\n"
	path := saveFile(t, filepath.Join(folder, "a.rle"), "x = 1, y = 1, rule = Mine:T5,5\nD!")
	if _, err := format.ReadFile(path, format.Options{}); err == nil || !strings.Contains(err.Error(), "unknown rule") {
		t.Errorf("without its table: %v", err)
	}
	tablePath := saveFile(t, filepath.Join(folder, "Mine.rule"), table)
	if f, err := format.ReadFile(path, format.Options{}); err != nil || f.Rule.States() != 5 || !f.Board.Bounded() {
		t.Errorf("got %v, %v", f, err)
	}
	if r, board, err := format.ParseRule(tablePath + ":P3,4"); err != nil || r.String() != "Mine" || board.Height != 4 {
		t.Errorf("got %v, %v, %v", r, board, err)
	}
	saveFile(t, tablePath, table+"123\r\n")
	if _, err := format.ReadFile(path, format.Options{}); err == nil || !strings.Contains(err.Error(), "Mine.rule:6:1: a transition has 10 parts") {
		t.Errorf("with a damaged table: %v", err)
	}
}

func TestLosingAGenerationThatMattersGetsAWarning(t *testing.T) {
	for header, matters := range map[string]bool{
		"Gen=3\nx = 1, y = 1, rule = B03/S23": true, "Gen=4\nx = 1, y = 1, rule = B03/S23": false,
		"Gen=3\nx = 1, y = 1, rule = B03/S23:T8,8": false, "Gen=3\nx = 1, y = 1, rule = B03/S23:P8,8": true, "Gen=3\nx = 1, y = 1, rule = B3/S23": false,
		"Gen=4\nx = 1, y = 1, rule = W45:T9,0": true, "Gen=0\nx = 1, y = 1, rule = W45:T9,0": false,
	} {
		f := read(t, "#CXRLE "+header+"\no!", format.Options{})
		for as, loses := range map[format.Format]bool{"life105": true, "cells": true, format.RLE: false, format.Macrocell: false, "mcl": false} {
			warnings, err := format.Write(new(strings.Builder), f, as)
			if err != nil || strings.Contains(strings.Join(warnings, " "), "the generation") != (matters && loses) {
				t.Errorf("%q as %s: got %q, %v", header, as, warnings, err)
			}
		}
	}
}

func TestABlinkingTorusIsDrawnAsItsLiveCells(t *testing.T) {
	f := read(t, "#CXRLE Pos=-1,-1 Gen=1\nx = 1, y = 1, rule = B03/S23:T3,2\no!", format.Options{})
	if got := write(t, f, format.Grid); got != ".XX\nXXX\n" {
		t.Errorf("got %q", got)
	}
}
