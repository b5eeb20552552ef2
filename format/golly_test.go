package format_test

import (
	"fmt"
	"math/big"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// throughGolly returns what bgolly makes of a file by a generation. It writes
// the bounding box and no position.
func throughGolly(t *testing.T, text string, generation int) *format.File {
	t.Helper()
	algorithm := "QuickLife"
	if strings.HasPrefix(text, "[M2]") { // which that cannot read
		algorithm = "HashLife"
	}
	return throughAlgorithm(t, algorithm, text, generation)
}

func throughAlgorithm(t *testing.T, algorithm, text string, generation int) *format.File {
	t.Helper()
	folder := t.TempDir()
	in, out := saveFile(t, filepath.Join(folder, "in"), text), filepath.Join(folder, "out.rle")
	command := exec.Command(patterntest.Program(t, "bgolly"), "-a", algorithm, "-s", patterntest.Golly(t, "Rules")+"/", "-m", fmt.Sprint(generation), "-o", out, in)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("bgolly: %v\n%s\nfor\n%.500s", err, said, text)
	}
	f, err := format.ReadFile(out, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func shape(f *format.File) pattern.Pattern { return pattern.Crop(f.Cells, f.Cells.Bounds()) }

func TestGollyReadsWhatIsWritten(t *testing.T) {
	f := &format.File{
		Cells: pattern.Translate(pattern.Soup(150, 140, 0.02, 1), big.NewInt(-70), big.NewInt(-9)),
		Rule:  rule.MustParse("HighLife"), Board: rule.Board{Topology: rule.Torus, Width: 300, Height: 301},
		Name: "Soup", Author: "Nobody", Comments: []string{"", "2 gliders\nOOO", strings.Repeat("o*", 20000)},
	}
	for _, as := range []format.Format{format.RLE, format.Macrocell, "cells", "life105", "life106"} {
		t.Run(string(as), func(t *testing.T) {
			got := throughGolly(t, write(t, f, as), 0)
			patterntest.AssertSame(t, shape(got), shape(f))
			if holdsRule := as == format.RLE || as == format.Macrocell || as == "life105"; holdsRule && (got.Rule != f.Rule || got.Board != f.Board) {
				t.Errorf("got %v on %v", got.Rule, got.Board)
			}
		})
	}
}

// Under this rule nothing dies and a cell is born beside one live neighbour, so
// what has grown when it meets the walls shows where the first cells were.
func TestPlacementIsGollys(t *testing.T) {
	for _, size := range []string{"8,8", "9,9", "8,9"} {
		growth := "B1/S012345678:P" + size
		for _, text := range []string{
			"x = 3, y = 2, rule = %s\nobo$o!\n",
			"x = 4, y = 5, rule = %s\nobo$o!\n",
			"x = 1, y = 1, rule = %s\nobo$o!\n",
			"x = 0, y = 0, rule = %s\nobo$o!\n",
			"x = 30, y = 2, rule = %s\nobo$o!\n",
			"#CXRLE Pos=-4,1\nx = 3, y = 2, rule = %s\nobo$o!\n",
			"#Life 1.05\n#R %s\n#P 1 -3\n*.*\n*\n",
			"#Life 1.05\n#R %s\n*.*\n*\n",
			"#Life 1.06\n#R %s\n-3 1\n-1 1\n-3 2\n",
		} {
			text = fmt.Sprintf(text, growth)
			t.Run(text, func(t *testing.T) {
				f := read(t, text, format.Options{})
				bounds, want := f.Cells.Bounds(), throughGolly(t, text, 8).Cells
				explicit := fmt.Sprintf("#CXRLE Pos=%v,%v\nx = 3, y = 2, rule = %s\nobo$o!\n", bounds.X, bounds.Y, growth)
				patterntest.AssertSame(t, throughGolly(t, explicit, 8).Cells, want)
				patterntest.AssertSame(t, throughGolly(t, write(t, f, format.RLE), 8).Cells, want)
				patterntest.AssertSame(t, throughGolly(t, write(t, f, "life105"), 8).Cells, want)
			})
		}
	}
}

// A soup near a corner shows its place by how it meets the edges. Golly runs it once from each
// format and once from RLE, whose placement the test above holds.
func TestGollyRunsEveryFormatRuleAndBoardAlike(t *testing.T) {
	const largerThanLife = "Larger than Life"
	for notation, algorithm := range map[string]string{
		"B36/S23": "QuickLife", "B3/S2-i34q": "QuickLife", "B2/S34H": "QuickLife", "B013568/S01": "QuickLife", "W30": "QuickLife",
		"345/2/4": "Generations", "2-a/2i3/5": "Generations", "LifeHistory": "RuleLoader", "WireWorld": "RuleLoader",
		"R2,C0,M1,S5..9,B5..6,NM": largerThanLife, "R2,C3,M0,S3..9,B3..5,NN": largerThanLife,
	} {
		for _, suffix := range []string{"", ":T24,21", ":P21,24", ":K24*,21", ":K21,24*", ":C22,23", ":S22", ":T22+3,22", ":T0,21", ":P21,0"} {
			r, board, err := rule.Parse(notation + suffix)
			if err != nil {
				t.Fatal(err)
			}
			if algorithm == largerThanLife && (compiled.Of(r, board).Check() != nil || !board.Bounded()) { // Golly 3 has no others
				continue
			}
			for _, corner := range []int64{-9, -3, 1} {
				t.Run(fmt.Sprint(notation, suffix, " at ", corner), func(t *testing.T) {
					t.Parallel()
					soup := pattern.Soup(7, 7, 0.6, 3)
					soup.Set(0, 0, uint8(r.States()-1))
					f := &format.File{Cells: pattern.Translate(soup, big.NewInt(corner), big.NewInt(corner)), Rule: r, Board: board}
					want := throughAlgorithm(t, algorithm, write(t, f, format.RLE), 12)
					for _, as := range []format.Format{"mcl", format.Macrocell, "life105"} {
						text, reader := write(t, f, as), algorithm
						if as == format.Macrocell && algorithm == "QuickLife" {
							reader = "HashLife"
						}
						if as == "life105" && r.States() > 2 || as == format.Macrocell && (algorithm == largerThanLife || notation == "B013568/S01" || notation == "W30") {
							continue // which Golly's trees cannot run
						}
						got := throughAlgorithm(t, reader, text, 12)
						if !pattern.Equal(shape(got), shape(want)) || got.Board != want.Board || got.Rule.String() != want.Rule.String() {
							t.Errorf("Golly makes %v cells under %s of\n%s\nwant %v", got.Cells.Population(), rule.Format(got.Rule, got.Board), text, want.Cells.Population())
						}
						patterntest.AssertSame(t, read(t, text, format.Options{}).Cells, f.Cells)
					}
				})
			}
		}
	}
}
