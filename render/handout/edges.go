package handout

import (
	"math"
	"slices"

	"github.com/petri-life/petri/render"
)

// An edge is a straight line between two corners of cells.
type edge struct{ from, to [2]float64 }

// edgesOf returns the lines between a panel's cells, and the loops around them all.
func edgesOf(p *render.Panel) (between []edge, around [][][2]float64) {
	if len(p.Outline(0, 0)) == 4 {
		return squareEdges(float64(p.Columns)-0.5, float64(p.Rows)-0.5)
	}
	// All cells are walked round the same way, so an edge between two comes once in each direction.
	var all []edge
	seen := map[edge]bool{}
	for row := range p.Rows {
		for column := range p.Columns {
			corners := clockwise(p.Outline(column, row))
			for i, corner := range corners {
				e := edge{rounded(corner), rounded(corners[(i+1)%len(corners)])}
				if all, seen[e] = append(all, e), true; seen[edge{e.to, e.from}] {
					between = append(between, e)
				}
			}
		}
	}
	return between, loops(slices.DeleteFunc(all, func(e edge) bool { return seen[edge{e.to, e.from}] }))
}

// squareEdges are whole lines, which keeps a file small.
func squareEdges(right, bottom float64) (between []edge, around [][][2]float64) {
	const left, top = -0.5, -0.5
	for x := left + 1; x < right; x++ {
		between = append(between, edge{[2]float64{x, top}, [2]float64{x, bottom}})
	}
	for y := top + 1; y < bottom; y++ {
		between = append(between, edge{[2]float64{left, y}, [2]float64{right, y}})
	}
	return between, [][][2]float64{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}
}

func clockwise(corners [][2]float64) [][2]float64 {
	a, b, c := corners[0], corners[1], corners[2]
	if (b[0]-a[0])*(c[1]-a[1]) < (b[1]-a[1])*(c[0]-a[0]) {
		slices.Reverse(corners)
	}
	return corners
}

// rounded makes a corner the same for all cells that share it.
func rounded(corner [2]float64) [2]float64 {
	const parts = 1 << 10
	return [2]float64{math.Round(corner[0]*parts) / parts, math.Round(corner[1]*parts) / parts}
}

// loops joins edges end to end.
func loops(edges []edge) (closed [][][2]float64) {
	onwards := map[[2]float64][][2]float64{}
	for _, e := range edges {
		onwards[e.from] = append(onwards[e.from], e.to)
	}
	for _, e := range edges {
		var loop [][2]float64
		for at := e.from; len(onwards[at]) > 0; {
			next := onwards[at][0]
			loop, onwards[at] = append(loop, at), onwards[at][1:]
			at = next
		}
		if loop != nil {
			closed = append(closed, loop)
		}
	}
	return closed
}
