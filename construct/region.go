package construct

import (
	"errors"
	"fmt"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
)

// CheckRegion returns the error that Keep would, so that it need not come after a long run.
func CheckRegion(f *format.File, region pattern.Rect) error {
	switch board := pattern.Extent(f.Board); {
	case !isFlat(f):
		return errors.New("a region is for a pattern in two dimensions")
	case !board.Empty() && board.Intersect(region).Empty():
		return fmt.Errorf("the region, %v, lies off the board: %s, %s", region, f.Board.Describe(), describeEdges(f.Board))
	}
	return nil
}

// Keep returns a copy of a file with only the live cells of a region, where they are. Under a live
// background the rest of a bounded board is dead, and the rest of an endless one is background.
// memoryLimit is as in format.Options.
func Keep(f *format.File, region pattern.Rect, memoryLimit int64) (*format.File, error) {
	if err := CheckRegion(f, region); err != nil {
		return nil, err
	}
	kept := *f
	kept.Cells, kept.Frame = pattern.Within(f.Cells, region), pattern.Area(f.Board)
	if !f.Board.Bounded() || !compiled.OnPlane(f.Rule).Holes(f.Generation) {
		return &kept, nil
	}
	inside := format.File{Cells: pattern.Invert(new(pattern.Bitmap), region.Intersect(kept.Frame)), Board: f.Board}
	outside, err := inside.Inverted(memoryLimit)
	if err != nil {
		return nil, err
	}
	kept.Cells, err = pattern.Combine(outside.Cells, kept.Cells, pattern.Or)
	return &kept, err
}
