package handout

import (
	"io"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/render/internal/paper"
)

// WritePDF writes the strip as a PDF file of A4 pages.
func (s *Strip) WritePDF(w io.Writer) error {
	d, err := s.pages()
	if err != nil {
		return err
	}
	return d.WritePDF(w)
}

// Pages returns how many the PDF file has, or why there can be none.
func (s *Strip) Pages() (int, error) {
	d, err := s.pages()
	return len(d.Pages), err
}

// pages lays the strip out on as few pages as keep its cells easy to count.
func (s *Strip) pages() (paper.Document, error) {
	const titleRoom = 34
	d := paper.Document{Title: s.options.Title, Colour: s.paper}
	var best arrangement
	keyFor := func(pageWidth vg.Length) placedKey {
		return placeKey(s.key, paper.Pen{Size: 10, Ink: s.grid.ink}, pageWidth-2*margin)
	}
	perPage := 0
	for pages := 1; ; pages++ {
		if perPage == parts(len(s.panels), pages) {
			continue
		}
		perPage, best = parts(len(s.panels), pages), arrangement{}
		for _, size := range []vg.Point{{X: a4Height, Y: a4Width}, {X: a4Width, Y: a4Height}} {
			if a := s.fit(perPage, size.X-2*margin, size.Y-2*margin-titleRoom-keyFor(size.X).height); a.beats(best) {
				best, d.Width, d.Height = a, size.X, size.Y
			}
		}
		if best.cell >= smallestCell || perPage == 1 {
			break
		}
	}
	if s.options.Strict && best.lined && best.cell < smallestLined {
		return d, display.ErrNoRoomOnPage
	}
	for panels := range slices.Chunk(s.panels, perPage) {
		d.Pages = append(d.Pages, func(c draw.Canvas) {
			corner := vg.Point{X: margin, Y: c.Max.Y - margin}
			title, pen := paper.Shorten(d.Title), paper.Pen{Size: 15, Ink: s.grid.ink, Bold: true}
			pen.Size *= min(1, (d.Width-2*margin)/pen.Width(title))
			pen.Write(c, corner.Add(vg.Point{Y: -pen.Size / 2}), title)
			best.drawAll(c, corner.Add(vg.Point{Y: -titleRoom}), panels)
			_, height := best.extent(len(panels))
			keyFor(d.Width).draw(c, corner.Add(vg.Point{Y: -titleRoom - height}))
		})
	}
	return d, nil
}

// The sides of cells on paper.
const (
	largestCell  = 8 * vg.Millimeter
	ampleCell    = 5 * vg.Millimeter   // to draw in
	smallestCell = 2.5 * vg.Millimeter // to count
	tiniestCell  = 0.05 * vg.Millimeter
)

// beats prefers larger cells until they are ample, and from there longer rows.
func (a arrangement) beats(other arrangement) bool {
	if min(a.cell, other.cell) >= ampleCell && a.across != other.across {
		return a.across > other.across
	}
	return a.cell > other.cell
}

// fit returns the best arrangement of some panels in a room. If none fits, its cells have no size.
func (s *Strip) fit(panels int, width, height vg.Length) (best arrangement) {
	for rows := 1; rows <= panels; rows++ {
		for cell := largestCell; cell > tiniestCell; cell *= 0.97 {
			a := s.arrange(s.grid.withCell(cell), parts(panels, rows))
			if w, h := a.extent(panels); w <= width && h <= height {
				if a.beats(best) {
					best = a
				}
				break
			}
		}
	}
	return best
}
