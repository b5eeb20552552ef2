// Package volume is what files, pictures and front ends need to place cells in three dimensions.
package volume

import "github.com/petri-life/petri/space"

// A Box is the cells of a size from a corner on. The zero value is empty.
type Box struct {
	space.Point
	space.Size
}

// Empty reports whether the box has no cells.
func (b Box) Empty() bool { return min(b.Width, b.Height, b.Depth) <= 0 }

// Contains reports whether a cell is in the box.
func (b Box) Contains(p space.Point) bool {
	p = p.Sub(b.Point)
	return min(p.X, p.Y, p.Z) >= 0 && p.X < b.Width && p.Y < b.Height && p.Z < b.Depth
}

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box {
	switch {
	case b.Empty():
		return c
	case c.Empty():
		return b
	}
	p := space.Point{X: min(b.X, c.X), Y: min(b.Y, c.Y), Z: min(b.Z, c.Z)}
	return Box{p, space.Size{Width: max(b.X+b.Width, c.X+c.Width) - p.X, Height: max(b.Y+b.Height, c.Y+c.Height) - p.Y, Depth: max(b.Z+b.Depth, c.Z+c.Depth) - p.Z}}
}

// Bounds returns the smallest box that holds a grid's live cells.
func Bounds(g *space.Grid) Box {
	corner, size := g.Bounds()
	return Box{corner, size}
}

// Draw adds the live cells of one grid to another, moved by a step.
func Draw(to, from *space.Grid, by space.Point) {
	for p := range from.Live() {
		to.Set(p.Add(by), true)
	}
}

// Middle returns the cell from which Golly and the petri command count positions.
func Middle(s space.Size) space.Point {
	return space.Point{X: s.Width / 2, Y: s.Height / 2, Z: s.Depth / 2}
}
