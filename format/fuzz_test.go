package format_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

const fuzzMemory = 1 << 20

func addSeeds(f *testing.F) {
	for _, text := range gliders {
		f.Add(text)
		f.Add(gzipped(text))
	}
	f.Add("#CXRLE Pos=-2,-2 Gen=7\nx = 2, y = 2, rule = B3/S23:P4,4\nbo$2o! the end")
	f.Add("[M2]\n#R B36/S23:T40,40\n#G 7\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 2\n")
	f.Add("[M2]\n1 0 1 1 0\n2 1 0 0 1\n3 0 2 2 0\n")
	f.Add("5000o70b12$9o99999999999b3x")
	f.Add("#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 20x12\n#WRAP 1\n#D a note\n#L .A2B$3C\n")
	f.Add("#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n#P 9 9\n**\n")
	f.Add("#Life 1.06\n-3 4\n900 -7\n")
	f.Add("#N name\n#O author\nx = 3, y = 1, rule = /2/256\nA2yO!")
	f.Add("a = [[0, 1.], # c\n [1, 1]], (3, 3)")
	f.Add("[[0 1]\n [1 1]]\n!")
	f.Add(`["X.", ".X"]`)
	f.Add(";A;B\n1;;1\n2;1,0;")
	f.Add("> [code]x = 3, y = 3, rule = B36/S23 mine bo$2 bo$\n3o![/code]\n@RULE T\n@COLORS")
	f.Add("Title\r\n3 2\r\n0;1;0\r\n1;1;1")
	f.Add("\xff\xfe.\x00X\x00")
}

// Any input is refused in one printable line, or gives a file that survives RLE.
func FuzzRead(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		first, err := tryRead(text, format.Options{Memory: fuzzMemory})
		if patterntest.Refused(t, err) {
			return
		}
		var saved strings.Builder
		if _, err := format.Write(&saved, first, format.RLE); err != nil {
			assertError(t, err, "too large")
			return
		}
		second := read(t, saved.String(), format.Options{})
		patterntest.AssertSame(t, second.Cells, first.Cells)
		if !second.Frame.Equal(first.Frame) || second.Board != first.Board || second.Generation.Cmp(first.Generation) != 0 {
			t.Fatalf("%+v became %+v", first, second)
		}
	})
}

// Whatever passes as a full grid means the same to the general reader.
func FuzzReadGrid(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		if grid, err := format.ReadGrid(strings.NewReader(text), format.Options{Memory: fuzzMemory}); err == nil {
			patterntest.AssertSame(t, read(t, text, format.Options{}).Cells, grid.Cells)
		}
	})
}

// Every format gives back the shape that was written in it, unless writing warned or refused.
func FuzzWrite(f *testing.F) {
	formats := []format.Format{format.Macrocell, "cells", "life105", "life106", format.Grid, "mcl"}
	for _, text := range gliders {
		for as := range formats {
			f.Add(text, uint8(as))
		}
	}
	f.Add("#N name\n#C note\nx = 3, y = 1, rule = /2/256:T9,9\nA2yO!", uint8(5))
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		first, err := tryRead(text, format.Options{Memory: fuzzMemory})
		if err != nil {
			return
		}
		const widest = 2000 // or the grids would take all the time
		if _, _, width, height, ok := first.Frame.Int64(); !ok || max(width, height, first.Board.Width, first.Board.Height) > widest {
			return
		}
		var saved strings.Builder
		warnings, err := format.Write(&saved, first, formats[int(choice)%len(formats)])
		if patterntest.Refused(t, err) || len(warnings) > 0 {
			return
		}
		second := read(t, saved.String(), format.Options{})
		a, b := first.Cells, second.Cells
		patterntest.AssertSame(t, pattern.Crop(b, b.Bounds()), pattern.Crop(a, a.Bounds()))
	})
}

func FuzzReadSpace(f *testing.F) {
	f.Add("3D version=1 size=12 pos=1,2,3 gen=7\n#N name\n# note\nx=3 y=2 z=2 rule=3D4,5/5\nbo$3o/2o!")
	f.Add("3D version=1 size=70\nx=70 y=1 z=3 rule=3D0..6/1,3F\n70o2/o!")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := format.ReadSpace(strings.NewReader(text), "input", fuzzMemory, format.SpaceOptions{})
		if patterntest.Refused(t, err) {
			return
		}
		var saved strings.Builder
		if _, err := format.Write(&saved, &format.File{Space: first}, format.RLE3); err != nil {
			t.Fatal(err)
		}
		second, err := format.ReadSpace(strings.NewReader(saved.String()), "saved", fuzzMemory, format.SpaceOptions{})
		if err != nil || !second.Cells.Equal(first.Cells) || second.Rule != first.Rule || second.Walls != first.Walls || second.Generation.Cmp(first.Generation) != 0 {
			t.Fatalf("%+v became %+v: %v", first, second, err)
		}
	})
}

func TestJunkAnywhereInAFileIsNotEchoed(t *testing.T) {
	for _, text := range append(slices.Collect(maps.Values(gliders)), "3D version=1 size=9 pos=1,2,3 gen=7\nx=3 y=1 z=2 rule=3D4,5/5\nbo/2o!") {
		for at := range len(text) {
			for _, junk := range []string{"\x1b", "\xff", strings.Repeat("9", 1200)} {
				spoilt := text[:at] + junk + text[at:]
				_, err := tryRead(spoilt, format.Options{Memory: fuzzMemory})
				patterntest.Refused(t, err)
				_, err = format.ReadSpace(strings.NewReader(spoilt), "input", fuzzMemory, format.SpaceOptions{})
				patterntest.Refused(t, err)
			}
		}
	}
}
