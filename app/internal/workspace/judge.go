package workspace

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
)

// A lesson's task is judged by the drawing as the pupil left it, however far it has run since.

// Drawing returns the pattern as it was last changed by hand.
func (w *Workspace) Drawing() *format.File {
	w.pin()
	return w.origin.file
}

// IdentifyDrawing says what the Drawing does within some generations.
func (w *Workspace) IdentifyDrawing(ctx context.Context, generations int64) (Identity, error) {
	return Identify(ctx, w.Drawing(), generations, w.options)
}

// Differences returns the cells that are alive in either the Drawing or a generation of another
// pattern, but not in both.
func (w *Workspace) Differences(ctx context.Context, other *format.File, generations *big.Int) (pattern.Pattern, error) {
	drawing := w.Drawing()
	if drawing.Space != nil || other.Space != nil {
		return nil, errOnlyFlat
	}
	run, err := Start(other, w.options)
	if err == nil {
		err = run.Advance(ctx, generations)
	}
	if err != nil {
		return nil, err
	}
	return pattern.Combine(drawing.Cells, run.File().Cells, pattern.Xor)
}
