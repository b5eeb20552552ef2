package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"slices"
)

// neon writes Go assembly for Arm's vectors. Variables live in the registers from R0.
type neon struct {
	assembly, stubs bytes.Buffer
	variables       []string
	labels          int
}

// The registers from V24 carry a program's outputs on their way to where its inputs are.
const neonTransit = 24

func emitNEON() (assembly, stubs []byte) {
	n := &neon{}
	n.assembly.WriteString(header + "#include \"textflag.h\"\n")
	n.stubs.WriteString(header + "package kernel\n\nimport \"unsafe\"\n")
	emitNarrow(n)
	stubs, err := format.Source(n.stubs.Bytes())
	check(err)
	return n.assembly.Bytes(), stubs
}

func (n *neon) line(format string, args ...any) { fmt.Fprintf(&n.assembly, "\t"+format+"\n", args...) }

func (n *neon) register(variable string) string {
	const free = 18 // R18 belongs to the system
	if variable == "" {
		return "ZR"
	}
	if !slices.Contains(n.variables, variable) {
		n.variables = append(n.variables, variable)
	}
	if len(n.variables) > free {
		log.Fatal("NEON has too few registers")
	}
	return fmt.Sprint("R", slices.Index(n.variables, variable))
}

// begin relies on the pointers coming first, so that no parameter needs padding.
func (n *neon) begin(routine string, parameters []parameter) {
	n.stubs.WriteString("\n//go:noescape\n" + declaration(routine, parameters))
	n.variables = nil
	var loads string
	offset := 0
	for _, p := range parameters {
		move, size := "MOVW", 4
		if p.isPointer {
			move, size = "MOVD", 8
		}
		loads, offset = loads+fmt.Sprintf("\t%s %s+%d(FP), %s\n", move, p.name, offset, n.register(p.name)), offset+size
	}
	fmt.Fprintf(&n.assembly, "\nTEXT ·%sNarrow(SB), NOSPLIT, $0-%d\n%s", routine, offset, loads)
}

func (n *neon) finish()             { n.line("RET") }
func (n *neon) set(to, from string) { n.line("MOVD %s, %s", n.register(from), n.register(to)) }
func (n *neon) add(to, from string) { n.line("ADD %s, %s", n.register(from), n.register(to)) }

func (n *neon) addConstant(to string, by int) {
	if by > 0 {
		n.line("ADD $%d, %s", by, n.register(to))
	} else if by < 0 {
		n.line("SUB $%d, %s", -by, n.register(to))
	}
}

func (n *neon) loadWord(to, pointer string, offset int) {
	n.line("MOVD %d(%s), %s", offset, n.register(pointer), n.register(to))
}

// unless runs body unless a comparison takes a branch.
func (n *neon) unless(variable string, value int, branch string, body func(start string)) {
	n.labels++
	start := fmt.Sprint("label", n.labels)
	fmt.Fprintf(&n.assembly, "%s:\n", start)
	n.line("CMP $%d, %s", value, n.register(variable))
	n.line("%s %s_done", branch, start)
	body(start)
	fmt.Fprintf(&n.assembly, "%s_done:\n", start)
}

func (n *neon) when(variable string, value int, body func()) {
	n.unless(variable, value, "BNE", func(string) { body() })
}

func (n *neon) loop(counter string, step int, body func()) {
	n.unless(counter, step, "BLT", func(start string) {
		body()
		n.addConstant(counter, -step)
		n.line("B %s", start)
	})
}

func (n *neon) emit(p *program, outputs []*op) {
	uses, held := p.prune(outputs), map[*op]int{}
	var occupied [neonTransit]bool
	for _, o := range p.ops {
		var args [2]int
		for i, arg := range o.args {
			if args[i], uses[arg] = held[arg], uses[arg]-1; uses[arg] == 0 {
				occupied[held[arg]] = false
			}
		}
		to := slices.Index(occupied[:], false)
		if o.kind == input {
			to = o.index
		} else if to < 0 {
			log.Fatal("NEON has too few vector registers")
		}
		held[o], occupied[to] = to, o.kind != store
		n.instruction(o, args[0], args[1], to)
	}
	for i, o := range outputs {
		n.line("VMOV V%d.B16, V%d.B16", held[o], neonTransit+i)
	}
	for i := range outputs {
		n.line("VMOV V%d.B16, V%d.B16", neonTransit+i, i)
	}
}

func (n *neon) instruction(o *op, a, b, to int) {
	// Go's assembler lacks some instructions, which are given by their encodings.
	encoded := func(name string, bits, a, b, to int) { n.line("WORD $%#08x // %s", bits|b<<16|a<<5|to, name) }
	const bic, ushl, neg, spare = 0x4e601c00, 0x6ee04400, 0x6ee0b800, 31
	switch o.kind {
	case input:
	case load, constant:
		n.line("FMOVQ %d(%s), F%d", narrowOffset(o), n.register(string(o.base)), to)
	case store:
		n.line("FMOVQ F%d, %d(%s)", a, narrowOffset(o), n.register(string(o.base)))
	case and, or, xor:
		n.line("%s V%d.B16, V%d.B16, V%d.B16", map[kind]string{and: "VAND", or: "VORR", xor: "VEOR"}[o.kind], b, a, to)
	case andNot:
		encoded("BIC", bic, a, b, to)
	case shiftLeft:
		n.line("VSHL $%d, V%d.D2, V%d.D2", o.index, a, to)
	case shiftRight:
		n.line("VUSHR $%d, V%d.D2, V%d.D2", o.index, a, to)
	case shiftLeftBy:
		encoded("USHL", ushl, a, b, to)
	case shiftRightBy:
		encoded("NEG", neg, b, 0, spare)
		encoded("USHL", ushl, a, spare, to)
	default:
		log.Fatalf("NEON cannot do op %d", o.kind)
	}
}
