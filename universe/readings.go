package universe

import (
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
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
	if !u.traits.Model {
		return nil
	}
	board := u.Board()
	window := pattern.Area(board)
	if u.traits.Rows {
		left, _ := board.Corner()
		window = pattern.NewRect(left, board.Row(lowWord(u.generation)), board.Width, 1)
	}
	endless := window.Empty()
	if endless {
		window = u.Bounds()
	}
	r := &Readings{Counts: pattern.Tally(u.view, window, u.Rule().States())}
	if measure := u.traits.Measure; measure != nil {
		_, _, width, height, _ := window.Int64()
		r.Measure = measure.Of(func(yield func(rule.Cell) bool) {
			for run := range pattern.Runs(u.view, window) {
				for i := range run.Length {
					if !yield(rule.Cell{X: run.X + i, Y: run.Y, State: run.State}) {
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
