// Package render draws patterns: as PNG and SVG pictures, as GIF animations, and as
// seamless textures.
package render

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Options say how to draw. The zero value frames the pattern and picks a size.
type Options struct {
	// Scale is the pixels from one cell of a row to the next. With 0 one is chosen, and a
	// pattern too large for a pixel a cell is shaded by density.
	Scale int
	// Region is the cells to show. If it is empty they are the board, or on the plane
	// the bounds of the live cells.
	Region  pattern.Rect
	Margin  int    // cells to add on every side
	Grid    bool   // draw lines between cells, if they have at least 3 pixels a side
	Theme   string // "light", which "" means, or "dark"
	Palette string // such as "ember"; "" means the theme's colours and the rule's
	Age     bool   // colour cells by how long they have lived; only for two states
	Title   string
	Memory  int64 // the most bytes that the pixels may take; 0 means half of what is available
	// Strict refuses a grid, ages or following that would not show, which are otherwise left out.
	Strict bool
}

// A Picture is one generation, drawn.
type Picture struct {
	layout  layout
	options Options
	inks    []uint8 // of each dot
	palette color.Palette
	limits  pattern.Rect // the cells that may show; empty means all
	arrows  []arrowRun
	closed  bool // whether a grid has lines along the right and the bottom too
}

// Still advances a universe by some generations, and draws it.
func Still(ctx context.Context, u *universe.Universe, generations *big.Int, o Options) (*Picture, error) {
	const size = 800
	generations = cmp.Or(generations, new(big.Int))
	if err := o.suit(u.Rule()); err != nil {
		return nil, err
	}
	var ages ages
	if err := ages.advance(ctx, u, generations, o.Age); err != nil {
		return nil, err
	}
	l, err := o.layOut(tilingOf(u.Rule()), o.frame(u), 1, size)
	if err != nil {
		return nil, err
	}
	p := o.draw(u, u, ages, l)
	p.closed = true
	return p, nil
}

func (o Options) suit(r rule.Rule) error {
	if err := colours.Check(o.Theme, o.Palette); err != nil {
		return err
	}
	if o.Age && r.States() > 2 {
		return fmt.Errorf("the rule %.60v colours cells by their state; ages are only for rules with two", r)
	}
	return nil
}

// frame returns what to show of a universe: all of a board's finite sides, and along
// the others the live cells.
func (o Options) frame(u *universe.Universe) pattern.Rect {
	t, board := tilingOf(u.Rule()), u.Board()
	switch {
	case !o.Region.Empty():
		return t.frame(o.Region)
	case board.Topology == rule.Plane:
		return t.frameLive(u)
	}
	shown, live := pattern.Extent(board), u.Bounds()
	if live.Empty() {
		live = pattern.NewRect(0, 0, 1, 1)
	}
	if board.Width == 0 {
		shown.X, shown.Width = live.X, live.Width
	}
	if board.Height == 0 {
		shown.Y, shown.Height = live.Y, live.Height
	}
	return t.frame(shown)
}

// draw takes the universe's own cells, or those that stand for them.
func (o Options) draw(u *universe.Universe, cells pattern.Pattern, a ages, l layout) *Picture {
	palette, inks := o.palette(u.Rule(), l.Zoom > 0, a.cells != nil)
	p := &Picture{l, o, make([]uint8, l.Width*l.Height), palette, pattern.Extent(u.Board()), nil, false}
	if l.Zoom > 0 {
		p.shade(l.Density(cells))
		return p
	}
	if a.cells != nil {
		cells = a.cells
	}
	for run := range pattern.Runs(cells, l.Cells()) {
		dots := p.inks[int(run.Y)*l.Width+int(run.X):][:run.Length]
		for i := range dots {
			dots[i] = inks[run.State]
		}
	}
	p.arrows = arrowRuns(u.Rule(), u, l)
	return p
}

// shade inks dots by density. Life is mostly sparse, so the densest dot sets the full
// shade, and a root brings out the faint ones.
func (p *Picture) shade(shares []float32) {
	densest := slices.Max(shares)
	for i, share := range shares {
		if share > 0 {
			p.inks[i] = firstShade + uint8(math.Round((shades-1)*math.Sqrt(float64(share/densest))))
		}
	}
}

func (p *Picture) hasGrid() bool {
	return p.options.Grid && p.layout.Zoom == 0 && p.layout.scale >= leastGridScale
}

// Size returns the picture's width and height in pixels.
func (p *Picture) Size() (width, height int) {
	across, down := p.layout.extent()
	return int(math.Ceil(across * float64(p.layout.scale))), int(math.Ceil(down * float64(p.layout.scale)))
}

// Image returns the picture's pixels. A grid line takes the top row and the left
// column of a cell's pixels, and at the picture's edges the last ones too, so it never changes the size.
func (p *Picture) Image() *image.Paletted {
	width, height := p.Size()
	img := image.NewPaletted(image.Rect(0, 0, width, height), p.palette)
	if !p.layout.square() {
		p.raster().paint(img)
		return img
	}
	for y := range p.layout.Height {
		rows := img.Pix[y*p.layout.scale*width:][:p.layout.scale*width]
		for x, ink := range p.inks[y*p.layout.Width:][:p.layout.Width] {
			for i := range p.layout.scale {
				rows[x*p.layout.scale+i] = ink
			}
			if p.hasGrid() {
				rows[x*p.layout.scale] = gridInk
			}
		}
		for i := 1; i < p.layout.scale; i++ {
			copy(rows[i*width:], rows[:width])
		}
		for x := 0; p.hasGrid() && x < width; x++ {
			rows[x] = gridInk
		}
	}
	if p.cutArrows(img); p.closed && p.hasGrid() {
		closeGrid(img)
	}
	return img
}

func closeGrid(img *image.Paletted) {
	last := img.Rect.Max.Sub(image.Pt(1, 1))
	for x := range img.Rect.Dx() {
		img.SetColorIndex(x, last.Y, gridInk)
	}
	for y := range img.Rect.Dy() {
		img.SetColorIndex(last.X, y, gridInk)
	}
}

// WritePNG writes the picture as a PNG file.
func (p *Picture) WritePNG(w io.Writer) error { return png.Encode(w, p.Image()) }
