package universe

import (
	"fmt"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Cause is the reason for what happens to a cell next.
type Cause string

const (
	Birth        Cause = "birth"        // a dead cell has the neighbours to come alive
	Barren       Cause = "barren"       // a dead cell has not, and stays dead
	Survival     Cause = "survival"     // a live cell has the neighbours to stay alive
	Loneliness   Cause = "loneliness"   // it has fewer than any cell that survives
	Overcrowding Cause = "overcrowding" // it has more than any cell that survives
	Mismatch     Cause = "mismatch"     // it dies, though neither of those holds
	Transition   Cause = "transition"   // the rule has more than two states
)

// A Fate says what happens to a cell in the next generation, and why.
type Fate struct {
	Alive            bool
	Neighbours       int  // how many are alive, or under a rule with weights their sum
	Next             bool // whether the cell is alive in the next generation
	Cause            Cause
	State, NextState uint8
}

// Explain returns the fate of the cell at (x, y), which must be on the board.
func (u *Universe) Explain(x, y *big.Int) (Fate, error) {
	one := big.NewInt(1)
	cell := pattern.Rect{X: x, Y: y, Width: one, Height: one}
	if board := pattern.Extent(u.Board()); !board.Empty() && !board.Contains(cell) {
		return Fate{}, fmt.Errorf("the cell (%v, %v) is not on the board (%v)", x, y, board)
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

func cause(r rule.Rule, fate Fate) Cause {
	switch {
	case r.States() > 2:
		return Transition
	case fate.Alive && fate.Next:
		return Survival
	case fate.Next:
		return Birth
	case !fate.Alive:
		return Barren
	}
	lifeLike, ok := r.(rule.LifeLike)
	if !ok {
		return Mismatch
	}
	someSurviveWithMore := lifeLike.Survival>>fate.Neighbours != 0
	someSurviveWithFewer := lifeLike.Survival&(1<<fate.Neighbours-1) != 0
	switch {
	case someSurviveWithMore && !someSurviveWithFewer:
		return Loneliness
	case someSurviveWithFewer && !someSurviveWithMore:
		return Overcrowding
	}
	return Mismatch
}
