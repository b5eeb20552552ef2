package universe

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Passes advances the universe, and returns each generation in which something enters a place.
// That must have been empty for four generations, since a ship's tail flickers as it leaves.
// If it stops early, it returns the passes so far with the error.
func (u *Universe) Passes(ctx context.Context, place pattern.Rect, generations *big.Int) (passes []*big.Int, _ error) {
	const gap = 4
	end, emptyFor := new(big.Int).Add(u.generation, generations), int64(0)
	if u.isEmpty(place) {
		emptyFor = gap
	}
	for u.generation.Cmp(end) < 0 {
		steps := u.quietFor(place)
		if left := new(big.Int).Sub(end, u.generation); left.IsInt64() {
			steps = min(steps, left.Int64())
		}
		if err := u.Step(ctx, uint64(steps)); err != nil {
			return passes, err
		}
		if u.isEmpty(place) {
			emptyFor = min(emptyFor+steps, gap)
			continue
		}
		if emptyFor == gap {
			passes = append(passes, u.Generation())
		}
		emptyFor = 0
	}
	return passes, nil
}

func (u *Universe) isEmpty(area pattern.Rect) bool {
	for tile := range u.Living().Tiles(area) {
		for y := range pattern.TileSide {
			if tile.Live(y) != 0 {
				return false
			}
		}
	}
	return true
}

// quietFor returns how many generations can be taken at once without missing a pass. Nothing
// crosses empty space faster than the rule reaches, unless that stirs by itself or has joined edges.
func (u *Universe) quietFor(place pattern.Rect) (generations int64) {
	const longest = 1 << 40
	if u.Board().Topology != rule.Plane || u.rule.Background != compiled.Dead || u.rule.HasReadings() {
		return 1
	}
	for generations = 1; generations < longest && u.isEmpty(place.Grow(2*generations*int64(u.rule.Reach()))); {
		generations *= 2
	}
	return generations
}
