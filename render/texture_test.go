package render

import (
	"image"
	"image/color"
	"math/big"
	"testing"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A picture is seamless if moving the pattern round the torus moves the picture round too.
func TestATextureRepeatsWithoutASeam(t *testing.T) {
	const scale = 15 // at which two rows of hexagons or triangles are all but whole pixels
	for notation, by := range map[string]image.Point{"Life:T6,4": {30, 30}, "B2/S34H:T6,4": {15, 26}, "B456/S34L:T6,4": {30, 52}} {
		r, board, _ := rule.Parse(notation)
		draw := func(shift int64) *image.Paletted {
			var cells pattern.Bitmap
			for i := range int64(24) {
				x, y, _ := board.Locate(i%6+shift, i/6+shift)
				cells.Set(x, y, pattern.Soup(6, 4, 0.5, 1).At(i%6, i/6))
			}
			u, err := universe.New(&cells, universe.Options{Rule: r, Board: board})
			if err != nil {
				t.Fatal(err)
			}
			img, err := Texture(t.Context(), u, new(big.Int), Options{Scale: scale, Palette: "ocean"})
			if err != nil {
				t.Fatal(err)
			}
			return img
		}
		first, moved, wrong, live := draw(0), draw(2), 0, 0
		for i, ink := range first.Pix {
			at := image.Pt(i%first.Stride, i/first.Stride).Add(by).Mod(first.Rect)
			if live += int(ink); moved.ColorIndexAt(at.X, at.Y) != ink {
				wrong++
			}
		}
		if wrong > len(first.Pix)/200 || live < len(first.Pix)/4 || first.Palette[0] != (color.RGBA{0x06, 0x21, 0x3a, 0xff}) {
			t.Errorf("%s: of %v pixels %d are live and %d differ", notation, first.Rect.Size(), live, wrong)
		}
	}
}
