package universe

import (
	"math/big"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Fate says what happens to a cell in the next generation, and why.
type Fate struct {
	Alive      bool
	Neighbours int  // how many are alive, or under a rule with weights their sum
	Next       bool // whether the cell is alive in the next generation
	// Cause is "birth" or "barren" for a dead cell. For a live one it is "survival", or "loneliness"
	// or "overcrowding" if it has fewer or more neighbours than any cell that survives, or else
	// "mismatch". Under a rule of more than two states it is "transition".
	Cause            string
	State, NextState uint8
}

// Explain returns the fate of the cell at (x, y), which must be on the board.
func (u *Universe) Explain(x, y *big.Int) (Fate, error) {
	one := big.NewInt(1)
	cell := pattern.Rect{X: x, Y: y, Width: one, Height: one}
	if board := pattern.Extent(u.Board()); !board.Empty() && !board.Contains(cell) {
		return Fate{}, message.Errorf("the cell (%v, %v) is not on the board (%v)", x, y, board)
	}
	view, r := u.neighbourhood(cell), u.Rule()
	if u.rule.Holes(u.generation) {
		for i := range view.Cells {
			view.Cells[i] ^= 1
		}
	}
	fate := Fate{State: view.At(0, 0), NextState: r.Next(view), Neighbours: u.rule.LiveNeighbours(view)}
	fate.Alive, fate.Next = fate.State != 0, fate.NextState != 0
	fate.Cause = cause(r, fate)
	return fate, nil
}

// neighbourhood returns what the rule sees around a cell.
func (u *Universe) neighbourhood(cell pattern.Rect) *rule.Neighbourhood {
	view, board, reach := rule.NewNeighbourhood(u.Rule()), u.Board(), int64(u.Rule().Reach())
	view.X, view.Y, view.Generation, view.Board = int64(lowWord(cell.X)), int64(lowWord(cell.Y)), lowWord(u.generation), board
	window, left, top := cell.Grow(reach), view.X-reach, view.Y-reach
	if board.Topology != rule.Plane && !pattern.Extent(board).Contains(window) {
		window = u.Bounds() // it may see any part of the board
		left, top, _, _, _ = window.Int64()
	}
	cells := pattern.Crop(u.view, window)
	for i := range int64(len(view.Cells)) {
		if x, y, onBoard := board.Locate(view.X-reach+i%int64(view.Stride), view.Y-reach+i/int64(view.Stride)); onBoard {
			view.Cells[i] = cells.At(x-left, y-top)
		}
	}
	return view
}

func cause(r rule.Rule, fate Fate) string {
	switch {
	case r.States() > 2:
		return outcome.Transition
	case fate.Alive && fate.Next:
		return outcome.Survival
	case fate.Next:
		return outcome.Birth
	case !fate.Alive:
		return outcome.Barren
	}
	lifeLike, ok := r.(rule.LifeLike)
	if !ok {
		return outcome.Mismatch
	}
	someSurviveWithMore := lifeLike.Survival>>fate.Neighbours != 0
	someSurviveWithFewer := lifeLike.Survival&(1<<fate.Neighbours-1) != 0
	switch {
	case someSurviveWithMore && !someSurviveWithFewer:
		return outcome.Loneliness
	case someSurviveWithFewer && !someSurviveWithMore:
		return outcome.Overcrowding
	}
	return outcome.Mismatch
}
