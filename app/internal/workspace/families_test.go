package workspace

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func workspaceOf(t *testing.T, notation string, cells pattern.Pattern) *Workspace {
	t.Helper()
	r, board, err := rule.Parse(notation)
	if err != nil {
		t.Fatal(err)
	}
	w, err := New(&format.File{Cells: cells, Rule: r, Board: board}, universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestEndingsAllowForStatesAndBackgrounds(t *testing.T) {
	for _, c := range []struct {
		notation, picture string
		want              Ending
	}{
		{"B3/S23/A20", "OO OO", Ending{Kind: outcome.Extinct}},
		{"B0/S:T6,6", ".", Ending{outcome.Oscillator, 2}},
		{"B012345678/S", "O", Ending{outcome.Oscillator, 2}},
		{"AntiLife:T6,6", "O", Ending{outcome.StillLife, 1}},
		{"W30", "O", Ending{}},
	} {
		w := workspaceOf(t, c.notation, patterntest.Picture(c.picture))
		for range 30 {
			if err := w.Advance(t.Context(), big.NewInt(1)); err != nil {
				t.Fatal(err)
			}
		}
		if w.Ending() != c.want {
			t.Errorf("%s: got %v, want %v", c.notation, w.Ending(), c.want)
		}
	}
}

func TestARuleKeepsOnlyTheStatesThatItHas(t *testing.T) {
	w := workspaceOf(t, "WireWorld", &pattern.Bitmap{})
	for state := range uint8(4) {
		if err := w.Draw(Stroke{X: big.NewInt(0), Y: big.NewInt(int64(state) - 1), Dx: 2, Dy: 0, State: state, First: true}); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := w.SetRule(source.Rule{Flat: rule.MustParse("/2/3")}, source.Board{}); err != nil || w.Alive().Int64() != 6 {
		t.Fatal(w.Alive(), err)
	}
	if _, err := w.SetRule(source.Rule{Flat: rule.Life()}, source.Board{}); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture("OOO"))
}

func TestATubeCutsStrokesAndSoupsOnlyAcross(t *testing.T) {
	w := workspaceOf(t, "Life:T6,0", &pattern.Bitmap{})
	if err := w.Draw(Stroke{X: big.NewInt(-50), Y: big.NewInt(900), Dx: 100, Dy: 0, State: 1, First: true}); err != nil || !w.Flat().Bounds().Equal(pattern.NewRect(-3, 900, 6, 1)) {
		t.Errorf("the stroke is %v, %v", w.Flat().Bounds(), err)
	}
	if err := w.Scatter(pattern.NewRect(-50, 7, 100, 20), 1, 0); err != nil || !w.Flat().Bounds().Equal(pattern.NewRect(-3, 7, 6, 20)) {
		t.Errorf("the soup is %v, %v", w.Flat().Bounds(), err)
	}
}

func TestAStrokeAcrossHexagonsHasNoGaps(t *testing.T) {
	w := workspaceOf(t, "B2/S34H", &pattern.Bitmap{})
	if err := w.Draw(Stroke{X: big.NewInt(0), Y: big.NewInt(2), Dx: 2, Dy: -2, State: 1, First: true}); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, w.Flat(), patterntest.Picture("..O .OO OO."))
}

func TestTurningCommutesWithTheRuleOnEveryGrid(t *testing.T) {
	for notation, turns := range map[string]int{"B3/S23": 4, "B245/S3H": 6, "B456/S34L": 6} {
		r := compiled.OnPlane(rule.MustParse(notation))
		next := func(cells pattern.Pattern) pattern.Pattern {
			u, err := universe.New(cells, universe.Options{Rule: r})
			if err != nil || u.Step(t.Context(), 1) != nil {
				t.Fatal(err)
			}
			return u
		}
		shape := func(cells pattern.Pattern) pattern.Pattern {
			return pattern.Crop(cells, Anchored(cells.Bounds(), r.Grid))
		}
		for how, order := range map[Turn]int{Rotate: turns, Mirror: 2, Flip: 2} {
			image := func(cells pattern.Pattern) pattern.Pattern {
				turned, err := how.of(cells, r)
				if err != nil {
					t.Fatal(err)
				}
				return turned
			}
			soup := next(pattern.Translate(pattern.Soup(13, 9, 0.4, 5), big.NewInt(-6), big.NewInt(-4)))
			patterntest.AssertSame(t, next(image(soup)), image(next(soup)))
			for i, cells := 1, image(soup); i <= order; i, cells = i+1, image(cells) {
				if pattern.Equal(shape(cells), shape(soup)) != (i == order) {
					t.Errorf("%s: %s %d times", notation, how, i)
				}
			}
		}
	}
}
