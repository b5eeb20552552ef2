package workspace

import (
	"slices"

	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/pattern"
)

// Restarts reports whether setting a model's parameter, or its seed, begins it again.
func (d *Dish) Restarts(name string) bool {
	return d.rule.Model == nil || !slices.ContainsFunc(d.rule.Model.Parameters(), func(p model.Parameter) bool {
		return p.Name == name && !p.OnlyForTheStart
	})
}

// Adjust sets a model's parameter. Unless that restarts it, the generation and every cell
// are kept: a car that is too fast for a new top speed slows down to it.
func (d *Dish) Adjust(name, value string) error {
	r, err := d.rule.Adjusted(name, value)
	if err != nil {
		return err
	}
	file := d.File()
	if d.Restarts(name) {
		if d.Begin(r, &file.Board) == nil {
			return nil
		}
		return d.Begin(r, nil) // its start cannot be laid on every board that it runs on
	}
	highest := uint8(r.States() - 1)
	if file.Cells, err = d.restated(r.States(), highest); err != nil {
		return err
	}
	file.Rule = r
	return d.Load(file)
}

// LatestRow returns the row that a one-dimensional model has just drawn, which is all that
// its future depends on. Under any other rule it is empty.
func (d *Dish) LatestRow() pattern.Rect {
	if d.rule.Model == nil {
		return pattern.Rect{}
	}
	return d.rule.Row(d.Generation().Uint64())
}
