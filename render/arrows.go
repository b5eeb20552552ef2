package render

import (
	"bufio"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A square cell whose state points to a neighbour, as a wire does, is cut to the shape of an
// arrow. The shaft is the rear half of the cell and the head the front half.
const (
	leastArrowScale = 5
	shaft, head     = 0.14, 0.44 // half of the width of each, in cells
)

// arrowsOf returns where each of a rule's states points, or nil if none does or the scale is too small to show it.
func arrowsOf(r rule.Rule, scale int) []spec.Arrow {
	arrows := make([]spec.Arrow, r.States())
	for state, look := range compiled.OnPlane(r).Looks {
		arrows[state] = look.Arrow
	}
	if scale < leastArrowScale || !slices.ContainsFunc(arrows, points) {
		return nil
	}
	return arrows
}

func points(a spec.Arrow) bool { return a != spec.Arrow{} }

// arrowOutline returns the corners of an arrow, around the middle of its cell.
func arrowOutline(a spec.Arrow) []point {
	outline := []point{{-0.5, -shaft}, {0, -shaft}, {0, -head}, {0.5, 0}, {0, head}, {0, shaft}, {-0.5, shaft}}
	dx, dy := float64(a.Dx), float64(a.Dy)
	for i, at := range outline {
		outline[i] = point{at.x*dx - at.y*dy, at.x*dy + at.y*dx}
	}
	return outline
}

// cutAway reports whether a pixel of a cell lies outside the cell's arrow.
func cutAway(a spec.Arrow, x, y, scale int) bool {
	pixel := 1 / float64(scale)
	right, down := float64(2*x+1-scale)*pixel/2, float64(2*y+1-scale)*pixel/2
	along, aside := right*float64(a.Dx)+down*float64(a.Dy), math.Abs(right*float64(a.Dy)-down*float64(a.Dx))
	if along < 0 {
		return aside > shaft
	}
	return points(a) && aside > head*(1-2*along)+pixel/4 // the allowance keeps the tip
}

// An arrowRun is cells of a row that point the same way.
type arrowRun struct {
	spec.Arrow
	x, y, length int
}

// arrowRuns returns the cells of a layout that are drawn as arrows.
func arrowRuns(r rule.Rule, cells pattern.Pattern, l layout) (runs []arrowRun) {
	arrows := arrowsOf(r, l.scale)
	if arrows == nil {
		return nil
	}
	for run := range pattern.Runs(cells, l.Cells()) {
		if a := arrows[run.State]; points(a) {
			runs = append(runs, arrowRun{a, int(run.X), int(run.Y), int(run.Length)})
		}
	}
	return runs
}

// cutArrows clears the pixels around each arrow, apart from the grid's.
func (p *Picture) cutArrows(img *image.Paletted) {
	scale := p.layout.scale
	for _, run := range p.arrows {
		for y := range scale {
			row := img.Pix[img.PixOffset(run.x*scale, run.y*scale+y):][:run.length*scale]
			for x := range row {
				if onGrid := p.hasGrid() && (y == 0 || x%scale == 0); !onGrid && cutAway(run.Arrow, x%scale, y, scale) {
					row[x] = deadInk
				}
			}
		}
	}
}

// writeArrows draws in SVG a path for the arrows of each ink, and returns the inks of the other dots.
func (p *Picture) writeArrows(out *bufio.Writer) (others []uint8) {
	if p.arrows == nil {
		return p.inks
	}
	others = slices.Clone(p.inks)
	var inked [256][]arrowRun
	for _, run := range p.arrows {
		dots := others[run.y*p.layout.Width+run.x:][:run.length]
		inked[dots[0]] = append(inked[dots[0]], run)
		clear(dots)
	}
	for ink, runs := range inked {
		if runs == nil {
			continue
		}
		fmt.Fprintf(out, `<path fill="%s" shape-rendering="geometricPrecision" d="`, hex(p.palette[ink]))
		for _, run := range runs {
			outline := arrowOutline(run.Arrow)
			for x := run.x; x < run.x+run.length; x++ {
				command := 'M'
				for _, at := range outline {
					fmt.Fprintf(out, "%c%.7g %.7g", command, float64(x)+0.5+at.x, float64(run.y)+0.5+at.y)
					command = 'L'
				}
				out.WriteByte('z')
			}
		}
		out.WriteString("\"/>\n")
	}
	return others
}
