package workspace

import (
	"math/big"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// What can be done to an area of the board.

// changeArea makes the edit that a function gives for the cells of an area, as far as that is on the board.
func (w *Workspace) changeArea(area pattern.Rect, edit func(area pattern.Rect, cells pattern.Pattern) (patch, error)) error {
	f := w.Flat()
	if f == nil {
		return errOnlyFlat
	}
	if f.Board().Topology != rule.Plane {
		area = area.Intersect(pattern.Extent(f.Board()))
	}
	change, err := edit(area, pattern.Within(f, area))
	if err != nil {
		return err
	}
	return w.edit(edited, change)
}

// Erase removes the cells of an area.
func (w *Workspace) Erase(area pattern.Rect) error {
	return w.changeArea(area, func(_ pattern.Rect, cells pattern.Pattern) (patch, error) {
		return patch{before: cells, after: &pattern.Bitmap{}}, nil
	})
}

// EraseOutside removes all other cells.
func (w *Workspace) EraseOutside(area pattern.Rect) error {
	return w.changeArea(area, func(_ pattern.Rect, cells pattern.Pattern) (patch, error) {
		outside, err := pattern.Combine(w.Flat(), cells, pattern.Not)
		return patch{before: outside, after: &pattern.Bitmap{}}, err
	})
}

// Invert kills the live cells of an area, and gives the dead ones a state.
func (w *Workspace) Invert(area pattern.Rect, state uint8) error {
	return w.changeArea(area, func(area pattern.Rect, cells pattern.Pattern) (patch, error) {
		all, err := filled(area)
		if err == nil {
			all, err = pattern.Combine(all, cells, pattern.Not)
		}
		if err != nil {
			return patch{}, err
		}
		return patch{before: cells, after: w.inState(all, state)}, nil
	})
}

// Fill replaces the cells of an area with a soup in some state.
func (w *Workspace) Fill(area pattern.Rect, state uint8, density float64, seed uint64) error {
	return w.changeArea(area, func(area pattern.Rect, cells pattern.Pattern) (patch, error) {
		soup, err := soupIn(area, density, seed)
		if err != nil {
			return patch{}, err
		}
		return patch{before: cells, after: w.inState(soup, state)}, nil
	})
}

// inState gives cells a live state that the rule has.
func (w *Workspace) inState(cells pattern.Pattern, state uint8) pattern.Pattern {
	return pattern.Restate(cells, func(uint8) uint8 { return uint8(min(max(int(state), 1), w.Flat().Rule().States()-1)) })
}

// filled returns all the cells of an area.
func filled(area pattern.Rect) (pattern.Pattern, error) { return soupIn(area, 1, 0) }

func soupIn(area pattern.Rect, density float64, seed uint64) (pattern.Pattern, error) {
	const longest = 4096
	if area.Empty() {
		return &pattern.Bitmap{}, nil
	} else if area.Width.Cmp(big.NewInt(longest)) > 0 || area.Height.Cmp(big.NewInt(longest)) > 0 {
		return nil, message.Errorf("an area of at most %dx%d can be filled; select a smaller one", longest, longest)
	}
	return pattern.Translate(pattern.Soup(area.Width.Int64(), area.Height.Int64(), density, seed), area.X, area.Y), nil
}

// ObjectAt returns the bounds of the cells that are near enough to act on each other, from one at
// or beside a place. They are empty if there is none. It looks no further than 512 cells each way.
func (w *Workspace) ObjectAt(x, y *big.Int) pattern.Rect {
	const sight, furthestReach = 512, 5
	f := w.Flat()
	if f == nil {
		return pattern.Rect{}
	}
	window := pattern.NewRect(0, 0, 1, 1).Grow(sight).Translate(x, y)
	left, near := pattern.Crop(f, window), 2*int64(min(f.Rule().Reach(), furthestReach))
	var found [][2]int64
	take := func(x, y, within int64) {
		for dy := -within; dy <= within; dy++ {
			for dx := -within; dx <= within; dx++ {
				if left.At(x+dx, y+dy) != 0 {
					left.Set(x+dx, y+dy, 0)
					found = append(found, [2]int64{x + dx, y + dy})
				}
			}
		}
	}
	if take(sight, sight, 0); found == nil {
		take(sight, sight, 1)
	}
	var object pattern.Bitmap
	for i := 0; i < len(found); i++ {
		object.Set(found[i][0], found[i][1], 1)
		take(found[i][0], found[i][1], near)
	}
	return pattern.Translate(&object, window.X, window.Y).Bounds()
}
