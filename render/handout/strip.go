// Package handout draws what a teacher prints: generations side by side, and the sheets and
// the key of an exam. It is apart from package render because its fonts are large.
package handout

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"io"
	"math/big"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/internal/paper"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Options say how a strip looks. The scale is for PNG and SVG, and the title for PDF.
type Options struct {
	render.Options
	Labels bool // number the rows and columns
	Polish bool // write in Polish, and not English
}

// A Strip is generations or patterns side by side, each under its title, with a key if the rule has over two states.
type Strip struct {
	options Options
	panels  []*render.Panel
	titles  map[*render.Panel]string
	longest string // of the titles
	paper   color.Color
	grid    grid
	key     []swatch
}

// Steps advances a universe, and shows it after each of some rising numbers of steps.
func Steps(ctx context.Context, u *universe.Universe, steps []*big.Int, o Options) (*Strip, error) {
	panels, err := render.Panels(ctx, u, steps, o.Options)
	if err != nil {
		return nil, err
	}
	titles := map[*render.Panel]string{}
	for _, p := range panels {
		titles[p] = wordsIn(o.Polish).generation + " " + brief(p.Generation)
	}
	return newStrip(panels, titles, u.Rule(), o), nil
}

// A Captioned pattern is one picture of a sheet.
type Captioned struct {
	Cells   pattern.Pattern
	Caption string
}

// Sheet shows patterns side by side, all in the frame that holds each of them where it is.
func Sheet(ctx context.Context, patterns []Captioned, under rule.Rule, o Options) (*Strip, error) {
	const most = 1000
	if len(patterns) == 0 || len(patterns) > most {
		return nil, fmt.Errorf("a sheet shows from 1 to %d patterns, and there are %d", most, len(patterns))
	}
	for _, p := range patterns {
		o.Region = o.Region.Union(p.Cells.Bounds())
	}
	var panels []*render.Panel
	titles := map[*render.Panel]string{}
	for _, p := range patterns {
		u, err := universe.New(p.Cells, universe.Options{Rule: under, Threads: 1, Memory: o.Memory})
		if err != nil {
			return nil, err
		}
		one, err := render.Panels(ctx, u, []*big.Int{new(big.Int)}, o.Options)
		if err != nil {
			return nil, err
		}
		panels, titles[one[0]] = append(panels, one[0]), paper.Shorten(p.Caption)
	}
	return newStrip(panels, titles, under, o), nil
}

func newStrip(panels []*render.Panel, titles map[*render.Panel]string, under rule.Rule, o Options) *Strip {
	var sheet, ink color.Color = color.White, color.Black
	if o.Theme == colours.Dark {
		sheet, ink = color.Black, color.White
	}
	longest := slices.MaxFunc(panels, func(a, b *render.Panel) int {
		pen := paper.Pen{Size: 10, Bold: true}
		return cmp.Compare(pen.Width(titles[a]), pen.Width(titles[b]))
	})
	return &Strip{o, panels, titles, titles[longest], sheet, newGrid(panels[0], o.Grid, o.Labels, ink), keyTo(panels, under, o.Polish)}
}

// An arrangement is panels in rows.
type arrangement struct {
	grid
	heading       paper.Pen
	titles        map[*render.Panel]string
	across        int       // panels in a row
	width, height vg.Length // of a panel with its heading
	gap           vg.Length
}

func (s *Strip) arrange(g grid, across int) arrangement {
	a := arrangement{grid: g, heading: g.numbers(), titles: s.titles, across: across}
	a.heading.Size, a.heading.Bold = max(a.heading.Size*1.2, 9), true
	a.width, a.height = g.size()
	left, _ := g.gutters()
	a.width = max(a.width, left+up(a.heading.Width(s.longest)))
	a.height, a.gap = a.height+a.headroom(), up(a.heading.Size*1.6)
	return a
}

func (a arrangement) headroom() vg.Length { return up(a.heading.Size * 1.6) }

// brief leaves out the middle of a number that is too long for a line.
func brief(n *big.Int) string {
	const longest = 32
	digits := n.String()
	if len(digits) > longest {
		return digits[:longest/2] + "…" + digits[len(digits)-longest/2:]
	}
	return digits
}

// extent returns the room that some panels take.
func (a arrangement) extent(panels int) (width, height vg.Length) {
	return vg.Length(min(panels, a.across))*(a.width+a.gap) - a.gap, vg.Length(parts(panels, a.across))*(a.height+a.gap) - a.gap
}

// parts returns how many parts of some size it takes to hold a number of things.
func parts(things, size int) int { return (things + size - 1) / size }

func (a arrangement) drawAll(c draw.Canvas, corner vg.Point, panels []*render.Panel) {
	left, _ := a.gutters()
	for i, p := range panels {
		at := corner.Add(vg.Point{X: vg.Length(i%a.across) * (a.width + a.gap), Y: -vg.Length(i/a.across) * (a.height + a.gap)})
		a.heading.Write(c, at.Add(vg.Point{X: left, Y: -a.heading.Size / 2}), a.titles[p])
		a.draw(c, at.Add(vg.Point{Y: -a.headroom()}), p)
	}
}

// picture lays the strip out in pixels: in one row if that is not too long, and else in even rows.
func (s *Strip) picture() (paper.Document, error) {
	const longestRow, mostAcross, usualWidth, usualCell = 125, 10, 2400, 32
	g, cells := s.grid, s.grid.right-s.grid.left+3
	across := parts(len(s.panels), parts(len(s.panels), min(max(int(longestRow/cells), 2), mostAcross)))
	if g.inPixels, g.cell = true, vg.Length(s.options.Scale); g.cell <= 0 {
		longest := max(cells*float64(across), (g.bottom-g.top)*float64(parts(len(s.panels), across)))
		g.cell = vg.Length(min(max(int(usualWidth/longest), smallestLined), usualCell))
	}
	if s.options.Strict && g.lined && g.cell < smallestLined {
		return paper.Document{}, display.ErrNoRoomForGrid
	}
	a := s.arrange(g, across)
	width, height := a.extent(len(s.panels))
	key := placeKey(s.key, a.numbers(), width)
	width, height = max(width, key.width)+2*a.gap, height+key.height+2*a.gap
	const bytesPerPixel = 4
	if max(width, height) > limit.PictureSide || float64(width*height) > min(limit.Pixels, float64(memory.Limit(s.options.Memory))/bytesPerPixel) {
		return paper.Document{}, fmt.Errorf("a handout of %.0fx%.0f pixels is too large; take a smaller scale, or fewer steps", width, height)
	}
	page := func(c draw.Canvas) {
		a.drawAll(c, vg.Point{X: a.gap, Y: height - a.gap}, s.panels)
		key.draw(c, vg.Point{X: a.gap, Y: a.gap + key.height})
	}
	return paper.Document{Width: width, Height: height, Colour: s.paper, Pages: []func(draw.Canvas){page}, InPixels: true}, nil
}

// Size returns the width and height of the PNG or SVG file, or why there can be none.
func (s *Strip) Size() (width, height int, err error) {
	d, err := s.picture()
	return int(d.Width), int(d.Height), err
}

// WritePNG writes the strip as a PNG file.
func (s *Strip) WritePNG(w io.Writer) error { return s.writePicture(w, paper.Document.WritePNG) }

// WriteSVG writes the strip as an SVG file.
func (s *Strip) WriteSVG(w io.Writer) error { return s.writePicture(w, paper.Document.WriteSVG) }

func (s *Strip) writePicture(w io.Writer, write func(paper.Document, io.Writer) error) error {
	d, err := s.picture()
	if err != nil {
		return err
	}
	return write(d, w)
}
