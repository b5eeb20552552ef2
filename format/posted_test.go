package format_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func assertGlider(t *testing.T, text, notation string) {
	t.Run(text, func(t *testing.T) {
		f := read(t, text, format.Options{})
		patterntest.AssertSame(t, f.Cells, patterntest.Picture(glider))
		if got := rule.Format(f.Rule, f.Board); got != notation || len(f.Warnings) > 0 || !f.Frame.Equal(pattern.NewRect(0, 0, 3, 3)) {
			t.Errorf("read under %s in the frame %v with the warnings %q", got, f.Frame, f.Warnings)
		}
	})
}

func TestRLEAsPeoplePostIt(t *testing.T) {
	const header, cells = "x = 3, y = 3, rule = B36/S23", "bo$2bo$3o!"
	prose := strings.Repeat("Look at what I found, it costs $3!\n", 9)
	for _, text := range []string{
		prose + "[code]" + header + "\n" + cells + "[/code]\nMore words.",
		prose + "It starts at x = 5, y = 7 and flies.\nReally.\nCode: Select all " + header + "\n" + cells,
		"Ada wrote:\n> > #N Glider\n> > " + header + "\n> > bo$2b\n> > o$3o!\n\nNice.",
		"[quote=\"ada\"][code]\n" + header + "\n" + cells + "\n[/code][/quote]",
		"```rle\n" + header + "\n" + cells + "\n```", "Try `" + header + " " + cells + "` today",
		"<pre class=\"rle\">" + header + "<br>" + cells + "</pre>",
		header + " " + cells, header + " bo$2bo$ 3o! enjoy", header + " bo$2b\no$3o!", "#N Glider #C Small. " + header + " " + cells,
		header + " # a glider\n" + cells, header + " (HighLife)\n" + cells, header + " found in a soup\n" + cells,
		header + ", fps = 10\n" + cells, "x = 3, y = 3, skip = 2, rule = HighLife, fps = 10\n" + cells,
		"x = 3, y = 3, rule = B36 / S23\n" + cells, "#r b36s23\n" + cells, "#R B36/S23\nx = 3, y = 3\n" + cells,
		header + "\n#r 125/36\n" + cells, "#r nonsense\n" + header + "\n" + cells,
		header + " bo$  2bo$  3o!", header + " bo$2 bo$3o!", header + " b o $ 2 b o $ 3 o !", header + " 1bo\n$2bo$3o!",
		header + " by bob\n" + cells, header + " boo!\n" + cells, "x = 3, y = 3, rule = B36 / S23 " + cells,
		header + "\n" + cells + "\n@RULE starts a table",
		"rule = B36/S23\n" + cells, "Rule = HighLife\nx = 3, y = 3\n" + cells, "x = 3, y = 3, rule = B36 S23 " + cells, "x = 3, y = 3, rule = 23 / 36 " + cells,
		"> x = 3, y = 3, rule =\n> B36/S23\n> " + cells, "x = 3, y = 3,\nrule = B36/S23\n" + cells, "x = 3, y\n= 3, rule\n= HighLife " + cells,
		"bob: look, " + header + "\nbob: " + cells, "bob: " + header + " bo$2b\nbob: o$3o!", "bob: x = 3, y = 3, rule =\nbob: B36/S23\nbob: " + cells,
		"#C Not x = 1, y = 1 o!\n" + header + "\n" + cells,
	} {
		assertGlider(t, text, "B36/S23")
	}
	for _, text := range []string{
		"x = 3, y = 3 " + cells, "Here is one: " + cells + " Enjoy.", "#RLE export 01/02/2025\n1b1o$\n2b1o$\n1o1o1o!",
		"x = 3, y = 3\nbw$2bq$2oK!", "! \"glider\" (cells 5)\n5k10h@!\n.O\n2.O\n3O", "!Glider\n.O\n2.O\n3O",
		"Look:\n1bo\n$2bo$3o!", "Under B3/S23:\n" + cells, "Centre at x=1, y=1\n.o.\n..o\nooo", "Board x=3 y=3\n010\n001\n111",
		"x = 3, y = 3, rule =\n" + cells, "... x = 3, y = 3\n.A$2.A$3A!", "!Glider\n.1.\n..O\n1OO", "!Glider\n.O\n..1\n11O",
		"> .X.\n> ..X\n> XXX",
	} {
		assertGlider(t, text, "B3/S23")
	}
	assertGlider(t, "x = 3, y = 3, rule = DryLife\n"+cells, "B37/S23")
	assertGlider(t, "x = 3, y = 3, rule = Day & Night (the rule)\n"+cells, "B3678/S34678")
	assertGlider(t, "x = 3, y = 3, rule = r2b5t6s5t9\n"+cells, "R2,C0,M1,S5..9,B5..6,NM")
}

func TestLinesWithAPrefix(t *testing.T) {
	for _, prefix := range []string{"bob: ", "bob:", "[12:%02d] <bob> ", "AB> ", "&gt; ", "| ", "|", "// ", "%d ", "%3d\t", "%d. ", "%d: ", "Żaneta: "} {
		prefixed := func(lines ...string) (text string) {
			for i, line := range lines {
				if text += prefix + line + "\n"; strings.Contains(prefix, "%") {
					text = fmt.Sprintf(text, 8+i)
				}
			}
			return text
		}
		assertGlider(t, prefixed("#N Glider", "x = 3, y = 3, rule = B36/S23", "bo$2b", "", "o$", "3o!"), "B36/S23")
		assertGlider(t, "Hello.\n"+prefixed("x = 3, y = 3, rule = B36/S23", "bo$2bo$3o!")+"Bye.", "B36/S23")
		assertGlider(t, prefixed("bo$2b", "o$3o!"), "B3/S23")
	}
}

func TestWrappedLinesJoinedBySpaces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		r := rule.MustParse([]string{"B36/S23", "WireWorld", "23/3/200"}[i%3])
		var soup pattern.Bitmap
		for range 1 + random.IntN(200) {
			x, y, state := random.Int64N(60), random.Int64N(12), uint8(1+random.IntN(r.States()-1))
			for run := range 1 + random.Int64N(3) {
				soup.Set(x+run, y, state)
			}
		}
		above, cells, _ := strings.Cut(write(t, &format.File{Cells: &soup, Rule: r}, format.RLE), r.String()+"\n")
		text := above + r.String()
		for cells = strings.ReplaceAll(cells, "\n", ""); cells != ""; cells = cells[min(70, len(cells)):] {
			text += " " + cells[:min(70, len(cells))]
		}
		f := read(t, text, format.Options{})
		if patterntest.AssertSame(t, f.Cells, &soup); f.Rule.String() != r.String() || len(f.Comments)+len(f.Warnings) > 0 {
			t.Fatalf("%q is read under %v with %q and %q", text, f.Rule, f.Comments, f.Warnings)
		}
	}
}

func TestFramesOfSheets(t *testing.T) {
	for text, want := range map[string]string{
		"\t\t\t\t\n\t\t1\t\t\n\t\t1\t\t\n\t\t1\t\t\n\t\t\t\t\n": "..... ..O.. ..O.. ..O.. .....",
		"\t\t1\n\t1\t\n\t\t1":    "..O .O. ..O",
		"\t1\t\n\t1\t\n\t1\t\n":  ".O. .O. .O.",
		"\t1\t1\n\t\t\n\t1\t1":   ".OO ... .OO",
		"\t1\t1\n\t1\t1":         "OO OO",
		"\t1.0\t1.0\n\t1.0\t1.0": "OO OO",
		"\tXX\n\tXX":             "OO OO",
		"\tX\n\tX\n\tX":          "O O O",
		"--- X ---\nXX\nXX":      "OO OO",
		"# # -\n# - -":           "OO. O..",
	} {
		t.Run(text, func(t *testing.T) {
			f, rows := read(t, text, format.Options{}), strings.Fields(want)
			if patterntest.AssertSame(t, f.Cells, patterntest.Picture(want)); !f.Frame.Equal(pattern.NewRect(0, 0, int64(len(rows[0])), int64(len(rows)))) {
				t.Errorf("the frame is %v", f.Frame)
			}
		})
	}
}

// npy returns what numpy.save writes.
func npy(kind string, columnsFirst bool, values ...uint64) string {
	header := "{'descr': '" + kind + "', 'fortran_order': " + map[bool]string{true: "True", false: "False"}[columnsFirst] + ", 'shape': (3, 3), }\n"
	data := append([]byte("\x93NUMPY\x01\x00"+string(rune(len(header)))+"\x00"), header...)
	for _, value := range values {
		data = binary.LittleEndian.AppendUint64(data, value)[:len(data)+int(kind[2]-'0')]
	}
	return string(data)
}

func TestMatricesAndSheets(t *testing.T) {
	one := math.Float64bits(1)
	for _, text := range []string{
		"[[0 1 0]\n [0 0 1]\n [1 1 1]]", "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]", "[[0,1,0],[0,0,1],[1,1,1]]",
		"array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]], dtype=uint8)", "grid = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1],])",
		"[[False  True False]\n [False False  True]\n [ True  True  True]]", "[[0 1\n  0]\n [0 0\n  1]\n [1 1\n  1]]",
		"{\"cells\": [\n[\n0,\n1,\n0\n],\n[\n0,\n0,\n1\n],\n[\n1,\n1,\n1\n]\n]}", "{{0,1,0},{0,0,1},{1,1,1}}", "A = [0 1 0; 0 0 1; 1 1 1]",
		"[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]", `[".X.", "..X", "XXX"]`, "[['.', 'X', '.'], ['.', '.', 'X'], ['X', 'X', 'X']]",
		"# a glider\n0.000000000000000000e+00 1.000000000000000000e+00 0.000000000000000000e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
		"     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    1\n[3,]    1    1    1",
		"0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0", "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0", "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
		",1,\n,,1\n1,1,1", "Glider;;\n;x;\n;;x\nx;x;x", "\tX\n\t\tX\nX\tX\tX", ",,,\n,0.0,1.0,0.0\n,0.0,0.0,1.0\n,1.0,1.0,1.0",
		";1;2;3\n1;0;1;0\n2;0;0;1\n3;1;1;1", ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1", "0,1,2\n0,1,0\n0,0,1\n1,1,1", "1,0,1,0\n2,0,0,1\n3,1,1,1",
		",A,B,C\n1,,X,\n2,,,X\n3,X,X,X", "A,B,C\n0,1,0\n0,0,1\n1,1,1", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1",
		"   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1", "  1 2 3\n1 . X .\n2 . . X\n3 X X X", "row,1,2,3\n1,0,1,0\n2,0,0,1\n3,1,1,1",
		"Glider,,\n,,\n,1,\n,,1\n1,1,1", "Glider;;;\n;;;\n;1.0;2.0;3.0;\n1;0;1;0;\n;;;;\n2;0;0;1;\n3;1;1;1;",
		`["_X_", "__X", "XXX"]`, `{"size": [1, 1], "cells": [[0,1,0],[0,0,1],[1,1,1]], "origin": [0, 0]}`,
		"[[0,1,0], # row (1)\n[0,0,1],\n[1,1,1]] # (1,1) is dead", "array([[0,1,0],[0,0,1],[1,1,1]], shape=(3, 3))",
		"Glider [[1]]\n.X.\n..X\nXXX", "pos = [1, 0]\n.X.\n..X\nXXX", "#C [[ ZOOM 1 ]]\n0,1,0\n0,0,1\n1,1,1", "# a,b,c\n0,1,0\n0,0,1\n1,1,1",
		"\"010\",\n\"001\",\n\"111\",", "Glider\n3 3\n0 1 0\n0 0 1\n1 1 1",
		"0 1 0\n0 0 1\n1 1 1\n# end", "# start\n0.0 1.0 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0\n# the\n# end\n", "- # -\n- - #\n# # #",
		"--- X ---\n-X-\n--X\nXXX", "--- X ---\n X\n  X\nXXX", "--- X ---\n.X.\n..X\nXXX", ",A,B,C\n\n1,,X,\n\n2,,,X\n\n3,X,X,X",
		"-X-\n--X\nXXX", "_ * _\n_ _ *\n* * *", " X\n  X\nXXX", "Glider\n\n    *\n     *\n   ***\n", "\t #\n\t  #\n\t###",
		npy("<i8", false, 0, 1, 0, 0, 0, 1, 1, 1, 1), npy("|b1", true, 0, 0, 1, 1, 0, 1, 0, 1, 1), npy("<f8", false, 0, one, 0, 0, 0, one, one, one, one),
	} {
		assertGlider(t, text, "B3/S23")
	}
	if f := read(t, "1,1,\n1,1,", format.Options{}); !f.Frame.Equal(pattern.NewRect(0, 0, 2, 2)) {
		t.Errorf("with a comma after each cell, a block is in %v", f.Frame)
	}
	if f := read(t, "     \n  *  \n   * \n *** \n     \n", format.Options{}); !f.Frame.Equal(pattern.NewRect(0, 0, 5, 5)) || f.Cells.Bounds().String() != "3x3 at (1, 1)" {
		t.Errorf("a padded glider is %v in %v", f.Cells.Bounds(), f.Frame)
	}
}

func TestDoubtfulPostsAreRefusedWithTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"id,delta,a,b\n0,1,0,1":                                "in:1:1: this line names the columns",
		"x,y\n1,0\n0,1\n1,1":                                   "names the columns",
		"[[0 1 ... 0 0]\n ...\n [0 0 ... 1 1]]":                "in:1:7: NumPy has left cells out",
		"[[0, 1], [1, 0, 1]]":                                  "row 2 has 3 cells",
		"[[0, 1], [2, 1]]":                                     `unexpected "2" in row 2`,
		"0.0,0.5\n1.0,1.0":                                     `unexpected "0.5" in row 1`,
		"0.0,1.0,0.0\n0.0,,1.0":                                "row 2 has an empty field",
		",NaN,\n,,1\n1,1,1":                                    `unexpected "NaN" in row 1`,
		",1.0,0.0\n0.0,1.0,1.0":                                "row 1 has an empty field",
		",X,\nO,,X":                                            "row 2 has O where the grid has used X",
		"X   X\n  X":                                           "blanks seem to stand for dead cells",
		npy("<i8", false, 0, 1, 0, 0, 0, 7, 1, 1, 1):           "row 2, column 3 is neither 0 nor 1",
		npy("<i8", false, 0, 1):                                "cut short",
		"x = 1, y = 1, rule = Life without Deth\no!":           "did you mean Life without Death",
		"x = 1, y = 1, B36/S23\no!":                            "give the rule like",
		"x = 3, y = 3\nbo$2bo$3o\nEnjoy!":                      `in:3:1: "E" is state 5`,
		"x = 1, y = 1, HighLife\no!":                           "give the rule like",
		"x = 1, y = 1, rule = B3, S239\no!":                    "in:1:22:",
		"x = 1, y = 1, rule = B3/S23 T20,20\no!":               "in:1:22:",
		"x = 1, y = 1, rule = B03/S23 History\no!":             "in:1:22:",
		"x = 1, y = 1, rule = R2, C2, S5-9, B5-6, NQ\no!":      "in:1:22:",
		"Under B36/S23:\nbo$2bo$3o!":                           "names the rule B36/S23",
		"Look:\nbo$2bx$\n3o$o!":                                "in:2:1: there are cells here too",
		"x = 3, y = 3\nGlider\nbo$2bo$3o!":                     `in:2:1: "G" is state 7`,
		"x = 3, y = 3\nbo$2bo$3o\nThanks2!":                    `in:3:1: "T" is state 20`,
		"x = 3, y = 3\nbo$2bo$3pA!":                            `"pA" is state 25`,
		"x = 3, y = 2\n3B$2B!":                                 `"B" is state 2`,
		"[[[0,1],[1,1]],[[0,0],[1,0]]]":                        "in:1:18: a second matrix",
		"[[0,1,0],[0,0,1],[1,1,":                               "may be cut short",
		`["010","0a1","111"]`:                                  `unexpected "a" in row 2`,
		"     [,1]\n[1,]    0\n     [,2]\n[1,]    1":           "in:4:1: R has printed",
		"1,0\n2,1\n3,1":                                        `unexpected "2" in row 2`,
		"import golly\nsize = [1]\nprint(size)":                "not a pattern",
		"[[[0 1 0]]\n\n [[1 1 1]]]":                            "in:3:4: a second matrix",
		"[[[0 1]\n  [1 1]]\n\n [[0 0]\n  [1 0]]]":              "of two dimensions",
		",1,1\n\n,1,1":                                         "in:2:1: this blank line may be a dead row",
		"0 1\n1 1\n# next slice\n0 0\n1 0":                     "in:3:",
		"ann: x = 3, y = 3, rule = HighLife\nbob: bo$2bo$3o!":  "names the rule HighLife",
		"ann: bo$2b\nbob: o$3o!":                               "in:1:1: there are cells here too",
		"Look:\nbo\n$2bo$3o!":                                  "in:2:1: there are cells here too",
		"x = 3, y = 3, rule = B3/S23 bo\n$2bo$3o!":             "may be cells or a remark",
		"x = 3, y = 3 bo$2bw$ 3o!":                             "may be cells or a remark",
		"x = 3, y = 3, rule = Life 34 bo$2bo$3o!":              `unknown rule "Life 34"`,
		"@RULE Spread\n@TABLE":                                 "this is a rule table",
		"x = 1, y = 1, rule = Maze\no!\n" + spread("Mase"):     "holds the table Mase, but its rule is B3/S12345",
		"x = 1, y = 1, rule = T\no!\n" + spread("T") + "0,1\n": "in:9:1: a transition has 6 parts",
	} {
		_, err := tryRead(text, format.Options{})
		assertError(t, err, want)
	}
}

func TestAScriptThatAddsCellsGetsAWarning(t *testing.T) {
	for script, warned := range map[string]bool{
		"#C [[ RLE g bo$2bo$3o! ]]\n#C [[ PASTET 10\n#C PASTE g 5 5 ]]\n": true, "#C [[ ZOOM 4 ]] PASTE it\n": false,
	} {
		for _, text := range []string{script + "x = 1, y = 1\no!", "x = 1, y = 1\no!\n" + script} {
			if f := read(t, text, format.Options{}); strings.Contains(strings.Join(f.Warnings, ""), "LifeViewer script") != warned || f.Cells.Population().Int64() != 1 {
				t.Errorf("%q: got %v cells and %q", text, f.Cells.Population(), f.Warnings)
			}
		}
	}
}

func spread(name string) string {
	return "@RULE " + name + "\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"
}

func TestASavedPatternBringsItsTable(t *testing.T) {
	for _, name := range []string{"Maze", "Seeds", "Sand", "W30", "WireWorld", "Unheard-of"} {
		table, err := format.ReadTable(strings.NewReader("# mine\n"+spread(name)), "other-name.rule")
		if err != nil {
			t.Fatal(err)
		}
		for _, as := range []format.Format{format.RLE, format.Macrocell, "mcl", "life105"} {
			text := write(t, &format.File{Cells: patterntest.Picture(glider), Rule: table, Comments: []string{"@RULE of thumb"}}, as)
			f := read(t, text, format.Options{})
			if patterntest.AssertSame(t, f.Cells, patterntest.Picture(glider)); compiled.OnPlane(f.Rule).TableText() != spread(name) || len(f.Comments) != 1 {
				t.Errorf("%s as %s comes back under %v with the comments %q", name, as, f.Rule, f.Comments)
			}
		}
	}
}

func TestWhichTableANameMeans(t *testing.T) {
	folder := t.TempDir()
	for name, isTable := range map[string]bool{"Sand": true, "Maze": true, "DryLife": true, "B2S": false, "Life": false} {
		saveFile(t, filepath.Join(folder, name+".rule"), spread(name))
		f, err := format.ReadFile(saveFile(t, filepath.Join(folder, "p.rle"), "x = 1, y = 1, rule = "+name+"\no!"), format.Options{})
		if err != nil || (compiled.OnPlane(f.Rule).TableText() != "") != isTable {
			t.Errorf("%s: got %v, %v", name, f, err)
		}
	}
	saveFile(t, filepath.Join(folder, "WireWorld.rule"), "@RULE WireWorld\n@COLORS\n3 1 2 3\n")
	f, err := format.ReadFile(saveFile(t, filepath.Join(folder, "p.rle"), "x = 1, y = 1, rule = WireWorld\nC!"), format.Options{})
	if err != nil || compiled.OnPlane(f.Rule).Looks[3].Colour.B != 3 || compiled.OnPlane(rule.MustParse("WireWorld")).Looks[3].Colour.B == 3 {
		t.Errorf("with only colours beside it: got %v, %v", f, err)
	}
}

func TestAnAliasGivesWayToATableInTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, isTable := range map[string]bool{"Banks-I": true, "DryLife": true, "Maze": false} {
		saveFile(t, name+".rule", spread(name))
		if f := read(t, "x = 1, y = 1, rule = "+name+"\no!", format.Options{}); (compiled.OnPlane(f.Rule).TableText() == spread(name)) != isTable {
			t.Errorf("%s is read as %v", name, f.Rule)
		}
	}
}

func TestAnUnrelatedTableIsLeftOut(t *testing.T) {
	for key, want := range map[string]string{"": "B3/S23", ", rule = Life": "B3/S23", ", rule = B36/S23": "B36/S23", ", rule = LifeHistory": "LifeHistory"} {
		for _, table := range []string{spread("Other"), spread("Other") + "0,1\n"} {
			f := read(t, "x = 1, y = 1"+key+"\no!\n"+table, format.Options{})
			if f.Rule.String() != want || len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], "not used") {
				t.Errorf("%q is read under %v with the warnings %q", key, f.Rule, f.Warnings)
			}
		}
	}
}

func TestTheNearestTableInAZipCounts(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range map[string]string{
		"top/sub/near.rle": "x=1,y=1,rule=Near\no!", "top/sub/far.rle": "x=1,y=1,rule=Far\no!",
		"Near.rule": spread("Outer"), "top/Near.rule": spread("Near"), "Rules/Near.rule": spread("Aside"), "Rules/Far.rule": spread("Far"),
	} {
		w, _ := archive.Create(name)
		io.WriteString(w, text)
	}
	archive.Close()
	path := saveFile(t, filepath.Join(t.TempDir(), "a.zip"), packed.String())
	for _, name := range []string{"Near", "Far"} {
		if f, err := format.ReadFile(path+":"+name, format.Options{}); err != nil || f.Rule.String() != name {
			t.Errorf("%s: got %v, %v", name, f, err)
		}
	}
}

func TestWhatIsPassedOverCountsAsLost(t *testing.T) {
	table, err := format.ReadTable(strings.NewReader(spread("T")), "T.rule")
	if err != nil {
		t.Fatal(err)
	}
	withTable := "x = 1, y = 1, rule = T\no!\n" + spread("T")
	for _, c := range []struct {
		text string
		rule rule.Rule
		lost bool
	}{
		{withTable, nil, false}, {withTable, table, false}, {withTable, rule.Life(), true},
		{";A;B;C\n1;0;1;0\n2;1;1;1", nil, true}, {"0,1,2\n0,1,0", nil, true}, {"1,0,1\n2,1,1\n3,0,0", nil, true}, {",1,\n1,,1", nil, false},
		{"     [,1] [,2]\n[1,]    0    1\n[2,]    1    1", nil, true}, {"x = 1, y = 1\no!\n" + spread("T"), nil, true},
		{"bob: x = 1, y = 1\nbob: o!", nil, true}, {"> x = 1, y = 1\n> o!", nil, true}, {"#C a > b\nx = 1, y = 1\no!", nil, false},
		{"[[0,1],[1,1]]", nil, false}, {`{"notes": "mine", "cells": [[0,1],[1,1]]}`, nil, true},
	} {
		if loss := read(t, c.text, format.Options{Rule: c.rule}).Loss(format.RLE); (loss != "") != c.lost {
			t.Errorf("%q under %v loses %q", c.text, c.rule, loss)
		}
	}
}
