package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
)

// How both instruction sets put a 64x64 block together, a vector of rows at a time.

const (
	tileSide        = 48
	tileMargin      = 8
	tileBits        = (1<<tileSide - 1) << tileMargin
	result     base = "result"
)

func around(i int) base { return base(fmt.Sprint("around", i)) }

func (x *x86) pointAround() {
	tiles := x.parameter("around")
	for i := range 9 {
		pointer := x.GP64()
		x.MOVQ(operand.Mem{Base: tiles, Disp: 8 * i}, pointer)
		x.bases[around(i)] = operand.Mem{Base: pointer}
	}
}

// tileRows returns vector k of the block around the middle of nine tiles.
func (x *x86) tileRows(p *program, k int) *op {
	rows := x.bytes / 8
	y := tileSide - tileMargin + k*rows // counting from the top of the upper tiles
	first, vector := y/tileSide*3, y%tileSide/rows
	west := p.do(shiftRight, tileSide, p.load(around(first), vector))
	east := p.do(shiftLeft, tileSide, p.load(around(first+2), vector))
	return p.gate(west, east, p.constant(around(first+1), vector), anyOf)
}

// prefetchTiles asks for the cache lines that stepping a tile will touch.
func (x *x86) prefetchTiles() {
	x.begin("prefetchTiles", "func(result *[48]uint64, around *[9]*[48]uint64)")
	x.point(result)
	x.pointAround()
	const lines = tileSide * 8 / 64
	for line := range lines {
		for _, b := range []base{around(3), around(4), around(5), result} {
			x.PREFETCHT0(x.bases[b].Offset(64 * line))
		}
	}
	for i := range 3 {
		x.PREFETCHT0(x.bases[around(i)].Offset(64 * (lines - 1)))
		x.PREFETCHT0(x.bases[around(6+i)])
	}
	x.RET()
}

func anyOf(l logic, a, b, c *op) *op { return l.or(a, l.or(b, c)) }

var leaves = []base{"nw", "ne", "sw", "se"}

func (x *x86) pointLeaves() {
	for _, leaf := range leaves {
		x.point(leaf)
	}
}

// leafRows returns vector k of the block of four leaves.
func (x *x86) leafRows(p *program, k int) *op {
	perLeaf := 32 / (x.bytes / 8)
	pair, vector := leaves[k/perLeaf*2:], k%perLeaf
	return p.or(p.access(loadHalves, pair[0], vector), p.do(shiftLeft, 32, p.access(loadHalves, pair[1], vector)))
}

// broadcast fills a register with a word.
func (x *x86) broadcast(word uint64, register int) {
	general := x.GP64()
	x.MOVQ(operand.U64(word), general)
	x.VMOVQ(general, lowHalf(register))
	x.VPBROADCASTQ(lowHalf(register), x.register(register))
}
