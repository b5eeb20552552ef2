package handout

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/render/internal/paper"
)

const (
	a4Width, a4Height = 210 * vg.Millimeter, 297 * vg.Millimeter
	margin            = 18 * vg.Millimeter
	textWidth         = a4Width - 2*margin
	leading           = 14
)

var (
	plain = paper.Pen{Size: 10.5, Ink: color.Black}
	bold  = paper.Pen{Size: 10.5, Ink: color.Black, Bold: true}
)

// A page is an upright A4 that is filled from the top down.
type page struct {
	draw.Canvas
	y vg.Length // the top of what is still free
}

func newPage(c draw.Canvas) *page { return &page{c, a4Height - margin} }

func (p *page) skip(height vg.Length) { p.y -= height }

// write puts text on the current line, some way from the left margin.
func (p *page) write(pen paper.Pen, x vg.Length, line string) {
	pen.Write(p.Canvas, vg.Point{X: margin + x, Y: p.y - leading/2}, line)
}

func (p *page) heading(title, aside string) {
	p.write(paper.Pen{Size: 18, Ink: color.Black, Bold: true}, 0, title)
	p.write(paper.Pen{Size: 12, Ink: color.Black, Align: text.XRight}, textWidth, aside)
	p.skip(leading + 8)
	p.rule(1)
	p.skip(10)
}

func (p *page) rule(width vg.Length) {
	p.StrokeLine2(draw.LineStyle{Color: color.Black, Width: width}, margin, p.y, margin+textWidth, p.y)
}

func (p *page) paragraph(indent vg.Length, words string) {
	for _, line := range plain.Wrap(words, textWidth-indent) {
		p.write(plain, indent, strings.ReplaceAll(line, "~", " "))
		p.skip(leading)
	}
}

// question sets a paragraph beside its number.
func (p *page) question(number, words string) {
	p.write(bold, 0, number)
	p.paragraph(questionIndent, words)
}

const questionIndent = 28

// blank puts a label on the current line, and a dotted line to write on as far as right.
func (p *page) blank(left, right vg.Length, label string) {
	p.write(plain, left, label+":")
	dots, y := draw.LineStyle{Color: color.Black, Width: 0.6, Dashes: []vg.Length{0.8, 2}}, p.y-leading+2
	p.StrokeLine2(dots, margin+left+plain.Width(label+": "), y, margin+right, y)
}
