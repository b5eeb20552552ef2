package format_test

import (
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

var allFormats = []format.Format{format.RLE, format.Macrocell, "cells", "life105", "life106", format.Grid}

func write(t patterntest.Failer, f *format.File, as format.Format) string {
	t.Helper()
	var text strings.Builder
	if _, err := format.Write(&text, f, as); err != nil {
		t.Fatalf("%v", err)
	}
	return text.String()
}

func TestGliderInEveryFormat(t *testing.T) {
	f := &format.File{Cells: patterntest.Picture(glider), Name: "Glider", Author: "Richard Guy", Comments: []string{"c/4"}}
	for as, want := range map[format.Format]string{
		format.RLE:  "#N Glider\n#O Richard Guy\n#C c/4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
		"cells":     "!Name: Glider\n!Author: Richard Guy\n!c/4\n.O.\n..O\nOOO\n",
		"life105":   "#Life 1.05\n#D Name: Glider\n#D Author: Richard Guy\n#D c/4\n#N\n#P 0 0\n.*\n..*\n***\n",
		"life106":   gliders["life106"],
		format.Grid: gliders[format.Grid],
	} {
		if got := write(t, f, as); got != want {
			t.Errorf("%s: got\n%swant\n%s", as, got, want)
		}
	}
}

// anyFile draws a soup in a frame, with sides around the edges of words and of
// the readers' row buffer, on any board or anywhere on the plane.
func anyFile(t *rapid.T) *format.File {
	width := rapid.OneOf(rapid.Int64Range(1, 140), rapid.Int64Range(4080, 4170), rapid.Just[int64](9000)).Draw(t, "width")
	height := rapid.Int64Range(1, min(70, 20000/width)).Draw(t, "height")
	density := rapid.SampledFrom([]float64{0, 0.002, 0.1, 0.5, 0.99, 1}).Draw(t, "density")
	f := &format.File{
		Cells:      pattern.Soup(width, height, density, rapid.Uint64().Draw(t, "seed")),
		Frame:      pattern.NewRect(0, 0, width, height),
		Rule:       rule.LifeLike{Birth: rule.Counts(rapid.IntRange(0, 255).Draw(t, "birth") << 1), Survival: rule.Counts(rapid.IntRange(0, 511).Draw(t, "survival"))},
		Generation: new(big.Int).Abs(anyNumber(t)),
	}
	x, y := anyNumber(t), anyNumber(t)
	if topology := rapid.SampledFrom([]rule.Topology{rule.Plane, rule.Torus, rule.Walls}).Draw(t, "topology"); topology != rule.Plane {
		spare := rapid.Int64Range(0, 3).Draw(t, "spare")
		f.Board = rule.Board{Topology: topology, Width: width + spare, Height: height + spare}
		left, top := f.Board.Corner()
		x, y = big.NewInt(left+rapid.Int64Range(0, spare).Draw(t, "x")), big.NewInt(top+rapid.Int64Range(0, spare).Draw(t, "y"))
	}
	f.Cells, f.Frame = pattern.Translate(f.Cells, x, y), f.Frame.Translate(x, y)
	return f
}

func anyNumber(t *rapid.T) *big.Int {
	n := big.NewInt(rapid.Int64Range(-100, 100).Draw(t, "number"))
	return n.Lsh(n, rapid.SampledFrom([]uint{0, 56, 70}).Draw(t, "shift"))
}

func TestRLEKeepsEverything(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		f := anyFile(t)
		text := write(t, f, format.RLE)
		got := read(t, text, format.Options{})
		patterntest.AssertSame(t, got.Cells, f.Cells)
		if !got.Frame.Equal(f.Frame) || got.Rule != f.Rule || got.Board != f.Board || got.Generation.Cmp(f.Generation) != 0 {
			t.Fatalf("got %+v, want %+v", got, f)
		}
		for line := range strings.Lines(text) {
			if !strings.Contains(line, "=") && len(line) > 70+len("\n") {
				t.Fatalf("long line %q", line)
			}
		}
	})
}

func TestRLEMayBeWrappedAnywhere(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		f := anyFile(t)
		text := write(t, f, format.RLE)
		start := strings.Index(text, "rule")
		start += strings.Index(text[start:], "\n")
		body := strings.ReplaceAll(text[start:], "\n", "")
		wrapped := []byte(text[:start])
		for part := range slices.Chunk([]byte(body), rapid.SampledFrom([]int{1, 2, 7, 1 << 20}).Draw(t, "line length")) {
			wrapped = append(append(wrapped, '\n'), part...)
		}
		patterntest.AssertSame(t, read(t, string(wrapped), format.Options{}).Cells, f.Cells)
	})
}

func TestLifeFormatsKeepThePosition(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		f := anyFile(t)
		got := read(t, write(t, f, "life105"), format.Options{})
		patterntest.AssertSame(t, got.Cells, f.Cells)
		if got.Rule != f.Rule || got.Board != f.Board {
			t.Fatalf("got %v on %v", got.Rule, got.Board)
		}
		patterntest.AssertSame(t, read(t, write(t, f, "life106"), format.Options{Board: &f.Board}).Cells, f.Cells)
	})
}

func TestDrawingsKeepTheFrameOrTheWholeBoard(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		f := anyFile(t)
		as := rapid.SampledFrom([]format.Format{"cells", format.Grid}).Draw(t, "format")
		got := read(t, write(t, f, as), format.Options{Board: &rule.Board{Topology: f.Board.Topology}})
		if f.Board.Bounded() {
			patterntest.AssertSame(t, got.Cells, f.Cells)
		} else {
			patterntest.AssertSame(t, got.Cells, pattern.Crop(f.Cells, f.Frame))
			if !got.Frame.Translate(f.Frame.X, f.Frame.Y).Equal(f.Frame) {
				t.Fatalf("frame %v became %v", f.Frame, got.Frame)
			}
		}
		if got.Board != f.Board {
			t.Fatalf("board %v became %v", f.Board, got.Board)
		}
	})
}

func TestEmptyPatternReadsBack(t *testing.T) {
	for _, as := range allFormats {
		if f := read(t, write(t, &format.File{}, as), format.Options{}); f.Cells.Population().Sign() != 0 || f.Format != as {
			t.Errorf("%s: got %v cells as %s", as, f.Cells.Population(), f.Format)
		}
	}
}

// manyStates stands in for a rule with the most states that a cell can have.
type manyStates struct{ rule.LifeLike }

func (manyStates) States() int { return 256 }

func TestRLEHoldsEveryState(t *testing.T) {
	options := format.Options{Rule: manyStates{}}
	known := read(t, "x = 6, y = 1\n.A2XpAyO!", options)
	for x, want := range []uint8{0, 1, 24, 24, 25, 255} {
		if got := pattern.At(known.Cells, big.NewInt(int64(x)), new(big.Int)); got != want {
			t.Errorf("cell %d has state %d, want %d", x, got, want)
		}
	}
	var cells pattern.Bitmap
	for state := range int64(256) {
		cells.SetRun(pattern.Run{X: state % 16 * 5, Y: state / 16, Length: 1 + state%5, State: uint8(state)})
	}
	text := write(t, &format.File{Cells: &cells, Rule: options.Rule}, format.RLE)
	patterntest.AssertSame(t, read(t, text, options).Cells, &cells)
}

func TestTextStaysInItsComment(t *testing.T) {
	hostile := "a\nOOO\r#P 5 5\u2028x = 1, y = 1\x1b[2J\u0085\n#CXRLE Gen=5" + strings.Repeat("ż", 5000)
	f := &format.File{Cells: patterntest.Picture(glider), Name: hostile, Author: hostile, Comments: []string{hostile, "XRLE Pos=1,1"}}
	for _, as := range allFormats {
		text := write(t, f, as)
		got := read(t, text, format.Options{})
		patterntest.AssertSame(t, got.Cells, f.Cells)
		if strings.ContainsAny(text, "\r\x1b\u0085\u2028\ufffd") || got.Generation.Sign() != 0 {
			t.Errorf("%s: wrote %.200q", as, text)
		}
	}
}

func TestLostRuleAndBoardAreWarnedOf(t *testing.T) {
	plain := &format.File{Cells: patterntest.Picture(glider)}
	rich := &format.File{Cells: plain.Cells, Rule: rule.MustParse("HighLife"), Board: rule.Board{Topology: rule.Torus, Width: 8, Height: 9}}
	for _, as := range allFormats {
		if warnings, err := format.Write(io.Discard, plain, as); err != nil || len(warnings) > 0 {
			t.Errorf("%s: got %q, %v for Life on the plane", as, warnings, err)
		}
		warnings, _ := format.Write(io.Discard, rich, as)
		all := strings.Join(warnings, "\n")
		lost := as != format.RLE && as != format.Macrocell && as != "life105"
		if strings.Contains(all, "--rule B36/S23") != lost || strings.Contains(all, "--board torus:8x9") != lost {
			t.Errorf("%s: got warnings %q", as, warnings)
		}
	}
}

func TestFarApartCellsAreRefusedOnlyAsADrawing(t *testing.T) {
	far := read(t, "o999999999$999999999bo!", format.Options{})
	for _, as := range allFormats {
		var text strings.Builder
		_, err := format.Write(&text, far, as)
		if as != "cells" && as != format.Grid {
			patterntest.AssertSame(t, read(t, text.String(), format.Options{}).Cells, far.Cells)
			continue
		}
		if assertError(t, err, "write it as .rle"); text.Len() > 0 {
			t.Errorf("%s: got %v after %d bytes", as, err, text.Len())
		}
	}
}

func TestFormatsByNameAndPath(t *testing.T) {
	for name, want := range map[string]format.Format{
		"RLE": format.RLE, "plaintext": "cells", ".cells": "cells",
		"lif": "life105", "Life 1.06": "life106", "txt": format.Grid,
	} {
		if got, err := format.Named(name); got != want {
			t.Errorf("Named(%q) = %q, %v", name, got, err)
		}
	}
	for path, want := range map[string]format.Format{
		"a.b/c.RLE.GZ": format.RLE, "a.cells": "cells", "a.lif": "life105", "a.life.gz": "life106", "a.txt": format.Grid,
	} {
		if got, err := format.ForPath(path); got != want {
			t.Errorf("ForPath(%q) = %q, %v", path, got, err)
		}
	}
	_, err := format.Named("jpeg")
	assertError(t, err, "cells or grid")
	_, err = format.ForPath("a.gz")
	assertError(t, err, ".cells or .txt")
}
