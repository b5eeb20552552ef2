package universe

import (
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
)

// Readings returns the number of a model's cells in each state, and its measure if it has one.
// In one dimension only the latest row counts. The count of state 0 is nil where it is infinite,
// and under a rule that is no model there are no counts.
func (u *Universe) Readings() (counts []*big.Int, measure float64) {
	return u.ReadingsIn(pattern.Rect{})
}

// ReadingsIn is Readings for the cells of a region. An empty one stands for all.
func (u *Universe) ReadingsIn(region pattern.Rect) (counts []*big.Int, measure float64) {
	if !u.rule.HasReadings() {
		return nil, 0
	}
	window := pattern.Area(u.Board())
	if u.rule.Rows == spec.RowAtOnce {
		window = u.rule.Row(lowWord(u.generation))
	}
	endless := window.Empty()
	if endless {
		window = u.Bounds()
	}
	if !region.Empty() {
		window = window.Intersect(region)
	}
	counts = compiled.Tally(u.view, window, u.Rule().States())
	if m := u.rule.Measure(); m != nil && !window.Empty() {
		_, _, width, height, _ := window.Int64()
		measure = m.Of(func(yield func(model.Cell) bool) {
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
		counts[0] = nil
	}
	return counts, measure
}

// PopulationIn returns how many of the Living cells are in a region. An empty one stands for all.
func (u *Universe) PopulationIn(region pattern.Rect) *big.Int {
	if region.Empty() {
		return u.Living().Population()
	}
	cells := pattern.Within(u, region)
	if u.Board().Bounded() && u.rule.Holes(u.generation) {
		cells = pattern.Invert(cells, region.Intersect(pattern.Area(u.Board())))
	}
	return cells.Population()
}
