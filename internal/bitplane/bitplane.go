// Package bitplane works on the bit planes of one pattern.Tile.
package bitplane

import "math/bits"

const side = 64

// A plane is a pattern.Plane, which cannot be named here since that package imports this one.
type plane interface{ ~[side]uint64 }

// At returns the state of the cell in column x and row y.
func At[P plane](tile []P, x, y int) (state uint8) {
	for i := range tile {
		state |= uint8(tile[i][y]>>x&1) << i
	}
	return state
}

// Like returns the state of the first of some cells of row y, and those of them that share it.
func Like[P plane](tile []P, cells uint64, y int) (state uint8, alike uint64) {
	state = At(tile, bits.TrailingZeros64(cells), y)
	for i := range tile {
		cells &^= tile[i][y] ^ -uint64(state>>i&1)
	}
	return state, cells
}

// HighestState returns the highest state of any cell.
func HighestState[P plane](tile []P) (highest uint8) {
	if len(tile) == 1 && tile[0] != (P{}) {
		return 1
	}
	for y := range side {
		leaders, state := ^uint64(0), uint8(0)
		for i := len(tile) - 1; i >= 0; i-- {
			if row := leaders & tile[i][y]; row != 0 {
				leaders, state = row, state|1<<i
			}
		}
		highest = max(highest, state)
	}
	return highest
}

// Combine returns new planes made of two tiles by a pattern.Op.
func Combine[P plane, Op ~uint8](a, b []P, op Op) []P {
	combined := make([]P, max(len(a), len(b)))
	for y := range side {
		var inA, inB uint64
		for i := range a {
			inA |= a[i][y]
		}
		for i := range b {
			inB |= b[i][y]
		}
		fromA, fromB := [...]uint64{^inB, ^inB, inB, ^inB}[op], [...]uint64{inB, ^inA, 0, 0}[op]
		for i := range a {
			combined[i][y] = a[i][y] & fromA
		}
		for i := range b {
			combined[i][y] |= b[i][y] & fromB
		}
	}
	for len(combined) > 0 && combined[len(combined)-1] == (P{}) {
		combined = combined[:len(combined)-1]
	}
	return combined
}
