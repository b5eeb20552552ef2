package render

import (
	"bytes"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestAnAnimationOfCrittersDoesNotFlash(t *testing.T) {
	running := universe.Options{Rule: rule.MustParse("Critters"), Board: rule.Board{Topology: rule.Torus, Width: 16, Height: 16}}
	animation, err := Animate(t.Context(), patterntest.Picture("OO. O.O"), running, Motion{Generations: big.NewInt(3)}, Options{Scale: 1})
	if err != nil {
		t.Fatal(err)
	}
	for generation, frame := range animation.Image {
		if inked := len(frame.Pix) - bytes.Count(frame.Pix, frame.Pix[:1]); inked != 4 {
			t.Errorf("generation %d shows %d cells, and Critters conserves its 4", generation, inked)
		}
	}
}
