package cubes

import (
	"testing"

	"github.com/petri-life/petri/space"
)

func TestOnlyTheMarkedSliceHasItsColour(t *testing.T) {
	cells, err := space.NewGrid(space.Cube(3), 0)
	if err != nil {
		t.Fatal(err)
	}
	cells.Set(space.Point{X: 1, Y: 1, Z: 2}, true)
	for z := range 3 {
		img := View{Slice: &z}.Image(cells, 90, 90)
		if ink := img.ColorIndexAt(45, 45); (ink >= firstSliceFaceInk) != (z == 2) || ink < firstFaceInk || int(ink) >= len(img.Palette) {
			t.Errorf("with slice %d marked, the cube in slice 2 has ink %d", z, ink)
		}
	}
}
