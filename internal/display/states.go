package display

import (
	"math/bits"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/pattern"
)

// States returns the state of one of the live cells under each dot, row by row, or 0 where there
// is none. Over many dots each state then shows about as often as it occurs. It returns nil if the
// cells are too many or too far apart to visit.
func (v View) States(p pattern.Pattern) []uint8 {
	const mostBits, furthestZoom = 24, 30 // the first of the population
	if p.Population().BitLen() > mostBits || v.Zoom > furthestZoom {
		return nil
	}
	states, side := make([]uint8, v.Width*v.Height), int64(1)<<v.Zoom
	for tile := range p.Tiles(v.Cells()) {
		for y := range pattern.TileSide {
			row := int((tile.Y+int64(y))>>v.Zoom) * v.Width
			for live := tile.Live(y); live != 0; {
				first := bits.TrailingZeros64(live)
				x := tile.X + int64(first)
				if dot := &states[row+int(x>>v.Zoom)]; *dot == 0 {
					*dot = bitplane.At(tile.Planes, first, y)
				}
				live &= ^uint64(0) << min(int64(first)+side-(x&(side-1)), 64)
			}
		}
	}
	return states
}
