package display

import (
	"fmt"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/rule"
)

// CheckSeamless returns an error unless a board's picture can be laid side by side with itself.
func CheckSeamless(board rule.Board) error {
	if board != (rule.Board{Topology: rule.Torus, Width: board.Width, Height: board.Height}) || !board.Bounded() {
		return fmt.Errorf("a seamless picture needs a plain torus, not %s; try --board torus:128x128", board.Describe())
	}
	if max(board.Width, board.Height) > limit.PictureSide || board.Width*board.Height > limit.Pixels {
		return fmt.Errorf("%s has more cells than a seamless picture can have pixels; try --board torus:128x128", board.Describe())
	}
	return nil
}
