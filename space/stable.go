package space

import (
	"context"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/outcome"
)

// Stability says how a run ends, as in package universe.
type Stability struct {
	// Kind is "extinct", "still", "periodic", or "unsettled" if no generation has come twice yet.
	Kind   string
	Since  *big.Int // the first generation that comes again; nil if unsettled
	Period uint64   // after how many generations it does; 0 if extinct or unsettled
}

// UntilStable steps until every cell is dead, or until a generation has the same cells in the
// same places as an earlier one, but for limit generations at most. It stops at Since+Period.
func (u *Universe) UntilStable(ctx context.Context, limit uint64) (Stability, error) {
	unsettled, o := Stability{Kind: outcome.Unsettled}, u.options
	o.Generation = u.Generation()
	r, err := Settle(ctx, u.Cells(), int64(min(limit, math.MaxInt64/4)), o)
	if err != nil {
		return unsettled, err
	}
	steps, most := new(big.Int).Sub(r.Since, u.Generation()), new(big.Int).SetUint64(limit)
	if steps.Add(steps, big.NewInt(r.Period)); r.Kind == outcome.Unknown || steps.Cmp(most) > 0 {
		return unsettled, u.Advance(ctx, most)
	}
	return Stability{outcome.Stability(r.Kind), r.Since, uint64(r.Period)}, u.Advance(ctx, steps)
}
