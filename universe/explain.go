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
)

// A Fate says what happens to a cell in the next generation, and why.
type Fate struct {
	Alive      bool
	Neighbours int  // how many are alive
	Next       bool // whether the cell is alive in the next generation
	Cause      Cause
}

// Explain returns the fate of the cell at (x, y), which must be on the board.
func (u *Universe) Explain(x, y *big.Int) (Fate, error) {
	one := big.NewInt(1)
	cell := pattern.Rect{X: x, Y: y, Width: one, Height: one}
	if board := pattern.Area(u.Board()); u.Board().Bounded() && !board.Contains(cell) {
		return Fate{}, fmt.Errorf("the cell (%v, %v) is not on the board (%v)", x, y, board)
	}
	view := u.neighbourhood(cell)
	fate := Fate{Alive: view.At(0, 0) != 0, Next: u.Rule().Next(view) != 0}
	for i, state := range view.Cells {
		if state != 0 && i != view.Centre {
			fate.Neighbours++
		}
	}
	fate.Cause = cause(u.Rule(), fate)
	return fate, nil
}

// neighbourhood returns what the rule sees around a cell.
func (u *Universe) neighbourhood(cell pattern.Rect) *rule.Neighbourhood {
	reach := int64(u.Rule().Reach())
	side := 2*reach + 1
	view := &rule.Neighbourhood{Cells: make([]uint8, side*side), Stride: int(side), Centre: int(side * side / 2)}
	window, left, top := cell.Grow(reach), int64(0), int64(0)
	if u.Board().Bounded() {
		window = pattern.Area(u.Board())
		left, top = cell.X.Int64()-reach, cell.Y.Int64()-reach
	}
	windowX, windowY := u.Board().Corner()
	cells := pattern.Crop(u.view, window)
	for i := range side * side {
		if x, y, onBoard := u.Board().Locate(left+i%side, top+i/side); onBoard {
			view.Cells[i] = cells.At(x-windowX, y-windowY)
		}
	}
	return view
}

func cause(r rule.Rule, fate Fate) Cause {
	switch {
	case fate.Alive && fate.Next:
		return Survival
	case fate.Next:
		return Birth
	case !fate.Alive:
		return Barren
	}
	lifeLike, _ := r.(rule.LifeLike)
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
