package workspace

import (
	"context"
	"strings"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/search"
)

// Find searches an area for a pattern under the present rule. The question's rule, box and partial
// pattern are filled in: with keep, the live cells in the area must be in the find.
func (w *Workspace) Find(ctx context.Context, area pattern.Rect, q search.Question, keep bool, goal search.Goal) (search.Result, error) {
	f := w.Flat()
	if f == nil {
		return search.Result{}, errOnlyFlat
	}
	if f.Compiled.Blinks() && f.Compiled.NeedsGeneration(f.Generation()) {
		return search.Result{}, message.New("the background blinks, so step once more and search in an even generation")
	}
	rows, err := search.Partial(f.Universe, area)
	if err != nil {
		return search.Result{}, err
	}
	q.Rule, q.Width, q.Height = f.Rule(), len(rows[0]), len(rows)
	for i := 0; keep && i < len(rows); i++ {
		q.Partial = append(q.Partial, strings.ReplaceAll(rows[i], "0", "?"))
	}
	return search.Find(ctx, q, search.Options{Goal: goal, Threads: w.options.Threads, Memory: w.options.Memory})
}

// Overwrite replaces the cells of an area by others, whose (0, 0) goes to its top left.
func (w *Workspace) Overwrite(area pattern.Rect, cells pattern.Pattern) error {
	if err := w.checkStates(cells); err != nil {
		return err
	}
	placed := pattern.Translate(cells, area.X, area.Y)
	return w.changeArea(area, func(area pattern.Rect, before pattern.Pattern) (patch, error) {
		return patch{before: before, after: pattern.Within(placed, area)}, nil
	})
}
