package render

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

// A layout says which dots a picture has, and how many pixels there are from one to the next.
type layout struct {
	display.View
	tiling
	frame pattern.Rect
	scale int
}

// inDots converts a length in cells.
func (l layout) inDots(cells *big.Int) float64 {
	dots, _ := new(big.Float).SetMantExp(new(big.Float).SetInt(cells), -l.Zoom).Float64()
	return dots
}

// extent returns the picture's size at a scale of 1.
func (l layout) extent() (width, height float64) {
	if l.square() {
		return float64(l.Width), float64(l.Height)
	}
	return l.size(math.Ceil(l.inDots(l.frame.Width)), math.Ceil(l.inDots(l.frame.Height)))
}

// moved returns the layout with its frame moved by some columns and rows.
func (l layout) moved(columns, rows *big.Int) layout {
	if l.frame = l.frame.Translate(columns, rows); l.square() {
		l.X, l.Y = plus(l.X, columns, 0), plus(l.Y, rows, 0)
		return l
	}
	cells := l.cellsUnder(l.frame)
	dots := func(side *big.Int) int { return int(math.Ceil(l.inDots(side))) + min(l.Zoom, 2) }
	l.X, l.Y, l.Width, l.Height = cells.X, cells.Y, dots(cells.Width), dots(cells.Height)
	return l
}

const (
	largestScale   = 24 // the most pixels a side that a cell gets by itself
	leastGridScale = 3
)

// checkShows refuses, if the options are strict, what a picture is too fine to show.
func (o Options) checkShows(scale int, shaded bool) error {
	switch {
	case o.Strict && o.Grid && (shaded || scale < leastGridScale):
		return display.ErrNoRoomForGrid
	case o.Strict && o.Age && shaded:
		return display.ErrNoRoomForAges
	}
	return nil
}

// tooLarge says that so many cells cannot be drawn at a scale, and the largest that would do, if any.
func tooLarge(width, height *big.Int, scale, frames, instead int) error {
	what := fmt.Sprintf("a picture of %vx%v cells", width, height)
	if frames > 1 {
		what = fmt.Sprintf("an animation of %vx%v cells and %d frames", width, height, frames)
	}
	advice := fmt.Sprintf("scale %d would do", instead)
	if instead == 0 {
		advice = "without a scale it is shrunk to fit, or take a region of 4000x4000 or less"
	}
	return fmt.Errorf("%s is too large at scale %d; %s", what, scale, advice)
}

// layOut plans pictures that show a frame, of about the given size if the options
// leave that open.
func (o Options) layOut(t tiling, frame pattern.Rect, frames, size int) (layout, error) {
	if o.Scale < 0 || o.Margin < 0 {
		return layout{}, errors.New("neither a scale nor a margin can be negative")
	}
	if frame.Empty() {
		frame = pattern.NewRect(0, 0, 1, 1)
	}
	l := layout{tiling: t, frame: t.grow(frame, int64(o.Margin)), scale: o.Scale}
	const bytesPerPixel = 2 // the pixels, and the dots that they are made from
	pixels := min(limit.Pixels, float64(memory.Limit(o.Memory))/bytesPerPixel) / float64(frames)
	if o.Scale == 0 {
		l = l.fit(size, max(2, min(2*size, int(math.Sqrt(pixels)))))
		return l, o.checkShows(l.scale, l.Zoom > 0)
	}
	columns, rows := l.inDots(l.frame.Width), l.inDots(l.frame.Height)
	width, height := t.size(columns, rows)
	if t.Grid == grid.Hexagonal { // the dots are a rectangle of cells around the frame
		pixels = min(pixels, pixels*2*width/(width+rows/2))
	}
	if largest := int(min(limit.PictureSide/max(width, height), math.Sqrt(pixels/width/height))); o.Scale > largest {
		across := l.frame.Width
		if t.Grid == grid.Hexagonal {
			across = new(big.Int).Rsh(plus(across, big.NewInt(1), 0), 1)
		}
		return layout{}, tooLarge(across, l.frame.Height, o.Scale, frames, largest)
	}
	l.View = display.View{X: l.frame.X, Y: l.frame.Y, Width: int(columns), Height: int(rows)}
	return l.moved(new(big.Int), new(big.Int)), o.checkShows(l.scale, false)
}

// fit picks the zoom and the scale for a picture of about a size, and of no more than most.
func (l layout) fit(size, most int) layout {
	longest := func() int {
		width, height := l.extent()
		return int(math.Ceil(max(width, height)))
	}
	l.View = display.Closest(l.frame, most, most)
	if !l.square() {
		l.Zoom = max(l.Zoom-1, 0)
		for longest() > max(most, 4) {
			l.Zoom++
		}
		l = l.moved(new(big.Int), new(big.Int))
	}
	l.scale = min(max(min(size, most)/longest(), 1), largestScale)
	return l
}
