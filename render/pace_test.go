package render_test

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

func TestASecondsFramesTakeASecond(t *testing.T) {
	board, err := space.NewGrid(space.Cube(4), 0)
	if err != nil {
		t.Fatal(err)
	}
	for fps := 1; fps <= 50; fps++ {
		last, each := big.NewInt(int64(fps-1)), time.Second/time.Duration(fps)
		flat, err := render.Animate(t.Context(), patterntest.Picture("OOO"), universe.Options{}, render.Motion{Generations: last, Delay: each}, render.Options{Scale: 1})
		if err != nil {
			t.Fatal(err)
		}
		solid, err := cubes.View{}.Animate(t.Context(), board, space.Options{Rule: volume.DefaultRule()}, render.Motion{Generations: last, Delay: each}, 8)
		if err != nil {
			t.Fatal(err)
		}
		for _, delays := range [][]int{flat.Delay, solid.Delay} {
			sum := 0
			for _, delay := range delays {
				sum += delay
			}
			if len(delays) != fps || sum != 100 || slices.Min(delays) < 2 || slices.Max(delays)-slices.Min(delays) > 1 {
				t.Errorf("at %d frames a second the delays are %v", fps, delays)
			}
		}
	}
}
