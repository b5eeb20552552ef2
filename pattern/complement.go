package pattern

import (
	"iter"
	"math/big"
)

// Invert returns a view of the cells of an area that are dead in p, which must have no
// live ones outside it.
func Invert(p Pattern, area Rect) Pattern {
	if area.Empty() {
		return p
	}
	return complement{p, area}
}

// A complement is the cells of an area that are not among some holes in it.
type complement struct {
	holes Pattern
	area  Rect
}

func (c complement) Population() *big.Int {
	all := new(big.Int).Mul(c.area.Width, c.area.Height)
	return all.Sub(all, c.holes.Population())
}

func (c complement) Bounds() Rect {
	if c.holes.Population().Cmp(least(c.area.Width, c.area.Height)) < 0 { // too few to empty an edge
		return c.area
	}
	return Crop(c, c.area).Bounds().Translate(c.area.X, c.area.Y)
}

func (c complement) Tiles(window Rect) iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		seen := window.Intersect(c.area)
		left, top, width, height, _ := seen.Int64()
		holes, clipper, planes := Crop(c.holes, seen), newClipper(window), make([]Plane, 1)
		for y := int64(0); y < height; y += TileSide {
			for x := int64(0); x < width; x += TileSide {
				for row := range planes[0] {
					planes[0][row] = span(0, width-x) &^ Tile{Planes: holes.tiles[corner{x, y}]}.Live(row) & -(span(0, height-y) >> row & 1)
				}
				if tile, ok := clipper.clip(Tile{left + x, top + y, planes}); ok && !yield(tile) {
					return
				}
			}
		}
	}
}
