package render

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"slices"
)

// WriteSVG writes the picture as an SVG file, with a path for each colour. A unit of
// its drawing is a cell, or where it is shaded a square of cells.
func (p *Picture) WriteSVG(w io.Writer) error {
	out := bufio.NewWriter(w)
	width, height := p.Size()
	smoothing := "crispEdges"
	if !p.layout.square() {
		smoothing = "geometricPrecision"
	}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %.7g %.7g" shape-rendering="%s">`+"\n",
		width, height, float64(width)/float64(p.layout.scale), float64(height)/float64(p.layout.scale), smoothing)
	if p.options.Title != "" {
		out.WriteString("<title>")
		if err := xml.EscapeText(out, []byte(p.options.Title)); err != nil {
			return err
		}
		out.WriteString("</title>\n")
	}
	if p.layout.square() {
		p.writeSquares(out)
	} else {
		p.raster().writePaths(out)
	}
	out.WriteString("</svg>\n")
	return out.Flush()
}

func (p *Picture) writeSquares(out *bufio.Writer) {
	palette := p.palette
	fmt.Fprintf(out, `<rect width="%d" height="%d" fill="%s"/>`+"\n", p.layout.Width, p.layout.Height, hex(palette[deadInk]))
	squares := p.writeArrows(out)
	for ink := range palette {
		if ink != deadInk && slices.Contains(squares, uint8(ink)) {
			fmt.Fprintf(out, `<path fill="%s" d="`, hex(palette[ink]))
			p.writeRuns(out, squares, uint8(ink))
			out.WriteString("\"/>\n")
		}
	}
	if p.hasGrid() {
		fmt.Fprintf(out, `<path fill="none" stroke="%s" stroke-width="%.4g" d="`, hex(palette[gridInk]), 1/float64(p.layout.scale))
		for x := range p.layout.Width + 1 {
			fmt.Fprintf(out, "M%d 0v%d", x, p.layout.Height)
		}
		for y := range p.layout.Height + 1 {
			fmt.Fprintf(out, "M0 %dh%d", y, p.layout.Width)
		}
		out.WriteString("\"/>\n")
	}
}

func (p *Picture) writeRuns(out *bufio.Writer, inks []uint8, ink uint8) {
	for y := range p.layout.Height {
		row := inks[y*p.layout.Width:][:p.layout.Width]
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] == ink {
				x++
			}
			if x > start {
				fmt.Fprintf(out, "M%d %dh%dv1h-%dz", start, y, x-start, x-start)
			}
		}
	}
}

func hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
