package render

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// ages holds as a cell's state for how many generations in a row it has been alive,
// up to oldest. cells is nil when ages are not kept.
type ages struct{ cells pattern.Pattern }

// largestAged is the most cells a side whose ages are kept. A larger pattern is
// shaded by density anyway, unless a region of it is shown.
const largestAged = 1 << 40

// advance steps a universe. If ages are wanted it takes the last generations, which
// are all that they depend on, one at a time.
func (a *ages) advance(ctx context.Context, u *universe.Universe, generations *big.Int, wanted bool) error {
	if !wanted {
		return u.Advance(ctx, generations)
	}
	single := big.NewInt(oldest - 1)
	if generations.Cmp(single) > 0 {
		a.cells = nil
	} else {
		single = generations
	}
	if err := u.Advance(ctx, new(big.Int).Sub(generations, single)); err != nil {
		return err
	}
	const mostCells = 1 << 24
	if bounds := u.Bounds(); u.Population().Cmp(big.NewInt(mostCells)) > 0 ||
		!bounds.Empty() && new(big.Int).Or(bounds.Width, bounds.Height).Cmp(big.NewInt(largestAged)) > 0 {
		a.cells = nil
		return u.Advance(ctx, single)
	}
	if a.cells == nil {
		a.cells = Older(&pattern.Bitmap{}, u)
	}
	for range single.Int64() {
		if err := u.Step(ctx, 1); err != nil {
			return err
		}
		a.cells = Older(a.cells, u)
	}
	return nil
}

// Older returns a generation with each live cell's age as its state, from 1 to 63,
// given the ages of the generation before. It adds one to 64 cells at a time, a plane
// being a binary digit of their ages.
func Older(before, now pattern.Pattern) pattern.Pattern {
	bounds := now.Bounds()
	if bounds.Empty() {
		return &pattern.Bitmap{}
	}
	all, known := pattern.NewRect(0, 0, pattern.MaxWindow, pattern.MaxWindow), map[[2]int64][]pattern.Plane{}
	for tile := range pattern.Crop(before, bounds).Tiles(all) {
		known[[2]int64{tile.X, tile.Y}] = append([]pattern.Plane(nil), tile.Planes...)
	}
	var aged pattern.Bitmap
	planes := make([]pattern.Plane, bits.Len(oldest))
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
