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

// gates are in the order of their numbers in an instruction. Each gives a vector of the
// result from those of its inputs.
var gates = []struct {
	name  string
	apply func(p *program, a, b, c *op) *op
}{
	{"Select", ofThree(func(l logic, choice, on, off *op) *op { return l.xor(l.and(l.xor(on, off), choice), off) })},
	{"Parity", ofThree(func(l logic, a, b, c *op) *op { return l.xor(l.xor(a, b), c) })},
	{"Majority", ofThree(func(l logic, a, b, c *op) *op { return l.or(l.and(a, b), l.and(l.or(a, b), c)) })},
	{"Splice", func(p *program, high, low, _ *op) *op {
		return p.or(p.do(shiftLeftBy, 0, high, p.constant(distance, 0)), p.do(shiftRightBy, 0, low, p.constant(distance, 1)))
	}},
}

func ofThree(formula func(l logic, a, b, c *op) *op) func(p *program, a, b, c *op) *op {
	return func(p *program, a, b, c *op) *op { return p.gate(a, b, c, formula) }
}

// operands returns vector k of each input.
func operands(p *program, k int) [3]*op {
	return [3]*op{p.load(first, k), p.load(second, k), p.constant(third, k)}
}

// The words of an instruction.
const (
	gateWord         = iota
	reusedWord       // which input, from 1, is the result of the instruction before; or 0
	passingWord      // 1 if nothing else reads this result
	operandWord      // and on: a bank and an offset in bytes, for the result and each input
	instructionWords = operandWord + 2*4
)

// run carries out instructions. With AVX-512 a whole chunk fits in the registers, so a
// result is handed to the next instruction there, and stored only if others need it.
func (x *x86) run() {
	const held = 8 // vectors
	x.begin("run", fmt.Sprintf("func(instructions *[%d]int, count int, banks *[3]*uint64)", instructionWords))
	at, banks := x.parameter("instructions"), x.parameter("banks")
	word := func(i int) operand.Mem { return operand.Mem{Base: at, Disp: 8 * i} }
	// choose runs the code for the value of a word, and then goes to a label.
	choose := func(name string, i, values int, then string, code func(value int)) {
		for value := range values {
			other := fmt.Sprint(name, "_not", value)
			if value < values-1 {
				x.CMPQ(word(i), operand.U8(value))
				x.JNE(operand.LabelRef(other))
			}
			if code(value); then != "" {
				x.JMP(operand.LabelRef(then))
			}
			if value < values-1 {
				x.Label(other)
			}
		}
	}
	store := func(from int) {
		p := x.program()
		for k, vector := range p.inputs(held) {
			p.store(result, from+k, vector)
		}
		x.emit(p, nil)
	}
	compute := func(gate, from, reused int) {
		p := x.program()
		var before, results []*op
		if reused > 0 {
			before = p.inputs(held)
		}
		for k := range held {
			in := operands(p, from+k)
			if reused > 0 {
				in[reused-1] = before[k]
			}
			results = append(results, gates[gate].apply(p, in[0], in[1], in[2]))
		}
		x.emit(p, results)
	}
	x.loop("instruction", x.parameter("count"), 1, func() {
		for i, b := range []base{result, first, second, third} {
			var pointer reg.Register = x.GP64()
			x.MOVQ(word(operandWord+2*i), pointer)
			x.MOVQ(operand.Mem{Base: banks, Index: pointer, Scale: 8}, pointer)
			x.ADDQ(word(operandWord+2*i+1), pointer)
			x.bases[b] = operand.Mem{Base: pointer}
		}
		x.bases[distance] = x.bases[third]
		if x.wide() {
			choose("gate", gateWord, len(gates), "", func(gate int) {
				ways := []int{4, 4, 4, 1}[gate]
				choose(gates[gate].name, reusedWord, ways, "computed", func(reused int) { compute(gate, 0, reused) })
			})
			x.Label("computed")
			x.CMPQ(word(passingWord), operand.U8(0))
			x.JNE(operand.LabelRef("next"))
			store(0)
		} else {
			choose("gate", gateWord, len(gates), "next", func(gate int) {
				for from := 0; from < chunkWords*8/x.bytes; from += held {
					compute(gate, from, 0)
					store(from)
				}
			})
		}
		x.Label("next")
		x.ADDQ(operand.U8(8*instructionWords), at)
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
			in := operands(p, k)
			p.store(result, k, gate.apply(p, in[0], in[1], in[2]))
		}
		g.emit(p, nil)
		g.line("}\n}")
	}
}
