package workspace

import (
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type cellSet map[[2]int64]bool

func setOf(p pattern.Pattern) cellSet {
	set, bounds := cellSet{}, p.Bounds()
	for run := range pattern.Runs(p, bounds) {
		for i := range run.Length {
			set[[2]int64{bounds.X.Int64() + run.X + i, bounds.Y.Int64() + run.Y}] = true
		}
	}
	return set
}

func onBoardOf(t *testing.T, notation string, board rule.Board, cells pattern.Pattern) *Workspace {
	w := workspaceOf(t, notation, cells)
	if _, err := w.SetRule(source.Rule{}, source.Board{Flat: &board}); err != nil {
		t.Fatal(err)
	}
	w.ForgetPast()
	return w
}

func TestAMovedSelectionLandsAsSetsOfCellsSay(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		board, mode := []rule.Board{{}, torus(12)}[seed%2], []Mode{Or, Xor, Copy}[seed%3]
		wrap := func(n int64) int64 { return map[bool]int64{false: n, true: (n+6+120)%12 - 6}[board.Bounded()] }
		w := onBoardOf(t, "Life", board, pattern.Translate(pattern.Soup(12, 12, 0.6, seed), big.NewInt(-6), big.NewInt(-6)))
		left, top, dx, dy := random.Int64N(8)-6, random.Int64N(8)-6, random.Int64N(21)-10, random.Int64N(21)-10

		before := setOf(w.Flat())
		want, piece := maps.Clone(before), cellSet{}
		for i := range int64(20) {
			x, y := left+i%5, top+i/5
			piece[[2]int64{wrap(x + dx), wrap(y + dy)}] = before[[2]int64{x, y}]
			delete(want, [2]int64{x, y})
		}
		for cell, live := range piece {
			want[cell] = map[Mode]bool{Or: live || want[cell], Xor: live != want[cell], Copy: live}[mode]
		}
		maps.DeleteFunc(want, func(_ [2]int64, live bool) bool { return !live })

		float := func() error {
			return errors.Join(w.Lift(pattern.NewRect(left, top, 5, 4)), w.NudgeHeld(dx, dy), w.SetMode(mode))
		}
		if err := errors.Join(float(), w.LetGo()); err != nil || !maps.Equal(setOf(w.Flat()), before) || w.CanUndo() {
			t.Fatalf("seed %d: letting go left a trace: %v", seed, err)
		}
		if err := errors.Join(float(), w.Settle()); err != nil || !maps.Equal(setOf(w.Flat()), want) || w.Held() != nil {
			t.Fatalf("seed %d, %s on %v: %v, or other cells", seed, mode, board, err)
		}
		if err := w.Undo(); err != nil || !maps.Equal(setOf(w.Flat()), before) || w.CanUndo() {
			t.Fatalf("seed %d: the move is not undone as one: %v", seed, err)
		}
	}
}

func TestAPieceThatWouldLoseCellsStaysAfloat(t *testing.T) {
	for want, board := range map[string]rule.Board{"beyond the board's edge": {Topology: rule.Walls, Width: 12, Height: 12}, "larger than the board": torus(8)} {
		w := onBoardOf(t, "Life", board, &pattern.Bitmap{})
		err := errors.Join(w.Hold(patterntest.Picture("OOOOOOOOOO"), pattern.Rect{}), w.Drop())
		if err == nil || !strings.Contains(err.Error(), want) || w.Held() == nil || w.Alive().Sign() != 0 {
			t.Errorf("on %v: %v", board, err)
		}
	}
}

func TestAPieceIsSteppedAloneAndComesBackAfterFourTurns(t *testing.T) {
	glider := patterntest.Picture(".O. ..O OOO")
	w := workspaceOf(t, "Life", patterntest.Picture("OOO"))
	err := w.Hold(glider, pattern.Rect{})
	for range 4 {
		err = errors.Join(err, w.StepHeld(t.Context()))
	}
	for range 4 {
		err = errors.Join(err, w.TurnHeld(Rotate))
	}
	if patterntest.AssertSame(t, w.Held().Cells, pattern.Translate(glider, big.NewInt(1), big.NewInt(1))); err != nil || w.Generation().Sign() != 0 {
		t.Error(err)
	}
	if err := errors.Join(w.Hold(patterntest.Picture("O"), pattern.Rect{}), w.StepHeld(t.Context())); err == nil || w.Held().Cells.Bounds().Empty() {
		t.Error("a piece that dies is lost")
	}
}

func TestAreasAreInvertedFilledAndKept(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("O.O..O .O...O"))
	if err := w.Invert(pattern.NewRect(0, 0, 3, 2), 1); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture(".O...O O.O..O"))
	if err := errors.Join(w.Fill(pattern.NewRect(1, 0, 3, 1), 1, 1, 7), w.EraseOutside(pattern.NewRect(0, 0, 3, 9))); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture(".OO O.O"))
	if w.Invert(pattern.NewRect(0, 0, 1<<30, 1<<30), 1) == nil {
		t.Error("a vast area was filled")
	}
}

func TestAnObjectIsTheCellsThatActOnEachOther(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture(".O..O...OO O.......OO O...O..... OOOO......"))
	for at, want := range map[int64]string{1: "5x4 at (0, 0)", 7: "2x2 at (8, 0)"} {
		if got := w.ObjectAt(big.NewInt(at), big.NewInt(0)); got.String() != want {
			t.Errorf("at %d: got %v, want %s", at, got, want)
		}
	}
	if got := w.ObjectAt(big.NewInt(20), big.NewInt(0)); !got.Empty() {
		t.Errorf("empty space has %v", got)
	}
}

func TestShapesAndTheirImages(t *testing.T) {
	for picture, s := range map[string]Stroke{
		"OOOO O..O OOOO":      {Dx: 3, Dy: 2, Shape: Rectangle},
		"OOO OOO":             {Dx: 2, Dy: 1, Shape: Box},
		"O...O .O.O.":         {Dx: 1, Dy: 1, Symmetry: Mirrored, CentreX: big.NewInt(5), CentreY: big.NewInt(5)},
		"OO .. OO":            {Dx: 1, Symmetry: Flipped, CentreX: big.NewInt(0), CentreY: big.NewInt(3)},
		"OO.O ...O O... O.OO": {Dx: 1, Symmetry: Rotated, CentreX: big.NewInt(4), CentreY: big.NewInt(4)},
	} {
		w := workspaceOf(t, "Life", &pattern.Bitmap{})
		s.X, s.Y, s.State, s.First = new(big.Int), new(big.Int), 1, true
		if err := w.Draw(s); err != nil {
			t.Fatal(err)
		}
		patterntest.AssertSame(t, w.Flat(), patterntest.Picture(picture))
	}
}

func TestASymmetricDrawingIsSymmetricOnEveryGrid(t *testing.T) {
	for notation, g := range map[string]grid.Grid{"Life": grid.Square, "B2/S34H": grid.Hexagonal, "B456/S34L": grid.Triangular} {
		for _, x := range []int64{4, 5} {
			w := workspaceOf(t, notation, &pattern.Bitmap{})
			err := w.Draw(Stroke{X: big.NewInt(x), Y: big.NewInt(-1), State: 1, First: true, Symmetry: EveryTurn, CentreX: big.NewInt(1), CentreY: big.NewInt(1)})
			want := cellSet{}
			for _, turn := range g.Turns() {
				x, y := turn.Apply(x, -1)
				want[[2]int64{x, y}] = true
			}
			if err != nil || !maps.Equal(setOf(w.Flat()), want) {
				t.Errorf("%s from %d: got %v, %v", notation, x, setOf(w.Flat()), err)
			}
		}
	}
}

func TestWhatIsTypedAboutAPatternOutlastsUndoAndReset(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("OOO"))
	w.Checkpoint()
	err := w.Advance(t.Context(), big.NewInt(1))
	w.Describe(About{Name: "Mój\nwzór", Author: "Ola", Comments: []string{"x = 9, y = 9", "", "2o!\r"}})
	var text strings.Builder
	if err = errors.Join(err, w.Undo(), w.Reset()); err == nil {
		_, err = format.Write(&text, w.File(), format.RLE)
	}
	read, readErr := format.Read(strings.NewReader(text.String()), format.Options{})
	if err != nil || readErr != nil || read.Name != "Mój wzór" || read.Author != "Ola" || !slices.Contains(read.Comments, "2o!") {
		t.Fatal(text.String(), err, readErr)
	}
	patterntest.AssertSame(t, read.Cells, patterntest.Picture("OOO"))
}

// A board's blocks start at its corner, which is odd on one of these boards and even on the other.
func TestAPieceIsSteppedInTheBlocksOfItsBoard(t *testing.T) {
	const billiardBalls = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"
	for _, notation := range []string{billiardBalls, "Critters"} {
		for _, side := range []int64{20, 22} {
			file := &format.File{Cells: patterntest.Picture(".OO O.. OO."), Rule: named(t, notation).Flat, Board: torus(side)}
			w, err := New(file, universe.Options{})
			plain, plainErr := Start(file, universe.Options{})
			if err != nil || plainErr != nil {
				t.Fatal(err, plainErr)
			}
			if err := errors.Join(plain.Advance(t.Context(), big.NewInt(2)), w.Lift(w.Flat().Bounds()), w.StepHeld(t.Context())); err != nil {
				t.Fatal(err)
			}
			patterntest.AssertSame(t, w.Held().Cells, plain.File().Cells)
		}
	}
}

func TestAPieceOfAGrowingForestIsNotSteppedAlone(t *testing.T) {
	w, err := New(&format.File{Cells: patterntest.Picture("OO"), Rule: named(t, "fire").Flat, Board: torus(20)}, universe.Options{})
	if err == nil {
		err = errors.Join(w.Lift(w.Flat().Bounds()), w.StepHeld(t.Context()))
	}
	if err == nil || !strings.Contains(err.Error(), "cannot run alone") {
		t.Error(err)
	}
}

func TestAPieceThatTakesTooLongToStepSaysSoAndStays(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("OOO"))
	err := errors.Join(w.Lift(w.Flat().Bounds()), w.StepHeld(TimeSlice(-time.Second)))
	if err == nil || !strings.Contains(err.Error(), "too large to be stepped") {
		t.Error(err)
	}
	patterntest.AssertSame(t, w.Held().Cells, patterntest.Picture("OOO"))
}

func TestAPieceNudgedOverAJoinedEdgeComesBackOnTheBoard(t *testing.T) {
	glider := patterntest.Picture(".O. ..O OOO")
	for _, notation := range []string{"torus:24x24", "torus:24x24+2", "tube:24x0", "klein:24x24", "cross:24x24"} {
		board, err := rule.ParseBoard(notation)
		if err != nil {
			t.Fatal(err)
		}
		for _, by := range [][2]int64{{24, 0}, {-25, 2}, {3, 24}, {50, -47}} {
			w := onBoardOf(t, "Life", board, &pattern.Bitmap{})
			if err := errors.Join(w.Hold(glider, pattern.Rect{}), w.NudgeHeld(by[0], by[1])); err != nil {
				t.Fatal(err)
			}
			want := Wrapped(board, pattern.Translate(glider, big.NewInt(by[0]), big.NewInt(by[1])))
			if patterntest.AssertSame(t, w.Held().Cells, want); w.Held().Frame.String() != want.Bounds().String() {
				t.Errorf("on %s, by %v: the frame is %v", notation, by, w.Held().Frame)
			}
		}
	}
}

func TestAPieceSteppedAloneFeelsTheEdges(t *testing.T) {
	for _, notation := range []string{"Life", "sand"} {
		for _, topology := range []rule.Topology{rule.Walls, rule.Torus} {
			soup := pattern.Translate(pattern.Soup(16, 16, 0.5, 1), big.NewInt(-8), big.NewInt(-8))
			file := &format.File{Cells: soup, Rule: named(t, notation).Flat, Board: rule.Board{Topology: topology, Width: 16, Height: 16}}
			w, err := New(file, universe.Options{})
			plain, plainErr := Start(file, universe.Options{})
			if err != nil || plainErr != nil {
				t.Fatal(err, plainErr)
			}
			steps := big.NewInt(int64(max(w.Flat().Compiled.Period, 1)))
			if err := errors.Join(plain.Advance(t.Context(), steps), w.Lift(w.Flat().Bounds()), w.StepHeld(t.Context())); err != nil {
				t.Fatal(err)
			}
			patterntest.AssertSame(t, w.Held().Cells, plain.File().Cells)
		}
	}
}
