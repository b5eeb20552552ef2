package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"go/format"
	"log"
	"slices"
	"strings"
)

// Go's compiler emits no vector instructions for WebAssembly, so the routines are a module
// of their own, which imports the memory of Go's. Each variable and each op is a local.
// The numbers are those of the WebAssembly specification's binary format.
type simd128 struct {
	stubs                  bytes.Buffer
	types, exports, bodies [][]byte

	parameters int
	variables  []string
	vectors    int // the locals that hold them, after those for variables
	code       []byte
}

const (
	mostVariables = 20
	carried       = 8 // the first vectors are a program's inputs

	i32, v128, noResult                    = 0x7f, 0x7b, 0x40
	opBlock, opLoop, opIf, opEnd           = 0x02, 0x03, 0x04, 0x0b
	opBranch, opBranchIf                   = 0x0c, 0x0d
	opGet, opSet, opLoadWord, opConstant   = 0x20, 0x21, 0x28, 0x41
	opEqual, opLess, opAdd, opWrap, opSIMD = 0x46, 0x48, 0x6a, 0xa7, 0xfd

	simdLoad, simdStore, simdLane = 0x00, 0x0b, 0x1d
)

var simdOperations = map[kind]int{
	and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51, shiftLeft: 0xcb, shiftLeftBy: 0xcb, shiftRight: 0xcd, shiftRightBy: 0xcd,
}

func emitSIMD128() []byte {
	s := &simd128{}
	s.stubs.WriteString(header + "//go:build wasm && simd128\n\npackage kernel\n\nimport \"unsafe\"\n")
	emitNarrow(s)
	var functions [][]byte
	for i := range s.types {
		functions = append(functions, unsigned(nil, i))
	}
	const typeSection, importSection, functionSection, exportSection, codeSection, memoryKind = 1, 2, 3, 7, 10, 2
	module := []byte("\x00asm\x01\x00\x00\x00")
	section := func(id byte, items [][]byte) {
		module = append(append(module, id), sized(slices.Concat(unsigned(nil, len(items)), slices.Concat(items...)))...)
	}
	section(typeSection, s.types)
	section(importSection, [][]byte{slices.Concat(sized([]byte("go")), sized([]byte("memory")), []byte{memoryKind, 0, 0})})
	section(functionSection, functions)
	section(exportSection, s.exports)
	section(codeSection, s.bodies)
	var lines []string
	for piece := range slices.Chunk(module, 32) {
		lines = append(lines, `"`+strings.ReplaceAll(fmt.Sprintf(" % x", piece), " ", `\x`)+`"`)
	}
	fmt.Fprintf(&s.stubs, "\nconst narrowModule = %s\n", strings.Join(lines, " +\n"))
	source, err := format.Source(s.stubs.Bytes())
	check(err)
	return source
}

func unsigned(data []byte, n int) []byte { return binary.AppendUvarint(data, uint64(n)) }

func sized(data []byte) []byte { return append(unsigned(nil, len(data)), data...) }

func (s *simd128) op(code byte, operands ...int) {
	s.code = append(s.code, code)
	for _, n := range operands {
		s.code = unsigned(s.code, n)
	}
}

func (s *simd128) constant(n int) {
	for s.op(opConstant); n < -64 || n > 63; n >>= 7 {
		s.code = append(s.code, byte(n)|0x80)
	}
	s.code = append(s.code, byte(n)&0x7f)
}

func (s *simd128) local(variable string) int {
	if !slices.Contains(s.variables, variable) {
		s.variables = append(s.variables, variable)
	}
	if len(s.variables) > mostVariables {
		log.Fatal("a routine has too many variables")
	}
	return slices.Index(s.variables, variable)
}

func (s *simd128) begin(routine string, parameters []parameter) {
	const function, functionKind = 0x60, 0
	fmt.Fprintf(&s.stubs, "\n//go:wasmimport kernel %s\n//go:noescape\n%s", routine, declaration(routine, parameters))
	s.exports = append(s.exports, unsigned(append(sized([]byte(routine)), functionKind), len(s.types)))
	s.types = append(s.types, slices.Concat([]byte{function}, sized(bytes.Repeat([]byte{i32}, len(parameters))), sized(nil)))
	s.parameters, s.variables, s.vectors, s.code = len(parameters), nil, carried, nil
	for _, p := range parameters {
		s.local(p.name)
	}
}

func (s *simd128) finish() {
	locals := append(unsigned([]byte{2, byte(mostVariables - s.parameters), i32}, s.vectors), v128)
	s.bodies = append(s.bodies, sized(slices.Concat(locals, s.code, []byte{opEnd})))
}

func (s *simd128) set(to, from string) {
	if from == "" {
		s.constant(0)
	} else {
		s.op(opGet, s.local(from))
	}
	s.op(opSet, s.local(to))
}

// addTop adds what is on the stack to a variable.
func (s *simd128) addTop(to string) {
	s.op(opGet, s.local(to))
	s.op(opAdd)
	s.op(opSet, s.local(to))
}

func (s *simd128) add(to, from string) {
	s.op(opGet, s.local(from))
	s.addTop(to)
}

func (s *simd128) addConstant(to string, n int) {
	s.constant(n)
	s.addTop(to)
}

// loadWord takes the low half, since Go's numbers are wider than WebAssembly's addresses.
func (s *simd128) loadWord(to, pointer string, offset int) {
	s.op(opGet, s.local(pointer))
	s.op(opLoadWord, 0, offset)
	s.op(opSet, s.local(to))
}

func (s *simd128) compare(variable string, value int, how byte) {
	s.op(opGet, s.local(variable))
	s.constant(value)
	s.op(how)
}

func (s *simd128) when(variable string, value int, body func()) {
	s.compare(variable, value, opEqual)
	s.op(opIf, noResult)
	body()
	s.op(opEnd)
}

func (s *simd128) loop(counter string, step int, body func()) {
	s.op(opBlock, noResult)
	s.op(opLoop, noResult)
	s.compare(counter, step, opLess)
	s.op(opBranchIf, 1)
	body()
	s.addConstant(counter, -step)
	s.op(opBranch, 0)
	s.op(opEnd)
	s.op(opEnd)
}

func (s *simd128) emit(p *program, outputs []*op) {
	p.prune(outputs)
	held, next := map[*op]int{}, carried
	for _, o := range p.ops {
		if o.kind == input {
			held[o] = mostVariables + o.index
			continue
		}
		if s.compute(o, held); o.kind != store {
			held[o], next = mostVariables+next, next+1
			s.op(opSet, held[o])
		}
	}
	s.vectors = max(s.vectors, next)
	for _, o := range outputs {
		s.op(opGet, held[o])
	}
	for i := range slices.Backward(outputs) {
		s.op(opSet, mostVariables+i)
	}
}

// compute leaves an op's result on the stack.
func (s *simd128) compute(o *op, held map[*op]int) {
	offset := 0
	if o.base != "" {
		s.op(opGet, s.local(string(o.base)))
		if offset = narrowOffset(o); offset < 0 { // an instruction's own offset cannot be
			s.constant(offset)
			s.op(opAdd)
			offset = 0
		}
	}
	for _, arg := range o.args {
		s.op(opGet, held[arg])
	}
	switch o.kind {
	case load, constant:
		s.op(opSIMD, simdLoad, 0, offset)
		return
	case store:
		s.op(opSIMD, simdStore, 0, offset)
		return
	case shiftLeft, shiftRight:
		s.constant(o.index)
	case shiftLeftBy, shiftRightBy: // both words are shifted by the same
		s.op(opSIMD, simdLane, 0)
		s.op(opWrap)
	}
	s.op(opSIMD, simdOperations[o.kind])
}
