package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// AVX2 has too few registers for a block, so it steps one in memory, four rows at
// a time. That lets it leave out the rows that are empty or not asked for.

const block base = "block"

// strip steps the first count rows of a block, of which only those from live up to
// but without dead hold cells. Each generation writes a row over the one above.
func (x *x86) strip(c circuit) {
	x.begin("strip"+c.name, "func(rows *uint64, count, live, dead, generations int, "+masksParameter+")")
	x.point(masks)
	rows, count, live, dead := x.parameter("rows"), x.parameter("count"), x.parameter("live"), x.parameter("dead")
	x.loop("generation", x.parameter("generations"), 1, func() {
		x.SUBQ(operand.U8(2), count)
		x.CMPQ(count, dead)
		x.CMOVQLT(count, dead)
		at, end := x.GP64(), x.GP64()
		x.XORQ(at, at)
		x.SUBQ(operand.U8(2), live)
		x.CMOVQGT(live, at)
		x.ANDQ(operand.I8(-4), at)
		x.LEAQ(operand.Mem{Base: rows, Index: at, Scale: 8}, at)
		x.LEAQ(operand.Mem{Base: rows, Index: dead, Scale: 8}, end)
		for i, b := range []base{above, middle, below} {
			x.bases[b] = operand.Mem{Base: at, Disp: 8 * i}
		}
		x.Label("rows")
		p := x.program()
		stripRows(p, c)
		x.emit(p, nil)
		x.ADDQ(operand.U8(x.bytes), at)
		x.CMPQ(at, end)
		x.JCS(operand.LabelRef("rows"))
	})
	x.finish()
}

// emptyRows returns a bit for each word of register 0 that is 0, and spoils it.
func (x *x86) emptyRows() reg.Register {
	empty := x.GP64()
	x.VPXOR(x.register(15), x.register(15), x.register(15))
	x.VPCMPEQQ(x.register(15), x.register(0), x.register(0))
	x.VMOVMSKPD(x.register(0), empty.As32())
	return empty
}

// join fills a block, and returns a bit for each row that has a live cell.
func (x *x86) join(rows func(p *program, k int) *op) {
	x.point(block)
	empty := x.GP64()
	x.XORQ(empty, empty)
	for k := range 16 {
		p := x.program()
		cells := rows(p, k)
		p.store(block, k, cells)
		x.emit(p, []*op{cells})
		x.ORQ(x.emptyRows(), empty)
		x.RORQ(operand.U8(4), empty)
	}
	x.NOTQ(empty)
	x.Store(empty, x.ReturnIndex(0))
	x.finish()
}

func (x *x86) joinTiles() {
	x.begin("joinTiles", "func(block *uint64, around *[9]*[48]uint64) (live uint64)")
	x.pointAround()
	x.join(x.tileRows)
}

func (x *x86) joinLeaves() {
	x.begin("joinLeaves", "func(block *uint64, nw, ne, sw, se *[32]uint32) (live uint64)")
	x.pointLeaves()
	x.join(x.leafRows)
}

// cutTile stores the middle of count rows of a block, a multiple of four, and says
// in which rows and columns they differ from old.
func (x *x86) cutTile() {
	const old base = "old"
	x.begin("cutTile", "func(result, block, old *uint64, count int) (rows, columns uint64)")
	count, same := x.parameter("count"), x.GP64()
	for _, b := range []base{result, block, old} {
		x.point(b)
		x.bases[b] = x.bases[b].Idx(count, 8).Offset(-x.bytes)
	}
	x.MOVQ(operand.I32(-1), same)
	x.broadcast(tileBits, 1)
	x.VPXOR(x.register(2), x.register(2), x.register(2))
	x.loop("rows", count, 4, func() {
		p := x.program()
		in := p.inputs(3)
		cells := p.and(in[1], p.constant(block, 0))
		p.store(result, 0, cells)
		changed := p.xor(cells, p.constant(old, 0))
		x.emit(p, []*op{changed, in[1], p.or(changed, in[2])})
		x.SHLQ(operand.U8(4), same)
		x.ORQ(x.emptyRows(), same)
	})
	x.NOTQ(same)
	x.Store(same, x.ReturnIndex(0))
	columns := x.GP64()
	x.VEXTRACTI128(operand.U8(1), x.register(2), lowHalf(0))
	x.VPOR(lowHalf(2), lowHalf(0), lowHalf(0))
	x.VPUNPCKHQDQ(lowHalf(0), lowHalf(0), lowHalf(1))
	x.VPOR(lowHalf(1), lowHalf(0), lowHalf(0))
	x.VMOVQ(lowHalf(0), columns)
	x.Store(columns, x.ReturnIndex(1))
	x.finish()
}

// cutLeaf stores the middle halves of 32 rows of a block.
func (x *x86) cutLeaf() {
	x.begin("cutLeaf", "func(result *[32]uint32, block *uint64)")
	x.point(result)
	x.point(block)
	for k := range 4 {
		for i := range 2 {
			x.move(x.bases[block].Offset((2*k+i)*x.bytes), x.register(i))
			x.VPSRLQ(operand.U8(16), x.register(i), x.register(i))
		}
		const evenHalves, middleWordsSwapped = 0x88, 0xd8
		x.VSHUFPS(operand.U8(evenHalves), x.register(1), x.register(0), x.register(0))
		x.VPERMQ(operand.U8(middleWordsSwapped), x.register(0), x.register(0))
		x.move(x.register(0), x.bases[result].Offset(k*x.bytes))
	}
	x.finish()
}
