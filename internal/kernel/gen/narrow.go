package main

import "fmt"

// NEON and WebAssembly both have vectors of two words, and get the same three routines.
// A narrow is what they need of a target beyond programs: whole-number variables, which
// start as the parameters, and loops. A base is the variable of the same name.
type narrow interface {
	begin(routine string, parameters []parameter)
	set(to, from string) // from "" is 0
	add(to, from string)
	addConstant(to string, n int)
	loadWord(to, pointer string, offset int)
	// loop runs body for as long as it can take step from counter.
	loop(counter string, step int, body func())
	when(variable string, value int, body func())
	// emit writes a program. Its outputs are the inputs of the next.
	emit(p *program, outputs []*op)
	finish()
}

const narrowBytes = 16

type parameter struct {
	name      string
	isPointer bool
}

func pointers(names ...string) (all []parameter) {
	for _, name := range names {
		all = append(all, parameter{name, true})
	}
	return all
}

func numbers(names ...string) (all []parameter) {
	for _, name := range names {
		all = append(all, parameter{name, false})
	}
	return all
}

// declaration returns a routine's signature in Go.
func declaration(routine string, parameters []parameter) string {
	list := ""
	for _, p := range parameters {
		list += p.name + map[bool]string{true: " unsafe.Pointer, ", false: " int32, "}[p.isPointer]
	}
	return fmt.Sprintf("func %sNarrow(%s)\n", routine, list)
}

// narrowOffset returns how many bytes from its base a load or store is.
func narrowOffset(o *op) int {
	if countsWholeVectors(o.base) {
		return o.index * 64
	}
	return o.index * narrowBytes
}

func emitNarrow(n narrow) {
	for _, c := range circuits {
		narrowSweep(n, c)
		narrowStrip(n, c)
	}
	narrowRun(n)
}

// narrowSweep is as for x86, taking each row a quarter of a vector at a time.
func narrowSweep(n narrow, c circuit) {
	n.begin("sweep"+c.name, append(pointers("row", "seam", "masks"), numbers("stride", "rows", "columns", "toLast", "toEnd")...))
	n.loop("rows", 1, func() {
		n.set("quarter", "row")
		n.set("left", "")
		n.addConstant("left", 64/narrowBytes)
		n.loop("left", 1, func() {
			n.set("above", "quarter")
			for _, pair := range [][2]string{{"middle", "above"}, {"below", "middle"}} {
				n.set(pair[0], pair[1])
				n.add(pair[0], "stride")
			}
			start := &program{}
			n.emit(start, sweepStart(start, c))
			n.set("count", "columns")
			for _, unroll := range []int{4, 1} {
				n.loop("count", unroll, func() {
					body := &program{}
					n.emit(body, sweepColumns(body, c, unroll))
					advance(n, 64*unroll, above, middle, below)
				})
			}
			n.set("above", "quarter")
			for _, pair := range [][2]string{{"last", "toLast"}, {"end", "toEnd"}} {
				n.set(pair[0], "quarter")
				n.add(pair[0], pair[1])
			}
			mend := &program{}
			sweepMend(mend)
			n.emit(mend, nil)
			n.addConstant("quarter", narrowBytes)
		})
		n.add("row", "stride")
	})
	n.finish()
}

func advance(n narrow, bytes int, bases ...base) {
	for _, b := range bases {
		n.addConstant(string(b), bytes)
	}
}

// narrowStrip steps the first count rows of a block, an even number. Each generation
// writes a row over the one above.
func narrowStrip(n narrow, c circuit) {
	n.begin("strip"+c.name, append(pointers("rows", "masks"), numbers("count", "generations")...))
	n.loop("generations", 1, func() {
		for i, b := range []base{above, middle, below} {
			n.set(string(b), "rows")
			advance(n, 8*i, b)
		}
		n.addConstant("count", -2)
		n.set("left", "count")
		n.loop("left", 2, func() {
			p := &program{}
			stripRows(p, c)
			n.emit(p, nil)
			advance(n, narrowBytes, above, middle, below)
		})
	})
	n.finish()
}

// narrowRun carries out instructions, as run does for x86.
func narrowRun(n narrow) {
	const unroll = 8
	n.begin("run", append(pointers("at", "banks"), numbers("count")...))
	n.loop("count", 1, func() {
		for i, b := range []base{result, first, second, third} {
			n.loadWord("word", "at", 8*(operandWord+2*i))
			for range 3 { // a bank's number, times 8
				n.add("word", "word")
			}
			n.add("word", "banks")
			n.loadWord(string(b), "word", 0)
			n.loadWord("word", "at", 8*(operandWord+2*i+1))
			n.add(string(b), "word")
		}
		n.set(string(distance), string(third))
		n.loadWord("word", "at", 8*gateWord)
		n.set("left", "")
		n.addConstant("left", chunkWords*8/narrowBytes)
		for number, gate := range gates {
			n.when("word", number, func() {
				n.loop("left", unroll, func() {
					p := &program{}
					for k := range unroll {
						in := operands(p, k)
						p.store(result, k, gate.apply(p, in[0], in[1], in[2]))
					}
					n.emit(p, nil)
					advance(n, unroll*narrowBytes, result, first, second, third)
				})
			})
		}
		n.addConstant("at", 8*instructionWords)
	})
	n.finish()
}
