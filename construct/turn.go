package construct

import (
	"fmt"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
)

// A Turn lays a rule's grid on itself.
type Turn string

// The turns. A rotation is a quarter of a circle, or on hexagons and triangles a sixth.
const (
	Clockwise     Turn = "cw"
	Anticlockwise Turn = "ccw"
	Half          Turn = "half"
	FlipX         Turn = "flipx" // left for right
	FlipY         Turn = "flipy" // top for bottom
)

// fold returns the one turn that does what several do in order.
func fold(turns []Turn, g grid.Grid) (grid.Turn, error) {
	all, half := grid.Turn{Grid: g}, g.Rotations()/2
	for _, t := range turns {
		rotations, known := map[Turn]int{Clockwise: 1, Anticlockwise: -1, Half: half, FlipX: 0, FlipY: half}[t]
		if !known {
			return all, fmt.Errorf("unknown turn %.60q; choose from cw, ccw, half, flipx and flipy", t)
		}
		if all.Mirrored { // a mirror reverses the sense of rotation
			rotations = -rotations
		}
		all.Rotations = (all.Rotations + rotations + g.Rotations()) % g.Rotations()
		all.Mirrored = all.Mirrored != (t == FlipX || t == FlipY)
	}
	return all, nil
}

// spell returns the fewest turns that fold to one.
func spell(t grid.Turn) []Turn {
	for _, rotation := range [][]Turn{nil, {Half}, {Clockwise}, {Anticlockwise}, {Clockwise, Clockwise}, {Anticlockwise, Anticlockwise}} {
		for _, mirror := range [][]Turn{nil, {FlipX}, {FlipY}} {
			turns := append(rotation, mirror...)
			if folded, _ := fold(turns, t.Grid); folded == t {
				return turns
			}
		}
	}
	return nil
}

func turned(p pattern.Pattern, under *compiled.Rule, t grid.Turn) (pattern.Pattern, error) {
	if t.Rotations == 0 && !t.Mirrored {
		return p, nil
	}
	return pattern.Turn(p, under, t.Rotations, t.Mirrored)
}
