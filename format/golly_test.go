package format_test

import (
	"fmt"
	"math/big"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// throughGolly returns what bgolly makes of a file by a generation. It writes
// the bounding box and no position.
func throughGolly(t *testing.T, text string, generation int) *format.File {
	t.Helper()
	folder := t.TempDir()
	in, out := saveFile(t, filepath.Join(folder, "in"), text), filepath.Join(folder, "out.rle")
	algorithm := "QuickLife"
	if strings.HasPrefix(text, "[M2]") { // which that cannot read
		algorithm = "HashLife"
	}
	command := exec.Command(patterntest.Program(t, "bgolly"), "-a", algorithm, "-m", fmt.Sprint(generation), "-o", out, in)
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
	for _, as := range []format.Format{format.RLE, format.Macrocell, format.Plaintext, format.Life105, format.Life106} {
		t.Run(string(as), func(t *testing.T) {
			got := throughGolly(t, write(t, f, as), 0)
			patterntest.AssertSame(t, shape(got), shape(f))
			if holdsRule := as == format.RLE || as == format.Macrocell || as == format.Life105; holdsRule && (got.Rule != f.Rule || got.Board != f.Board) {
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
				patterntest.AssertSame(t, throughGolly(t, write(t, f, format.Life105), 8).Cells, want)
			})
		}
	}
}
