package pattern

import (
	"math/bits"

	"github.com/petri-life/petri/internal/bitplane"
)

// Restate returns a pattern in which each live cell has the state that a function gives for its
// own. For a tree the cost follows its different squares.
func Restate(p Pattern, instead func(state uint8) uint8) Pattern {
	var table [256]uint8
	for state := 1; state < len(table); state++ {
		table[state] = instead(uint8(state))
	}
	restate := func(planes []Plane) []Plane {
		var restated [8]Plane
		depth := 0
		for y := range TileSide {
			for left := (Tile{Planes: planes}).Live(y); left != 0; {
				state, alike := bitplane.At(planes, bits.TrailingZeros64(left), y), left
				for i := range planes {
					alike &^= planes[i][y] ^ -uint64(state>>i&1)
				}
				for digits := table[state]; digits != 0; digits &= digits - 1 {
					restated[bits.TrailingZeros8(digits)][y] |= alike
				}
				left, depth = left&^alike, max(depth, bits.Len8(table[state]))
			}
		}
		return restated[:depth]
	}
	if s, ok := structureOf(p); ok {
		return s.EachBlock(p, restate)
	}
	bounds := p.Bounds()
	if bounds.Empty() {
		return new(Bitmap)
	}
	var restated Bitmap
	for tile := range p.Tiles(bounds) {
		restated.Draw(Tile{X: tile.X, Y: tile.Y, Planes: restate(tile.Planes)})
	}
	return Translate(&restated, bounds.X, bounds.Y)
}
