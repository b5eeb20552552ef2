// Package chart draws charts: a population over time, a model's readings against a
// parameter, and the map of what each one-cell change does to a pattern.
package chart

import (
	"image/color"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/render/internal/paper"
)

// Options say how a chart looks.
type Options struct {
	Title string
	Theme string // "light", which "" means, or "dark"
	// LogTime gives a Population a logarithmic axis of time, which starts at the first step.
	LogTime bool
	// Polish writes the axes and the legend of a Population or a Spread in Polish, and not English.
	Polish bool
}

// A Chart is ready to be written.
type Chart struct{ document paper.Document }

func (o Options) chart(width, height vg.Length, fill func(draw.Canvas)) *Chart {
	page := func(c draw.Canvas) { fill(draw.Crop(c, border, -border, border, -border)) }
	return &Chart{paper.Document{Title: o.Title, Width: width, Height: height, Colour: o.inks().paper, Pages: []func(draw.Canvas){page}}}
}

// WritePNG writes the chart as a PNG file.
func (c *Chart) WritePNG(w io.Writer) error { return c.document.WritePNG(w) }

// WriteSVG writes the chart as an SVG file.
func (c *Chart) WriteSVG(w io.Writer) error { return c.document.WriteSVG(w) }

// WritePDF writes the chart as a PDF file of its own size.
func (c *Chart) WritePDF(w io.Writer) error { return c.document.WritePDF(w) }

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
