package main

import (
	"bytes"
	"fmt"
	"go/format"
	"strings"
)

// goEmitter writes the pure-Go twins, in which a vector is a single word.
type goEmitter struct {
	bytes.Buffer
	names   map[*op]string
	address func(o *op) string
}

func emitGo() []byte {
	g := &goEmitter{names: map[*op]string{}}
	g.WriteString(header + "package kernel\n")
	for _, c := range circuits {
		g.sweep(c)
		g.strip(c)
	}
	g.mend()
	g.gates()
	source, err := format.Source(g.Bytes())
	check(err)
	return source
}

func (g *goEmitter) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }

func (g *goEmitter) sweep(c circuit) {
	g.line("\nfunc sweep%sGo(above, middle, below []Vector, masks *masks) {", c.name)
	g.line("middle, below = middle[:len(above)], below[:len(above)]")
	g.line("for word := range VectorWords {")
	g.address = func(o *op) string { return fmt.Sprintf("%s[%d][word]", o.base, o.index+1) }
	start := &program{}
	first := sweepStart(start, c)
	carried := "c0"
	for i := 1; i < len(first); i++ {
		carried += fmt.Sprintf(", c%d", i)
	}
	g.line("%s := %s", carried, g.emit(start, first))
	g.line("for k := 2; k < len(above); k++ {")
	g.address = func(o *op) string { return fmt.Sprintf("%s[k%+d][word]", o.base, o.index-1) }
	body := &program{}
	g.line("%s = %s", carried, g.emit(body, sweepColumns(body, c, 1)))
	g.line("}\n}\n}")
}

func (g *goEmitter) mend() {
	g.line("\nfunc mendGo(row []Vector, last int, seam *seam) {")
	g.line("above, end := 1, len(row)-2")
	g.line("for word := range VectorWords {")
	g.address = func(o *op) string { return fmt.Sprintf("row[%s%+d][word]", o.base, o.index) }
	p := &program{}
	sweepMend(p)
	g.emit(p, nil)
	g.line("}\n}")
}

func (g *goEmitter) strip(c circuit) {
	g.line("\nfunc strip%sGo(rows []uint64, masks *masks) {", c.name)
	g.line("for k := 2; k < len(rows); k++ {")
	g.address = func(o *op) string {
		return map[base]string{above: "rows[k-2]", middle: "rows[k-1]", below: "rows[k]"}[o.base]
	}
	p := &program{}
	stripRows(p, c)
	g.emit(p, nil)
	g.line("}\n}")
}

var goOperators = map[kind]string{
	and: "&", or: "|", xor: "^", andNot: "&^",
	shiftLeft: "<<", shiftRight: ">>", shiftLeftBy: "<<", shiftRightBy: ">>",
}

// emit writes a program's statements, and returns the list of its outputs.
func (g *goEmitter) emit(p *program, outputs []*op) string {
	p.prune(outputs)
	for _, o := range p.ops {
		switch {
		case o.kind == input:
			g.names[o] = fmt.Sprintf("c%d", o.index)
		case o.base == masks || o.base == seam:
			g.names[o] = fmt.Sprintf("%s[%d][0]", o.base, o.index)
		case o.kind == store:
			g.line("%s = %s", g.place(o), g.names[o.args[0]])
		case o.kind == load || o.kind == constant:
			g.define(o, g.place(o))
		case len(o.args) == 1:
			g.define(o, fmt.Sprintf("%s %s %d", g.names[o.args[0]], goOperators[o.kind], o.index))
		default:
			g.define(o, fmt.Sprintf("%s %s %s", g.names[o.args[0]], goOperators[o.kind], g.names[o.args[1]]))
		}
	}
	var list []string
	for _, o := range outputs {
		list = append(list, g.names[o])
	}
	return strings.Join(list, ", ")
}

func (g *goEmitter) place(o *op) string { return strings.Replace(g.address(o), "+0]", "]", 1) }

func (g *goEmitter) define(o *op, value string) {
	g.names[o] = fmt.Sprintf("v%d", len(g.names))
	g.line("%s := %s", g.names[o], value)
}
