package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A rule without a circuit of its own here is run as a list of instructions, each of
// which applies one gate to a chunk of words in memory. Package kernel makes the lists.

const (
	chunkWords = 64

	first    base = "first"
	second   base = "second"
	third    base = "third"
	distance base = "distance" // the third, when it holds a vector each of n and 64-n
)

// gates are in the order of their numbers in an instruction. Each gives vector k of the result.
var gates = []struct {
	name  string
	apply func(p *program, k int) *op
}{
	{"Select", ofThree(func(l logic, choice, on, off *op) *op { return l.xor(l.and(l.xor(on, off), choice), off) })},
	{"Parity", ofThree(func(l logic, a, b, c *op) *op { return l.xor(l.xor(a, b), c) })},
	{"Majority", ofThree(func(l logic, a, b, c *op) *op { return l.or(l.and(a, b), l.and(l.or(a, b), c)) })},
	{"Splice", func(p *program, k int) *op {
		high := p.do(shiftLeftBy, 0, p.load(first, k), p.constant(distance, 0))
		return p.or(high, p.do(shiftRightBy, 0, p.load(second, k), p.constant(distance, 1)))
	}},
}

func ofThree(formula func(l logic, a, b, c *op) *op) func(*program, int) *op {
	return func(p *program, k int) *op {
		return p.gate(p.load(first, k), p.load(second, k), p.constant(third, k), formula)
	}
}

// run carries out instructions. Each is nine words: the gate's number, and then for
// the result and the three inputs a bank and an offset in bytes.
func (x *x86) run() {
	x.begin("run", "func(instructions *[9]int, count int, banks *[3]*uint64)")
	at, banks := x.parameter("instructions"), x.parameter("banks")
	x.loop("instruction", x.parameter("count"), 1, func() {
		for i, b := range []base{result, first, second, third} {
			var pointer reg.Register = x.GP64()
			x.MOVQ(operand.Mem{Base: at, Disp: 8 + 16*i}, pointer)
			x.MOVQ(operand.Mem{Base: banks, Index: pointer, Scale: 8}, pointer)
			x.ADDQ(operand.Mem{Base: at, Disp: 16 + 16*i}, pointer)
			x.bases[b] = operand.Mem{Base: pointer}
		}
		x.bases[distance] = x.bases[third]
		for number, gate := range gates {
			other := fmt.Sprint("not", gate.name)
			if number < len(gates)-1 {
				x.CMPQ(operand.Mem{Base: at}, operand.U8(number))
				x.JNE(operand.LabelRef(other))
			}
			p := x.program()
			for k := range chunkWords * 8 / x.bytes {
				p.store(result, k, gate.apply(p, k))
			}
			if x.emit(p, nil); number < len(gates)-1 {
				x.JMP(operand.LabelRef("next"))
				x.Label(other)
			}
		}
		x.Label("next")
		x.ADDQ(operand.U8(9*8), at)
	})
	x.finish()
}

func (g *goEmitter) gates() {
	const unroll = 4
	for _, gate := range gates {
		g.line("\nfunc gate%sGo(result, first, second, third *chunk) {", gate.name)
		g.line("for k := 0; k <= len(result)-%d; k += %[1]d {", unroll)
		g.address = func(o *op) string {
			if o.base == distance {
				return fmt.Sprintf("(third[%d] & 63)", 8*o.index)
			}
			return fmt.Sprintf("%s[k%+d]", o.base, o.index)
		}
		p := &program{}
		for k := range unroll {
			p.store(result, k, gate.apply(p, k))
		}
		g.emit(p, nil)
		g.line("}\n}")
	}
}
