package format

import (
	"fmt"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

// Inverted returns a copy of f with dead and alive swapped: on the whole of a bounded board,
// and where there is no edge within the frame. memoryLimit is as in Options.
func (f *File) Inverted(memoryLimit int64) (*File, error) {
	if f.Rule != nil && f.Rule.States() > 2 {
		return nil, fmt.Errorf("only dead and alive can be swapped, and the rule %.60v has %d states", f.Rule, f.Rule.States())
	}
	inverted := *f
	inverted.Frame = f.spanningBoard(f.Frame.Union(f.cells().Bounds()))
	if inverted.Frame.Empty() {
		return &inverted, nil
	}
	width, _ := inverted.Frame.Width.Float64()
	height, _ := inverted.Frame.Height.Float64()
	tiles := (width/pattern.TileSide + 1) * (height/pattern.TileSide + 1)
	if err := memory.Check("the inverted pattern", tiles*tileBytes, memory.Limit(memoryLimit)); err != nil {
		return nil, err
	}
	frame := inverted.Frame
	inverted.Cells = pattern.Translate(pattern.Crop(pattern.Invert(f.cells(), frame), frame), frame.X, frame.Y)
	return &inverted, nil
}
