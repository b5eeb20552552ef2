package universe

import (
	"math/big"

	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
)

// Readings are what a model's generation comes to.
type Readings struct {
	// Counts has the number of cells in each state. That of state 0 is nil where it is infinite.
	Counts  []*big.Int
	Measure float64 // if the rule has one
}

// Readings counts the cells, or under a one-dimensional model those of the latest row.
// Under a rule that is no model it returns nil.
func (u *Universe) Readings() *Readings {
	if !u.rule.HasReadings() {
		return nil
	}
	window := pattern.Area(u.Board())
	if u.rule.Rows == spec.RowAtOnce {
		window = u.rule.Row(lowWord(u.generation))
	}
	endless := window.Empty()
	if endless {
		window = u.Bounds()
	}
	r := &Readings{Counts: pattern.Tally(u.view, window, u.Rule().States())}
	if measure := u.rule.Measure(); measure != nil {
		_, _, width, height, _ := window.Int64()
		r.Measure = measure.Of(func(yield func(model.Cell) bool) {
			for run := range pattern.Runs(u.view, window) {
				for i := range run.Length {
					if !yield(model.Cell{X: run.X + i, Y: run.Y, State: run.State}) {
						return
					}
				}
			}
		}, float64(width)*float64(height))
	}
	if endless {
		r.Counts[0] = nil
	}
	return r
}
