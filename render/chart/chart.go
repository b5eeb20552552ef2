// Package chart draws charts: a population over time, and the map of what each
// one-cell change does to a pattern.
package chart

import (
	"image/color"
	"io"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/petri-life/petri/internal/colours"
)

// Options say how a chart looks.
type Options struct {
	Title string
	Theme string // "light", which "" means, or "dark"
}

// A Chart is ready to be written.
type Chart struct {
	width, height vg.Length
	paper         color.Color
	draw          func(draw.Canvas)
}

// WritePNG writes the chart as a PNG file.
func (c *Chart) WritePNG(w io.Writer) error {
	const dotsPerInch = 120
	return c.write(w, vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(c.width, c.height), vgimg.UseDPI(dotsPerInch))})
}

// WriteSVG writes the chart as an SVG file.
func (c *Chart) WriteSVG(w io.Writer) error {
	var text strings.Builder
	if err := c.write(&text, vgsvg.New(c.width, c.height)); err != nil {
		return err
	}
	// Where the font is missing, these have the same widths.
	const style = `style="font-family:Liberation Sans`
	_, err := strings.NewReplacer(style, style+",Arial,Helvetica,sans-serif").WriteString(w, text.String())
	return err
}

func (c *Chart) write(w io.Writer, file vg.CanvasWriterTo) error {
	canvas := draw.New(file)
	canvas.SetColor(c.paper)
	canvas.Fill(canvas.Rectangle.Path())
	c.draw(draw.Crop(canvas, border, -border, border, -border))
	_, err := file.WriteTo(w)
	return err
}

const border vg.Length = 14

type inks struct{ paper, ink, faint, line color.Color }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func (o Options) inks() inks {
	if o.Theme == colours.Dark {
		return inks{rgb(0x0e141b), rgb(0xd9e2ec), rgb(0x232e3a), rgb(0x8cf2c8)}
	}
	return inks{rgb(0xffffff), rgb(0x14202e), rgb(0xe4e9ef), rgb(0x1f6fb5)}
}

// title returns the title, cut to what fits.
func (o Options) title() string {
	const longest = 70
	if runes := []rune(o.Title); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return o.Title
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}
