package universe

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func TestGollysPatternsAgreeWithGollyAfterAThousandGenerations(t *testing.T) {
	bgolly, root := patterntest.Program(t, "bgolly"), patterntest.Golly(t, "Patterns")
	compared := 0
	visit := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".rle", ".lif", ".mc"}, path.Ext(strings.TrimSuffix(name, ".gz"))) {
			return err
		}
		in := filepath.Join(root, name)
		file, err := format.ReadFile(in, format.Options{})
		if err != nil {
			if !lacksRuleOrBoard(err) {
				t.Error(err)
			}
			return nil
		}
		compared++
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			compareWithGolly(t, bgolly, in, file)
		})
		return nil
	}
	for _, folder := range []string{"Life", "HashLife"} {
		if err := fs.WalkDir(os.DirFS(root), folder, visit); err != nil {
			t.Fatal(err)
		}
	}
	if compared < 140 {
		t.Errorf("only %d patterns could be read", compared)
	}
}

func lacksRuleOrBoard(err error) bool {
	return strings.Contains(err.Error(), "not supported") || strings.Contains(err.Error(), "unknown rule")
}

func compareWithGolly(t *testing.T, bgolly, in string, file *format.File) {
	const large = 100_000
	if (testing.Short() || patterntest.Racing()) && file.Cells.Population().Int64() > large {
		t.Skip("too slow")
	}
	// On the plane bgolly's HashLife writes a tree, which also has the position.
	// It takes single steps on a bounded board, where its other algorithm is faster.
	algorithm, out := "HashLife", filepath.Join(t.TempDir(), "out.mc")
	if file.Board.Bounded() {
		algorithm, out = "QuickLife", filepath.Join(t.TempDir(), "out.rle")
	}
	u := stepped(t, file.Cells, Options{Rule: file.Rule, Board: file.Board, Generation: file.Generation, Threads: 1}, 1000)
	if said, err := exec.Command(bgolly, "-q", "-q", "-a", algorithm, "-m", u.Generation().String(), "-o", out, in).CombinedOutput(); err != nil {
		t.Fatalf("bgolly: %v\n%s", err, said)
	}
	want, err := format.ReadFile(out, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if file.Board.Bounded() {
		patterntest.AssertSame(t, pattern.Crop(u, u.Bounds()), pattern.Crop(want.Cells, want.Cells.Bounds()))
	} else {
		patterntest.AssertSame(t, u, want.Cells)
	}
}
