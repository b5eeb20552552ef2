package workspace

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestACycleIsNoticedHoweverFarApartTheFramesAre(t *testing.T) {
	for picture, period := range map[string]int64{"OOO": 2, ".O. ..O OOO": 64, "..O....O.. OO.OOOO.OO ..O....O..": 15} {
		cells, err := (&format.File{Cells: patterntest.Picture(picture)}).OnBoard(rule.Board{Topology: rule.Torus, Width: 16, Height: 16})
		if period == 15 {
			cells, err = cells.OnBoard(rule.Board{})
		}
		if err != nil {
			t.Fatal(err)
		}
		d, err := New(cells, universe.Options{})
		for frame := 0; frame < 20 && err == nil; frame++ {
			err = d.Run(t.Context(), big.NewInt(1<<40))
		}
		if want := (Ending{analysis.Oscillator, period}); err != nil || d.Ending() != want {
			t.Errorf("%s: got %v, %v; want %v", picture, d.Ending(), err, want)
		}
	}
}
