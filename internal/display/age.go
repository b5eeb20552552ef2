package display

import (
	"math/bits"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
)

// Oldest is the age from which cells look alike.
const Oldest = 63

// Older returns a generation with each live cell's age as its state, from 1 to 63,
// given the ages of the generation before. It adds one to 64 cells at a time, a plane
// being a binary digit of their ages.
func Older(before, now pattern.Pattern) pattern.Pattern {
	bounds := now.Bounds()
	if bounds.Empty() {
		return &pattern.Bitmap{}
	}
	all, known := pattern.NewRect(0, 0, limit.Window, limit.Window), map[[2]int64][]pattern.Plane{}
	for tile := range pattern.Crop(before, bounds).Tiles(all) {
		known[[2]int64{tile.X, tile.Y}] = append([]pattern.Plane(nil), tile.Planes...)
	}
	var aged pattern.Bitmap
	planes := make([]pattern.Plane, bits.Len(Oldest))
	for tile := range pattern.Crop(now, bounds).Tiles(all) {
		clear(planes)
		copy(planes, known[[2]int64{tile.X, tile.Y}])
		for y := range pattern.TileSide {
			live, full := tile.Live(y), ^uint64(0)
			for i := range planes {
				full &= planes[i][y]
			}
			carry := ^full
			for i := range planes {
				planes[i][y], carry = (planes[i][y]^carry)&live, planes[i][y]&carry
			}
		}
		aged.Draw(pattern.Tile{X: tile.X, Y: tile.Y, Planes: planes})
	}
	return pattern.Translate(&aged, bounds.X, bounds.Y)
}
