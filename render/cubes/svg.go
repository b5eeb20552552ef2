package cubes

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/petri-life/petri/space"
)

// WriteSVG writes what Image draws as an SVG file, with a path for each face.
func (v View) WriteSVG(w io.Writer, cells *space.Grid, width, height int, title string) error {
	c, out := v.camera(cells, width, height), bufio.NewWriter(w)
	var colours []string
	for _, colour := range c.palette() {
		r, g, b, _ := colour.RGBA()
		colours = append(colours, fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8))
	}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" stroke-linejoin="round">`+"\n", width, height)
	if title != "" {
		out.WriteString("<title>")
		if err := xml.EscapeText(out, []byte(title)); err != nil {
			return err
		}
		out.WriteString("</title>\n")
	}
	fmt.Fprintf(out, `<rect width="%d" height="%d" fill="%s"/>`+"\n", width, height, colours[paperInk])
	frame := func(front bool) {
		fmt.Fprintf(out, `<path stroke="%s" d="`, colours[frameInk])
		for _, line := range c.frame(front) {
			fmt.Fprintf(out, "M%.2f %.2fL%.2f %.2f", line[0].x, line[0].y, line[1].x, line[1].y)
		}
		out.WriteString("\"/>\n")
	}
	frame(false)
	for f := range c.faces(cells) {
		outline := "none"
		if c.outlined() {
			outline = colours[f.ink+1]
		}
		if _, err := fmt.Fprintf(out, `<path fill="%s" stroke="%s" d="M%.2f %.2fl%.2f %.2f %.2f %.2f %.2f %.2fz"/>`+"\n",
			colours[f.ink], outline, f.corner.x, f.corner.y, f.u.x, f.u.y, f.v.x, f.v.y, -f.u.x, -f.u.y); err != nil {
			return err
		}
	}
	frame(true)
	out.WriteString("</svg>\n")
	return out.Flush()
}
