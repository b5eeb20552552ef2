package universe

import (
	"fmt"
	"io/fs"
	"math/big"
	"math/bits"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestGollysPatternsAgreeWithGolly(t *testing.T) {
	root := patterntest.Golly(t, "Patterns")
	compared, refused := 0, 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{".zip", ".lua"}, path.Ext(name)) {
			return err
		}
		in := filepath.Join(root, name)
		file, err := format.ReadFile(in, format.Options{})
		if err != nil {
			if refused++; !strings.Contains(err.Error(), "von Neumann's automata") {
				t.Error(err)
			}
			return nil
		}
		compared++
		const large = 100_000
		if patterntest.Racing() && (file.Cells.Population().Int64() > large || file.Rule.Reach() > 10) {
			return nil // the run without the race detector compares these
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			generations := uint64(100)
			if _, ok := file.Rule.(rule.LifeLike); ok {
				generations = 1000
			}
			compareWithGolly(t, in, file, generations)
		})
		return nil
	})
	if err != nil || compared < 320 || refused > 20 {
		t.Errorf("%d patterns could be read and %d could not: %v", compared, refused, err)
	}
}

// algorithmFor returns the algorithm of bgolly's that runs a rule.
func algorithmFor(r rule.Rule, board rule.Board) string {
	switch {
	case strings.Contains(r.String(), ".."):
		return "Larger than Life"
	case slices.Contains([]string{"JvN29", "Nobili32", "Hutton32"}, r.String()):
		return "JvN"
	case compiled.OnPlane(r).Looks != nil:
		return "RuleLoader"
	case r.States() > 2:
		return "Generations"
	case board.Topology != rule.Plane || compiled.OnPlane(r).Background != compiled.Dead: // which its HashLife takes in single steps, or not at all
		return "QuickLife"
	}
	return "HashLife"
}

func compareWithGolly(t *testing.T, in string, file *format.File, generations uint64) {
	// Only a tree has the position, and only some algorithms write one.
	algorithm, out := algorithmFor(file.Rule, file.Board), filepath.Join(t.TempDir(), "out.mc")
	if algorithm == "QuickLife" || algorithm == "Larger than Life" {
		out = filepath.Join(t.TempDir(), "out.rle")
	}
	u := stepped(t, file.Cells, Options{Rule: file.Rule, Board: file.Board, Generation: file.Generation, Threads: 1}, generations)
	command := exec.Command(patterntest.Program(t, "bgolly"), "-q", "-q", "-a", algorithm, "-s", patterntest.Golly(t, "Rules")+"/", "-m", u.Generation().String(), "-o", out, in)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("bgolly: %v\n%s", err, said)
	}
	want, err := format.ReadFile(out, format.Options{Board: &rule.Board{}})
	if err != nil {
		t.Fatal(err)
	}
	if want.Format == format.RLE {
		patterntest.AssertSame(t, pattern.Crop(u, u.Bounds()), pattern.Crop(want.Cells, want.Cells.Bounds()))
	} else {
		patterntest.AssertSame(t, u, want.Cells)
	}
}

func soupAgreesWithGolly(t *testing.T, notation string, side int64, generations uint64) {
	t.Run(notation, func(t *testing.T) {
		r, board, err := rule.Parse(notation)
		if err != nil {
			t.Fatal(err)
		}
		var soup pattern.Bitmap
		for plane := range bits.Len(uint(r.States() - 1)) {
			for run := range pattern.Runs(pattern.Soup(side, side, 0.4/float64(1+3*plane), uint64(plane)), pattern.NewRect(0, 0, side, side)) {
				run.State = uint8(min(r.States()-1, 1+plane*plane))
				soup.SetRun(run)
			}
		}
		file := &format.File{Cells: pattern.Translate(&soup, big.NewInt(-side/2), big.NewInt(-side/2)), Rule: r, Board: board}
		in := filepath.Join(t.TempDir(), "in.rle")
		if _, err := format.WriteFile(in, file, ""); err != nil {
			t.Fatal(err)
		}
		compareWithGolly(t, in, file, generations)
	})
}

func TestEveryLetterIsGollys(t *testing.T) {
	for count, letters := range []string{1: "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"} {
		for _, letter := range letters {
			soupAgreesWithGolly(t, fmt.Sprintf("B%d%c/S%[1]d-%[2]c", count, letter), 64, 1)
		}
	}
}

func TestEveryBoardIsGollys(t *testing.T) {
	// A rule without symmetry shows which neighbour is where.
	const lopsided = "MAPFdLVoDv+yYgSWPOjLOr6cr1n8VjE0DAPk6NEdBuYbLXXe4i4tN1ZBw9cJ6qSM0FOh0tFp2Dy8cOZrWgX7Fq3Bg"
	for _, suffix := range []string{
		"T12,13", "P13,12", "T0,12", "T13,0", "P0,13", "P12,0", "T13+5,12", "T12,13-2", "K12*,13", "K12,13*",
		"K12*+1,13", "K13,12*+1", "K12*+3,14", "K13*+1,12", "C12,13", "S12", "S13",
	} {
		soupAgreesWithGolly(t, lopsided+":"+suffix, 12, 20)
	}
}

func TestEveryFamilyIsGollys(t *testing.T) {
	for _, notation := range []string{
		"B03/S23", "B0123478/S01234678", "B0123478/S01234678:P30,30", "B02-a/S1e3", "B013/S2346H", "B2/S013V", "B245/S3H",
		"MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPaZYLsA", "345/2/4", "23/2/256", "2-a/2i3/5", "34/2/6H", "MAPaZYLsA/4",
		"MAPBQCKgCjAASIJhBAUoAAgQQ", "MAPBQCKgCjAASIJhBAUoAAgQQ/3",
		"R3,C4,M0,S3..9,B5..8,NN", "R5,C0,M1,S14..40,B14..25,NC", "R40,C0,M1,S100..900,B150..400,NC:T150,131",
		"B013568/S01:P30,31", "B02-a/S1e3:T30,31", "B03/S23:K30*,31",
		"WireWorld", "LifeHistory", "W30", "W110:T30,40",
	} {
		soupAgreesWithGolly(t, notation, 24, 15)
	}
}
