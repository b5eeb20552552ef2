package pattern

import (
	"math/big"
	"math/bits"
)

// HighestState returns the highest state of any cell, which is 0 for an empty pattern.
func HighestState(p Pattern) uint8 {
	if s, ok := structureOf(p); ok {
		return s.HighestState()
	}
	switch inner := unwrap(p).(type) {
	case translated:
		return HighestState(inner.Pattern)
	case *Bitmap:
		var highest uint8
		for _, planes := range inner.tiles {
			highest = max(highest, Tile{Planes: planes}.HighestState())
		}
		return highest
	}
	var highest uint8
	for tile := range p.Tiles(p.Bounds()) {
		highest = max(highest, tile.HighestState())
	}
	return highest
}

// HighestState returns the highest state of any of the tile's cells.
func (t Tile) HighestState() (highest uint8) {
	if len(t.Planes) == 1 && t.Planes[0] != (Plane{}) {
		return 1
	}
	for y := range TileSide {
		leaders, state := ^uint64(0), uint8(0)
		for i := len(t.Planes) - 1; i >= 0; i-- {
			if row := leaders & t.Planes[i][y]; row != 0 {
				leaders, state = row, state|1<<i
			}
		}
		highest = max(highest, state)
	}
	return highest
}

// Tally returns how many cells of a window are in each of a number of states, from 0.
func Tally(p Pattern, window Rect, states int) []*big.Int {
	counts := make([]int64, 256)
	for tile := range p.Tiles(window) {
		for y := range TileSide {
			for left := tile.Live(y); left != 0; {
				state, alike := tile.like(left, y)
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

// like returns the state of the first of some cells of row y, and those of them that share it.
func (t Tile) like(cells uint64, y int) (state uint8, alike uint64) {
	state = t.At(bits.TrailingZeros64(cells), y)
	for i := range t.Planes {
		cells &^= t.Planes[i][y] ^ -uint64(state>>i&1)
	}
	return state, cells
}
