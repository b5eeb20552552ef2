package main

import "github.com/mmcloughlin/avo/operand"

// lookUp steps vectors of a dense board under any two-state rule of the 3x3 square. It
// needs AVX-512's permutation of bytes.
//
// Each word is spread out to a byte a cell, in which a column of three cells is a number
// from 0 to 7. The left and the middle column pick a byte of the table, and the right
// one a bit of that. The table is followed by vectors of 1, 2, 4, and of 1<<i at byte i.
func (x *x86) lookUp() {
	x.begin("lookUp", "func(result, above, middle, below *[8]uint64, count int, table *[5][64]byte)")
	const words = 8
	table, bitOf, column, spare := x.register(16), x.register(20), x.register(21), x.register(22)
	rows := []base{above, middle, below}
	constants := x.parameter("table")
	for i := range 5 {
		x.move(operand.Mem{Base: constants, Disp: 64 * i}, x.register(16+i))
	}
	at := x.GP64()
	x.XORQ(at, at)
	for _, b := range append(rows, result) {
		x.point(b)
		x.bases[b] = x.bases[b].Idx(at, 1)
	}
	// For each word, one register holds the last column, and one the last two.
	read := func(vector, word int) {
		for i, b := range rows {
			mask := x.K()
			x.KMOVQ(x.bases[b].Offset(64*vector+8*word), mask)
			if i == 0 {
				x.VMOVDQU8_Z(x.register(17), mask, column)
			} else {
				x.VPADDB(x.register(17+i), column, mask, column)
			}
		}
	}
	moveOn := func(word int) {
		x.VPSLLW(operand.U8(3), column, spare)
		x.VPORQ(spare, x.register(word), x.register(words+word))
		x.move(column, x.register(word))
	}
	for word := range words {
		for vector := -1; vector <= 0; vector++ {
			read(vector, word)
			moveOn(word)
		}
	}
	x.loop("vector", x.parameter("count"), 1, func() {
		for word := range words {
			read(1, word)
			fates, next := x.register(words+word), x.K()
			x.VPERMB(table, fates, fates)
			x.VPSHUFB(column, bitOf, spare)
			x.VPTESTMB(spare, fates, next)
			x.KMOVQ(next, x.bases[result].Offset(8*word))
			moveOn(word)
		}
		x.ADDQ(operand.U8(64), at)
	})
	x.finish()
}
