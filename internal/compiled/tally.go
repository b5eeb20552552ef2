package compiled

import (
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/pattern"
)

// Tally returns how many cells of a window are in each of a number of states, from 0.
func Tally(p pattern.Pattern, window pattern.Rect, states int) []*big.Int {
	counts := make([]int64, 256)
	for tile := range p.Tiles(window) {
		for y := range pattern.TileSide {
			for left := tile.Live(y); left != 0; {
				state, alike := bitplane.Like(tile.Planes, left, y)
				counts[state] += int64(bits.OnesCount64(alike))
				left &^= alike
			}
		}
	}
	tally := []*big.Int{new(big.Int)}
	if !window.Empty() {
		tally[0].Mul(window.Width, window.Height)
	}
	for _, count := range counts[1:states] {
		tally = append(tally, big.NewInt(count))
		tally[0].Sub(tally[0], big.NewInt(count))
	}
	return tally
}
