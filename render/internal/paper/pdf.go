package paper

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// WritePDF writes all pages as a PDF file. The same document gives the same bytes.
func (d Document) WritePDF(w io.Writer) error {
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: d.Width.Points(), Ht: d.Height.Points()}})
	file.SetTitle(printable(d.Title), true)
	file.SetCatalogSort(true)
	file.SetCreationDate(time.Unix(0, 0).UTC())
	file.SetModificationDate(time.Unix(0, 0).UTC())
	c := &pdfCanvas{file: file, height: d.Height, fonts: map[string]bool{}}
	for page := range d.Pages {
		file.AddPage()
		c.Push()
		vg.Initialize(c)
		d.drawPage(page, c)
		c.Pop()
	}
	return file.Output(w)
}

// A pdfCanvas stands in for gonum's, whose fonts have only the letters of Western Europe.
type pdfCanvas struct {
	file   *fpdf.Fpdf
	height vg.Length
	fonts  map[string]bool // that are embedded
}

// place undoes fpdf's turning of the page upside down, so that the file has vg's own coordinates.
func (c *pdfCanvas) place(p vg.Point) (x, y float64) { return p.X.Points(), (c.height - p.Y).Points() }

func (c *pdfCanvas) Push()                    { c.file.TransformBegin() }
func (c *pdfCanvas) Pop()                     { c.file.TransformEnd() }
func (c *pdfCanvas) Scale(x, y float64)       { c.file.Transform(fpdf.TransformMatrix{A: x, D: y}) }
func (c *pdfCanvas) SetLineWidth(w vg.Length) { c.file.SetLineWidth(w.Points()) }
func (c *pdfCanvas) Fill(p vg.Path)           { c.trace(p, "F") }

// Stroke draws no line of no width, which in a PDF would be the thinnest that a printer can.
func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.file.GetLineWidth() > 0 {
		c.trace(p, "D")
	}
}

func (c *pdfCanvas) Translate(by vg.Point) {
	c.file.Transform(fpdf.TransformMatrix{A: 1, D: 1, E: by.X.Points(), F: by.Y.Points()})
}

func (c *pdfCanvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	c.file.Transform(fpdf.TransformMatrix{A: cos, B: sin, C: -sin, D: cos})
}

func (c *pdfCanvas) SetLineDash(dashes []vg.Length, offset vg.Length) {
	var lengths []float64
	for _, dash := range dashes {
		lengths = append(lengths, dash.Points())
	}
	c.file.SetDashPattern(lengths, offset.Points())
}

func (c *pdfCanvas) SetColor(colour color.Color) {
	plain := color.NRGBAModel.Convert(colour).(color.NRGBA)
	r, g, b := int(plain.R), int(plain.G), int(plain.B)
	c.file.SetFillColor(r, g, b)
	c.file.SetDrawColor(r, g, b)
	c.file.SetTextColor(r, g, b)
	c.file.SetAlpha(float64(plain.A)/0xff, "Normal")
}

func (c *pdfCanvas) trace(path vg.Path, style string) {
	for i, part := range path {
		switch part.Type {
		case vg.MoveComp:
			c.file.MoveTo(c.place(part.Pos))
		case vg.LineComp:
			c.file.LineTo(c.place(part.Pos))
		case vg.CloseComp:
			c.file.ClosePath()
		case vg.ArcComp:
			c.arc(part, i == 0)
		default:
			c.file.SetError(errors.New("a curve cannot be drawn in a PDF"))
		}
	}
	if len(path) > 0 {
		c.file.DrawPath(style)
	}
}

// arc takes straight steps, which is enough for the dots of a chart.
func (c *pdfCanvas) arc(a vg.PathComp, startsPath bool) {
	const steps = 24
	for i := range steps + 1 {
		sin, cos := math.Sincos(a.Start + a.Angle*float64(i)/steps)
		x, y := c.place(a.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(a.Radius)))
		if i == 0 && startsPath {
			c.file.MoveTo(x, y)
		}
		c.file.LineTo(x, y)
	}
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, line string) {
	name := face.Name()
	if !c.fonts[name] {
		var source bytes.Buffer
		_, err := face.Face.WriteSourceTo(nil, &source)
		c.file.SetError(err)
		c.file.AddUTF8FontFromBytes(name, "", source.Bytes())
		c.fonts[name] = true
	}
	c.file.SetFont(name, "", face.Font.Size.Points())
	x, y := c.place(at)
	c.file.Text(x, y, printable(line))
}

func (c *pdfCanvas) DrawImage(vg.Rectangle, image.Image) {
	c.file.SetError(errors.New("pixels cannot be drawn in a PDF"))
}

// printable replaces the characters that fpdf has no codes for.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0xfffd {
			return '?'
		}
		return r
	}, line)
}
