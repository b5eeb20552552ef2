package render

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// ages holds as a cell's state for how many generations in a row it has been alive,
// up to display.Oldest. cells is nil when ages are not kept.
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
	single := big.NewInt(display.Oldest - 1)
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
		a.cells = display.Older(&pattern.Bitmap{}, u)
	}
	for range single.Int64() {
		if err := u.Step(ctx, 1); err != nil {
			return err
		}
		a.cells = display.Older(a.cells, u)
	}
	return nil
}
