package workspace

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func dotAt(x int64, first bool) Stroke {
	return Stroke{X: big.NewInt(x), Y: new(big.Int), State: 1, First: first}
}

func TestScatteredHexagonsAreRefusedBeforeTheyAreTurned(t *testing.T) {
	var cells pattern.Pattern
	cells, err := quadtree.NewStore(math.MaxInt64).Add(patterntest.Picture("O"))
	for level := range 20 { // each doubles the cells, of which no two share a tile
		if err == nil {
			cells, err = pattern.Combine(cells, pattern.Translate(cells, big.NewInt(128<<level), new(big.Int)), pattern.Or)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	hexagons := rule.MustParse("B2/S34H")
	w, err := New(&format.File{Cells: cells, Rule: hexagons}, universe.Options{Engine: universe.HashLife, Memory: 32 << 20})
	if err != nil {
		t.Fatal(err)
	}
	_, err = w.Turn(w.Flat().Bounds(), Rotate)
	if over, ok := errors.AsType[*memory.LimitError](err); !ok || over.What != "turning the pattern" {
		t.Errorf("the workspace gave %v", err)
	}
	if _, err := pattern.Turn(cells, hexagons, 1, false); err == nil {
		t.Error("the library made a tile for each of a million cells")
	}
}

func TestAnEditThatChangesNothingKeepsRedoAndGoingBack(t *testing.T) {
	for _, notation := range []string{"Life", "B2/S34H"} {
		w, empty := workspaceOf(t, notation, patterntest.Picture("OOO")), pattern.NewRect(50, 50, 3, 3)
		err := errors.Join(w.Advance(t.Context(), big.NewInt(2)), w.Draw(dotAt(20, true)), w.Undo(), w.Erase(empty))
		if _, turning := w.Turn(empty, Rotate); errors.Join(err, turning) != nil || !w.CanRedo() || !w.CanGoBack() || w.CanUndo() {
			t.Errorf("%s: %v, %v; redo %v, back %v, undo %v", notation, err, turning, w.CanRedo(), w.CanGoBack(), w.CanUndo())
		}
	}
}

func TestAStrokeThatGoesOnAfterUndoIsAStepOfItsOwn(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("O"))
	for _, want := range []string{"O", "OO"} { // with an empty past, and then with one step
		err := errors.Join(w.Draw(dotAt(2, true)), w.Undo(), w.Draw(dotAt(3, false)), w.Draw(dotAt(4, false)), w.Undo())
		patterntest.AssertSame(t, w.Flat(), patterntest.Picture(want))
		if err = errors.Join(err, w.Draw(dotAt(1, true))); err != nil {
			t.Fatal(err)
		}
	}
}

func TestADragFromOffTheBoardLeavesTheStepBeforeItAlone(t *testing.T) {
	w := workspaceOf(t, "Life:P8,8", patterntest.Picture("O"))
	err := errors.Join(w.Draw(dotAt(1, true)), w.Draw(dotAt(9, true)), w.Retract(), w.Draw(dotAt(3, false)), w.Undo())
	if patterntest.AssertSame(t, w.Flat(), patterntest.Picture("OO")); err != nil {
		t.Fatal(err)
	}
}

func TestAPatchThatFailsHalfwayIsTakenBack(t *testing.T) {
	w := workspaceOf(t, "WireWorld:P8,8", patterntest.Picture("12"))
	if _, err := w.Flat().apply(patch{before: patterntest.Picture("12"), after: patterntest.Picture("3.......3")}); err == nil {
		t.Error("a cell was put off the board")
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture("12"))
}

func TestAnUnknownTurnIsRefused(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("OO O."))
	if _, err := w.Turn(w.Flat().Bounds(), "bogus"); err == nil || w.Hold(patterntest.Picture("OO O."), pattern.Rect{}) != nil || w.TurnHeld("bogus") == nil {
		t.Error("it was accepted")
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture("OO O."))
}

func TestASliderThatGoesOnAfterUndoIsAStepOfItsOwn(t *testing.T) {
	w := workspaceOf(t, "epidemic:T16,16", patterntest.Picture("O"))
	if err := errors.Join(w.Adjust("seed", "2", true), w.Undo(), w.Adjust("seed", "3", false), w.Undo()); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture("O"))
}

func TestNoImageOfAStrokeLeavesTheLatestRow(t *testing.T) {
	w := workspaceOf(t, "Life", &pattern.Bitmap{})
	if _, err := w.SetRule(named(t, "traffic"), source.Board{}); err != nil {
		t.Fatal(err)
	}
	stroke := dotAt(3, true)
	stroke.Shape, stroke.Symmetry, stroke.CentreX, stroke.CentreY = Line, EveryTurn, big.NewInt(1), big.NewInt(11)
	if err := w.Draw(stroke); err != nil || !w.Flat().LatestRow().Contains(w.Flat().Bounds()) {
		t.Error(w.Flat().Bounds(), err)
	}
}

func TestADrawingStaysTheUsersWhenTheRunGoesBackBeforeIt(t *testing.T) {
	w := workspaceOf(t, "Life", &pattern.Bitmap{})
	_, err := w.Show(named(t, "Life"), source.Board{}, rule.Board{})
	if err = errors.Join(err, w.GoTo(t.Context(), big.NewInt(4)), w.Draw(dotAt(99, true)), w.GoTo(t.Context(), big.NewInt(2))); err != nil {
		t.Fatal(err)
	}
	if w.Provenance() != Drawn {
		t.Errorf("the cells count as %s", w.Provenance())
	}
	w.Lend()
	_, err = w.Show(named(t, "Seeds"), source.Board{}, rule.Board{})
	w.Lend()
	if err = errors.Join(err, w.TakeBack(), w.TakeBack(), w.Reset()); err != nil || pattern.At(w.Flat(), big.NewInt(99), new(big.Int)) != 1 {
		t.Error("the drawing is lost", err)
	}
}
