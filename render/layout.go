package render

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

// A layout says which dots a picture has, and how many pixels a side each gets.
type layout struct {
	View
	scale int
}

const (
	// longestSide is the most pixels that common viewers and GIF allow.
	longestSide = 1<<15 - 1
	mostPixels  = 1 << 29 // in all frames together
	// largestScale is the most pixels a side that a cell gets by itself.
	largestScale = 24
)

// A TooLargeError says that a picture cannot be made at the scale asked for.
type TooLargeError struct {
	Width, Height *big.Int // in cells
	Scale, Frames int
	Instead       int // the largest scale that would do; 0 if there is none
}

func (e *TooLargeError) Error() string {
	what := fmt.Sprintf("a picture of %vx%v cells", e.Width, e.Height)
	if e.Frames > 1 {
		what = fmt.Sprintf("an animation of %vx%v cells and %d frames", e.Width, e.Height, e.Frames)
	}
	advice := fmt.Sprintf("scale %d would do", e.Instead)
	if e.Instead == 0 {
		advice = "without a scale it is shrunk to fit, or take a region of 4000x4000 or less"
	}
	return fmt.Sprintf("%s is too large at scale %d; %s", what, e.Scale, advice)
}

// layOut plans frames that show a rectangle, of about the given size if the options
// leave that open.
func (o Options) layOut(region pattern.Rect, frames, size int) (layout, error) {
	if o.Scale < 0 || o.Margin < 0 {
		return layout{}, errors.New("neither a scale nor a margin can be negative")
	}
	if region.Empty() {
		region = pattern.NewRect(0, 0, 1, 1)
	}
	region = region.Grow(int64(o.Margin))
	const bytesPerPixel = 2 // the pixels, and the dots that they are made from
	pixels := min(mostPixels, float64(memory.Limit(o.Memory))/bytesPerPixel) / float64(frames)
	if o.Scale == 0 {
		most := max(2, min(2*size, int(math.Sqrt(pixels))))
		view := Fit(region, most, most)
		return layout{view, min(max(min(size, most)/max(view.Width, view.Height), 1), largestScale)}, nil
	}
	width, _ := region.Width.Float64()
	height, _ := region.Height.Float64()
	if largest := int(min(longestSide/max(width, height), math.Sqrt(pixels/width/height))); o.Scale > largest {
		return layout{}, &TooLargeError{region.Width, region.Height, o.Scale, frames, largest}
	}
	return layout{View{X: region.X, Y: region.Y, Width: int(width), Height: int(height)}, o.Scale}, nil
}
