package pattern

import "github.com/petri-life/petri/internal/bitplane"

// HighestState returns the highest state of any cell, which is 0 for an empty pattern.
func HighestState(p Pattern) uint8 {
	if s, ok := structureOf(p); ok {
		return s.HighestState()
	}
	switch inner := unwrap(p).(type) {
	case translated:
		return HighestState(inner.Pattern)
	case *Bitmap:
		var highest uint8
		for _, planes := range inner.tiles {
			highest = max(highest, bitplane.HighestState(planes))
		}
		return highest
	}
	var highest uint8
	for tile := range p.Tiles(p.Bounds()) {
		highest = max(highest, bitplane.HighestState(tile.Planes))
	}
	return highest
}
