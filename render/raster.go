package render

import (
	"bufio"
	"fmt"
	"image"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
)

// A raster is a picture of hexagons or triangles, with its view's first dot as (0, 0).
// Shaded dots are drawn as cells are, since squares of cells lie as the cells do.
type raster struct {
	*Picture
	corner point           // of the picture
	odd    int             // 1 if (0, 0) is a triangle that points up
	shown  image.Rectangle // the dots that are on the board
}

func (p *Picture) raster() raster {
	l := p.layout
	_, pitch := l.shape()
	cellWidth, cellHeight := l.size(1, 1)
	columns := l.inDots(new(big.Int).Sub(l.frame.X, l.column(l.X, l.Y)))
	if l.Grid == grid.Hexagonal {
		columns /= 2
	}
	rows := l.inDots(new(big.Int).Sub(l.frame.Y, l.Y))
	m := raster{p, point{columns - cellWidth/2, rows*pitch - cellHeight/2}, int(l.X.Bit(0) ^ l.Y.Bit(0)), image.Rect(0, 0, l.Width, l.Height)}
	if !p.limits.Empty() {
		m.shown = l.dotsOf(p.limits)
	}
	return m
}

// dotsOf returns the dots of the view that have any of a rectangle's cells.
func (l layout) dotsOf(r pattern.Rect) image.Rectangle {
	if r = r.Intersect(l.Cells()); r.Empty() {
		return image.Rectangle{}
	}
	r = r.Translate(negative(l.X), negative(l.Y))
	end := func(start, side *big.Int) int { return int(math.Ceil(l.inDots(plus(start, side, 0)))) }
	return image.Rect(floor(l.inDots(r.X)), floor(l.inDots(r.Y)), end(r.X, r.Width), end(r.Y, r.Height))
}

// place returns where a dot's middle is in the picture.
func (m raster) place(x, y int) point {
	at := m.layout.middle(x, y)
	return point{at.x - m.corner.x, at.y - m.corner.y}
}

// paint gives each pixel the ink of the dot under its middle. A grid line takes those
// whose neighbour to the left or above is in another cell.
func (m raster) paint(img *image.Paletted) {
	scale, lined := float64(m.layout.scale), m.hasGrid()
	above := make([]image.Point, img.Rect.Dx()+1)
	for y := -1; y < img.Rect.Dy(); y++ {
		for x := -1; x < img.Rect.Dx(); x++ {
			dot := image.Pt(m.layout.cellAt(point{m.corner.x + (float64(x)+0.5)/scale, m.corner.y + (float64(y)+0.5)/scale}, m.odd))
			if x >= 0 && y >= 0 {
				ink := uint8(gridInk)
				if dot.In(m.shown) && !(lined && (dot != above[x] || dot != above[x+1])) {
					ink = m.inks[dot.Y*m.layout.Width+dot.X]
				}
				img.Pix[y*img.Stride+x] = ink
			}
			above[x+1] = dot
		}
	}
	if m.layout.scale > 1 {
		return
	}
	for dot := range m.dots { // which may have fallen between the pixels
		at, ink := m.place(dot.X, dot.Y), m.inks[dot.Y*m.layout.Width+dot.X]
		x, y := floor(at.x), floor(at.y)
		if m.layout.Zoom > 0 { // a dot may straddle the edge
			x, y = min(max(x, 0), img.Rect.Dx()-1), min(max(y, 0), img.Rect.Dy()-1)
		}
		if ink != deadInk {
			img.SetColorIndex(x, y, ink)
		}
	}
}

// dots yields those that show in the picture.
func (m raster) dots(yield func(image.Point) bool) {
	width, height := m.layout.extent()
	for y := m.shown.Min.Y; y < m.shown.Max.Y; y++ {
		for x := m.shown.Min.X; x < m.shown.Max.X; x++ {
			if at := m.place(x, y); at.x > -1 && at.y > -1 && at.x < width+1 && at.y < height+1 && !yield(image.Pt(x, y)) {
				return
			}
		}
	}
}

// writePaths draws in SVG the background, a path for each ink, and the grid.
func (m raster) writePaths(out *bufio.Writer) {
	var inked [256][]image.Point
	var all []image.Point
	for dot := range m.dots {
		if ink := m.inks[dot.Y*m.layout.Width+dot.X]; ink != deadInk {
			inked[ink] = append(inked[ink], dot)
		}
		if m.hasGrid() {
			all = append(all, dot)
		}
	}
	if m.limits.Empty() {
		fmt.Fprintf(out, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", hex(m.palette[deadInk]))
	} else {
		fmt.Fprintf(out, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", hex(m.palette[gridInk]))
		m.writeBoard(out)
	}
	for ink, dots := range inked {
		if len(dots) > 0 {
			m.writePath(out, fmt.Sprintf(`fill="%s"`, hex(m.palette[ink])), dots)
		}
	}
	if m.hasGrid() {
		m.writePath(out, fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%.4g"`, hex(m.palette[gridInk]), 1/float64(m.layout.scale)), all)
	}
}

// writeBoard fills the dots that are shown: those along the edge, and all between them.
func (m raster) writeBoard(out *bufio.Writer) {
	if m.shown.Empty() {
		return
	}
	var edge []image.Point
	for dot := range m.dots {
		if !dot.In(m.shown.Inset(2)) {
			edge = append(edge, dot)
		}
	}
	fill := fmt.Sprintf(`fill="%s"`, hex(m.palette[deadInk]))
	m.writePath(out, fill, edge)
	if inner := m.shown.Inset(1); !inner.Empty() {
		left, top, right, bottom := inner.Min.X, inner.Min.Y, inner.Max.X-1, inner.Max.Y-1
		fmt.Fprintf(out, `<polygon %s points="`, fill)
		for _, at := range []point{m.place(left, top), m.place(right, top), m.place(right, bottom), m.place(left, bottom)} {
			fmt.Fprintf(out, "%.3f,%.3f ", at.x, at.y)
		}
		out.WriteString("\"/>\n")
	}
}

func (m raster) writePath(out *bufio.Writer, style string, dots []image.Point) {
	shapes := [2][]point{m.layout.corners(true), m.layout.corners(false)}
	var sides [2]string
	for i, corners := range shapes {
		for j, to := range corners[1:] {
			sides[i] += fmt.Sprintf("l%.4g %.4g", to.x-corners[j].x, to.y-corners[j].y)
		}
	}
	fmt.Fprintf(out, `<path %s d="`, style)
	for _, dot := range dots {
		at, i := m.place(dot.X, dot.Y), (dot.X+dot.Y+m.odd)&1
		fmt.Fprintf(out, "M%.3f %.3f%sz", at.x+shapes[i][0].x, at.y+shapes[i][0].y, sides[i])
	}
	out.WriteString("\"/>\n")
}
