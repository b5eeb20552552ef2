package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The routines for rules of a long range work on 32-bit sums, eight to a vector. They read and
// write cells a byte at a time, at the offsets that a list of columns gives. Package kernel has
// their twins in Go, and says what they are for.

// each runs body with a pointer to each element of a slice, whose elements take size bytes.
func (x *x86) each(label, slice string, size int, body func(element operand.Mem)) {
	at, count := x.Load(x.Param(slice).Base(), x.GP64()), x.Load(x.Param(slice).Len(), x.GP64())
	x.TESTQ(count, count)
	x.JZ(operand.LabelRef(label + "_done"))
	x.Label(label)
	body(operand.Mem{Base: at})
	x.ADDQ(operand.U8(size), at)
	x.DECQ(count)
	x.JNZ(operand.LabelRef(label))
	x.Label(label + "_done")
}

// column returns the byte of a row that an entry in the list of columns names.
func (x *x86) column(row reg.Register, entry operand.Mem) operand.Mem {
	offset := x.GP64()
	x.MOVLQSX(entry, offset)
	return operand.Mem{Base: row, Index: offset, Scale: 1}
}

// runningSums fills rows of a table with the live cells so far along each row, plus what is
// at the same place in the rows of above. Strides are in bytes. counts has those sums for each byte.
func (x *x86) runningSums() {
	x.begin("runningSums", "func(table, above *int32, stride, aboveStride int, cells *uint64, columns []int32, rows int, counts *[256][8]int32)")
	table, above, cells, counts := x.parameter("table"), x.parameter("above"), x.parameter("cells"), x.parameter("counts")
	before, sums, all := x.YMM(), x.YMM(), x.YMM()
	x.loop("row", x.parameter("rows"), 1, func() {
		at, eight := x.GP64(), x.GP64()
		x.XORL(at.As32(), at.As32())
		x.VPXOR(before, before, before)
		x.each("column", "columns", 4, func(entry operand.Mem) {
			x.MOVBQZX(x.column(cells, entry), eight)
			x.SHLQ(operand.U8(5), eight)
			within := operand.Mem{Base: counts, Index: eight, Scale: 1}
			x.VPADDD(within, before, sums)
			x.VPBROADCASTD(within.Offset(28), all)
			x.VPADDD(all, before, before)
			x.VPADDD(operand.Mem{Base: above, Index: at, Scale: 1}, sums, sums)
			x.VMOVDQU(sums, operand.Mem{Base: table, Index: at, Scale: 1})
			x.ADDQ(operand.U8(32), at)
		})
		x.ADDQ(operand.U8(8), cells)
		x.ADDQ(x.parameter("stride"), table)
		x.ADDQ(x.parameter("aboveStride"), above)
	})
	x.finish()
}

// testSums adds up terms for 16 cells at a time, and sets the bits of those whose sum is outside
// all the spans of a list. A term is an offset in bytes and a weight. A span is its first number
// and its length less one, both with the top bit flipped, which makes a signed comparison do.
func (x *x86) testSums() {
	x.begin("testSums", "func(unborn, dying *uint64, tables *int32, stride int, columns []int32, rows int, terms, birth, survival [][2]int32)")
	outputs, tables := []reg.Register{x.parameter("unborn"), x.parameter("dying")}, x.parameter("tables")
	sums, outside := [2]reg.Register{x.YMM(), x.YMM()}, [2]reg.Register{x.YMM(), x.YMM()}
	first, second, spare := x.YMM(), x.YMM(), x.YMM()
	x.loop("row", x.parameter("rows"), 1, func() {
		at := x.copyOf(tables)
		x.each("column", "columns", 4, func(entry operand.Mem) {
			for _, sum := range sums {
				x.VPXOR(sum, sum, sum)
			}
			x.each("term", "terms", 8, func(term operand.Mem) {
				from := x.column(at, term)
				x.VPBROADCASTD(term.Offset(4), first)
				for i, sum := range sums {
					x.VPMULLD(from.Offset(32*i), first, spare)
					x.VPADDD(spare, sum, sum)
				}
			})
			for k, spans := range []string{"birth", "survival"} {
				for _, o := range outside {
					x.VPCMPEQD(o, o, o)
				}
				x.each(spans+"_span", spans, 8, func(span operand.Mem) {
					x.VPBROADCASTD(span, first)
					x.VPBROADCASTD(span.Offset(4), second)
					for i, sum := range sums {
						x.VPSUBD(first, sum, spare)
						x.VPCMPGTD(second, spare, spare)
						x.VPAND(spare, outside[i], outside[i])
					}
				})
				to, bits := x.column(outputs[k], entry), x.GP32()
				for i, o := range outside {
					x.VMOVMSKPS(o, bits)
					x.MOVB(bits.As8(), to.Offset(i))
				}
			}
			x.ADDQ(operand.U8(64), at)
		})
		x.ADDQ(x.parameter("stride"), tables)
		for _, output := range outputs {
			x.ADDQ(operand.U8(8), output)
		}
	})
	x.finish()
}
