package workspace

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func dishOf(t *testing.T, notation string, cells pattern.Pattern) *Dish {
	t.Helper()
	r, board, err := rule.Parse(notation)
	if err != nil {
		t.Fatal(err)
	}
	d, err := New(&format.File{Cells: cells, Rule: r, Board: board}, universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEndingsAllowForStatesAndBackgrounds(t *testing.T) {
	for _, c := range []struct {
		notation, picture string
		want              Ending
	}{
		{"B3/S23/A20", "OO OO", Ending{Kind: analysis.Extinct}},
		{"B0/S:T6,6", ".", Ending{analysis.Oscillator, 2}},
		{"B012345678/S", "O", Ending{analysis.Oscillator, 2}},
		{"AntiLife:T6,6", "O", Ending{analysis.StillLife, 1}},
		{"W30", "O", Ending{}},
	} {
		d := dishOf(t, c.notation, patterntest.Picture(c.picture))
		for range 30 {
			if err := d.Run(t.Context(), big.NewInt(1)); err != nil {
				t.Fatal(err)
			}
		}
		if d.Ending() != c.want {
			t.Errorf("%s: got %v, want %v", c.notation, d.Ending(), c.want)
		}
	}
}

func TestARuleKeepsOnlyTheStatesThatItHas(t *testing.T) {
	d := dishOf(t, "WireWorld", &pattern.Bitmap{})
	for state := range uint8(4) {
		if err := d.Stroke(big.NewInt(0), big.NewInt(int64(state)-1), 2, 0, state); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.SetRule(rule.MustParse("/2/3"), nil); err != nil || d.Population().Int64() != 6 {
		t.Fatal(d.Population(), err)
	}
	if err := d.SetRule(rule.Life(), nil); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, d, patterntest.Picture("OOO"))
}

func TestATubeCutsStrokesAndSoupsOnlyAcross(t *testing.T) {
	d := dishOf(t, "Life:T6,0", &pattern.Bitmap{})
	if err := d.Stroke(big.NewInt(-50), big.NewInt(900), 100, 0, 1); err != nil || !d.Bounds().Equal(pattern.NewRect(-3, 900, 6, 1)) {
		t.Errorf("the stroke is %v, %v", d.Bounds(), err)
	}
	if err := d.Scatter(pattern.NewRect(-50, 7, 100, 20), 1, 0); err != nil || !d.Bounds().Equal(pattern.NewRect(-3, 7, 6, 20)) {
		t.Errorf("the soup is %v, %v", d.Bounds(), err)
	}
}

func TestAStrokeAcrossHexagonsHasNoGaps(t *testing.T) {
	d := dishOf(t, "B2/S34H", &pattern.Bitmap{})
	if err := d.Stroke(big.NewInt(0), big.NewInt(2), 2, -2, 1); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, d, patterntest.Picture("..O .OO OO."))
}
