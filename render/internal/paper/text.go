package paper

import (
	"image/color"
	"strings"

	faces "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Sans returns the font of all words.
func Sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

// A Pen writes lines of text.
type Pen struct {
	Size  vg.Length
	Ink   color.Color
	Bold  bool
	Align text.XAlignment
}

func (p Pen) face() *font.Face {
	f := Sans(p.Size)
	if p.Bold {
		f.Weight = faces.WeightBold
	}
	return new(plot.DefaultTextHandler.Cache().Lookup(f, p.Size))
}

// Width returns how long a line is.
func (p Pen) Width(line string) vg.Length { return p.face().Width(line) }

// Write draws a line so that the middles of its digits are level with a point.
func (p Pen) Write(c draw.Canvas, at vg.Point, line string) {
	const digitHeight = 0.7
	c.SetColor(p.Ink)
	c.FillString(*p.face(), vg.Point{X: at.X + vg.Length(p.Align)*p.Width(line), Y: at.Y - p.Size*digitHeight/2}, line)
}

// Wrap breaks a paragraph into lines at its plain spaces.
func (p Pen) Wrap(paragraph string, width vg.Length) (lines []string) {
	for word := range strings.SplitSeq(paragraph, " ") {
		if last := len(lines) - 1; last >= 0 && p.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Shorten cuts a title to what fits above a drawing.
func Shorten(title string) string {
	const longest = 70
	if runes := []rune(title); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return title
}
