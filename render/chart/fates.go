package chart

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"math/big"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render/internal/paper"
)

// kinds holds the colour of each kind, from Okabe and Ito's set for colour-blind readers.
var kinds = []struct {
	kind   string
	colour color.RGBA
}{
	{outcome.Extinct, rgb(0x8d99a6)}, {outcome.StillLife, rgb(0x56b4e9)}, {outcome.Oscillator, rgb(0x009e73)},
	{outcome.Spaceship, rgb(0xf0e442)}, {outcome.Ash, rgb(0xe69f00)}, {outcome.Gun, rgb(0xd55e00)},
	{outcome.Puffer, rgb(0xcc79a7)}, {outcome.Growing, rgb(0x0072b2)}, {outcome.Unknown, rgb(0x5b4a8f)},
}

// A fateMap has a square for each variant.
type fateMap struct {
	Options
	variants []analysis.Variant
	area     pattern.Rect
	base     *big.Int // the pattern's own generation
	cell     vg.Length
}

const (
	legendWidth  vg.Length = 170
	legendHeight vg.Length = 250
	titleHeight  vg.Length = 28
)

// Fates maps the variants of a pattern that is at a generation. A cell's colour is
// its variant's kind, deeper for a longer life; the pattern's own cells are outlined.
func Fates(variants []analysis.Variant, generation *big.Int, o Options) (*Chart, error) {
	m := fateMap{Options: o, variants: variants, base: generation}
	for _, v := range variants {
		m.area = m.area.Union(pattern.Rect{X: v.X, Y: v.Y, Width: big.NewInt(1), Height: big.NewInt(1)})
	}
	const mostColumns = limit.Variants / 3
	if m.area.Empty() || m.area.Width.Cmp(big.NewInt(mostColumns)) > 0 || m.area.Height.Cmp(big.NewInt(mostColumns)) > 0 {
		return nil, errors.New("there are no variants, or they are too far apart to map")
	}
	columns, rows := vg.Length(m.area.Width.Int64()), vg.Length(m.area.Height.Int64())
	m.cell = min(44, 1100/max(columns, rows))
	return o.chart(max(columns*m.cell, 200)+legendWidth+2*border, max(rows*m.cell, legendHeight)+titleHeight+2*border, m.draw), nil
}

func (m fateMap) lifespan(v analysis.Variant) float64 {
	generations, _ := new(big.Int).Sub(v.Since, m.base).Float64()
	return generations
}

func write(c draw.Canvas, at vg.Point, size vg.Length, ink color.Color, align text.XAlignment, words string) {
	paper.Pen{Size: size, Ink: ink, Align: align}.Write(c, at, words)
}

// square returns the outline of a square with the given top left corner, less an inset.
func square(corner vg.Point, side, inset vg.Length) vg.Path {
	return vg.Rectangle{
		Min: vg.Point{X: corner.X + inset, Y: corner.Y - side + inset}, Max: vg.Point{X: corner.X + side - inset, Y: corner.Y - inset},
	}.Path()
}

func (m fateMap) draw(c draw.Canvas) {
	const smallestLabelled = 22
	write(c, vg.Point{X: c.Min.X, Y: c.Max.Y - 8}, 15, m.inks().ink, text.XLeft, paper.Shorten(m.Title))
	longest, counts, dark := 1.0, map[string]int{}, rgb(0x14202e)
	for _, v := range m.variants {
		longest = max(longest, m.lifespan(v))
		counts[v.Kind]++
	}
	for _, v := range m.variants {
		corner := vg.Point{
			X: c.Min.X + m.cell*vg.Length(new(big.Int).Sub(v.X, m.area.X).Int64()),
			Y: c.Max.Y - titleHeight - m.cell*vg.Length(new(big.Int).Sub(v.Y, m.area.Y).Int64()),
		}
		c.SetColor(tint(v.Kind, math.Log1p(m.lifespan(v))/math.Log1p(longest)))
		c.Fill(square(corner, m.cell, m.cell/40))
		if !v.Added {
			c.SetLineStyle(draw.LineStyle{Color: dark, Width: m.cell / 16})
			c.Stroke(square(corner, m.cell, m.cell/12))
		}
		if m.cell >= smallestLabelled && v.Kind != outcome.Unknown {
			middle := vg.Point{X: corner.X + m.cell/2, Y: corner.Y - m.cell/2}
			write(c, middle, m.cell/3.8, dark, text.XCenter, fmt.Sprintf("%.0f", m.lifespan(v)))
		}
	}
	m.legend(c, counts)
}

func (m fateMap) legend(c draw.Canvas, counts map[string]int) {
	const row, swatch = 20, 14
	at, ink := vg.Point{X: c.Max.X - legendWidth + border, Y: c.Max.Y - titleHeight}, m.inks().ink
	for _, k := range kinds {
		if counts[k.kind] > 0 {
			c.SetColor(k.colour)
			c.Fill(square(at, swatch, 0))
			write(c, vg.Point{X: at.X + row, Y: at.Y - swatch/2}, 11, ink, text.XLeft, fmt.Sprintf("%s (%d)", k.kind, counts[k.kind]))
			at.Y -= row
		}
	}
	for _, note := range []string{"Outlined: a live cell, removed.", "Others: a dead cell, added.", "Number and depth of colour:", "generations until that fate."} {
		at.Y -= swatch
		write(c, at, 10, ink, text.XLeft, note)
	}
}

// tint returns a kind's colour, from pale at a depth of 0 to full at 1.
func tint(kind string, depth float64) (tinted color.RGBA) {
	const palest = 0.35
	mix := func(full uint8) uint8 { return uint8(255 - (255-float64(full))*(palest+(1-palest)*depth)) }
	for _, k := range kinds {
		if k.kind == kind {
			tinted = color.RGBA{mix(k.colour.R), mix(k.colour.G), mix(k.colour.B), 0xff}
		}
	}
	return tinted
}
