package universe

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Passes advances the universe as Advance does, and returns each generation in which something
// enters a place. The place must have been empty for four generations, or since the start,
// because a ship's tail flickers as it leaves. Where the background is alive or blinks,
// "something" is what differs from it. If the run stops early, the passes so far come with the error.
func (u *Universe) Passes(ctx context.Context, place pattern.Rect, generations *big.Int) (passes []*big.Int, _ error) {
	if generations == nil || generations.Sign() < 0 {
		return nil, u.Advance(ctx, generations)
	}
	gap, report := big.NewInt(4), u.reporter()
	end := new(big.Int).Add(u.generation, generations)
	ready := u.generation // an entry counts only after this generation
	if !u.isEmpty(place) {
		ready = new(big.Int).Add(u.generation, gap)
	}
	for steps := big.NewInt(1); u.generation.Cmp(end) < 0; {
		steps = u.quietFor(place, steps)
		if left := new(big.Int).Sub(end, u.generation); left.Cmp(steps) < 0 {
			steps = left
		}
		if err := u.advance(ctx, steps, report); err != nil {
			return passes, err
		}
		if u.isEmpty(place) {
			continue
		}
		if u.generation.Cmp(ready) > 0 {
			passes = append(passes, u.Generation())
		}
		ready = new(big.Int).Add(u.generation, gap)
	}
	return passes, nil
}

func (u *Universe) isEmpty(area pattern.Rect) bool {
	cells := u.rule.Steady(u.view)
	if _, _, _, _, fits := area.Int64(); !fits { // Tiles would cut it short
		return pattern.Within(cells, area).Bounds().Empty()
	}
	for tile := range cells.Tiles(area) {
		for y := range pattern.TileSide {
			if tile.Live(y) != 0 {
				return false
			}
		}
	}
	return true
}

// quietFor returns how many generations can be taken at once without missing a pass: a power of
// two, at most twice the last. Nothing crosses empty space faster than the rule reaches, except
// over a board's joined edges or in a model.
func (u *Universe) quietFor(place pattern.Rect, last *big.Int) (generations *big.Int) {
	if u.Board().Topology != rule.Plane || u.rule.HasReadings() {
		return big.NewInt(1)
	}
	for generations = new(big.Int).Lsh(last, 1); generations.BitLen() > 1; generations.Rsh(generations, 1) {
		reach := new(big.Int).Mul(generations, big.NewInt(int64(u.rule.Reach())))
		back := new(big.Int).Neg(reach)
		if u.isEmpty(place.Translate(back, back).Union(place.Translate(reach, reach))) {
			break
		}
	}
	return generations
}
