package render

import (
	"image"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// wires has ordinary wires that point east, north, west and south, and a confluent cell.
func wires() *pattern.Bitmap {
	var cells pattern.Bitmap
	for x, state := range []uint8{9, 10, 11, 12, 25} {
		cells.Set(int64(x-2), 0, state)
	}
	return &cells
}

func inkedIn(img image.Image) (picture string) {
	for y := range img.Bounds().Dy() {
		picture += "\n"
		for x := range img.Bounds().Dx() {
			picture += string(".O"[min(img.(*image.Paletted).ColorIndexAt(x, y), 1)])
		}
	}
	return picture
}

func TestWiresAreArrowsWhereThereIsRoom(t *testing.T) {
	const want = `
..O....O....O....O..OOOOO
..OO..OOO..OO....O..OOOOO
OOOOOOOOOOOOOOOOOOOOOOOOO
..OO...O...OO...OOO.OOOOO
..O....O....O....O..OOOOO`
	if got := inkedIn(decodedPNG(t, wires(), under("JvN29"), 0, Options{Scale: 5})); got != want {
		t.Errorf("the picture is%s", got)
	}
	if got := inkedIn(decodedPNG(t, wires(), under("JvN29"), 0, Options{Scale: 4})); strings.Contains(got, ".") {
		t.Errorf("small cells are%s", got)
	}
	u, err := universe.New(wires(), under("JvN29:T5,1"))
	if err != nil {
		t.Fatal(err)
	}
	if img, err := Texture(t.Context(), u, new(big.Int), Options{Scale: 5}); err != nil {
		t.Error(err)
	} else if got := inkedIn(img); got != want {
		t.Errorf("the texture is%s", got)
	}
}

func TestAnSVGHasArrowsInPlaceOfTheWiresSquares(t *testing.T) {
	picture, err := still(t, wires(), under("JvN29"), 0, Options{Scale: 10})
	var svg strings.Builder
	if err != nil || picture.WriteSVG(&svg) != nil {
		t.Fatal(err)
	}
	for _, tip := range []string{"L1 0.5L", "L1.5 0L", "L2 0.5L", "L3.5 1L"} {
		if !strings.Contains(svg.String(), tip) || strings.Count(svg.String(), "v1h") != 1 {
			t.Errorf("want the tip %s and one square in %s", tip, &svg)
		}
	}
}
