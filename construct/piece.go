package construct

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Piece is a pattern and what is done to it, in the order of the fields.
type Piece struct {
	Name string // what errors call it; "" means its number
	File *format.File

	Turns []Turn
	// X and Y are where the top left of the live cells goes. If they are nil, that stays where it was.
	X, Y  *big.Int
	Steps *big.Int   // generations that the piece runs alone; nil means none
	Op    pattern.Op // how it joins the pieces before it
}

// generation returns the one that the piece is in after its steps.
func (p Piece) generation() *big.Int {
	return new(big.Int).Add(generationOf(p.File), cmp.Or(p.Steps, new(big.Int)))
}

func generationOf(f *format.File) *big.Int { return cmp.Or(f.Generation, new(big.Int)) }

func (p Piece) join(ctx context.Context, whole *format.File, under *compiled.Rule, o Options) error {
	cells, warning, err := p.place(under)
	if err != nil {
		return err
	}
	if warning != "" {
		whole.Warnings = append(whole.Warnings, p.Name+" "+warning)
	}
	if p.Steps != nil && p.Steps.Sign() != 0 {
		u, err := universe.New(cells, o.running(under, p.File.Generation))
		if err == nil {
			err = u.Advance(ctx, p.Steps)
		}
		if err != nil {
			return err
		}
		cells = u.Snapshot()
	}
	if whole.Cells, err = combine(whole.Cells, cells, p.Op); err != nil {
		return err
	}
	return memory.Check("the pattern", float64(memory.Of(whole.Cells)), memory.Limit(o.Memory))
}

// place returns the piece's cells, turned and moved.
func (p Piece) place(under *compiled.Rule) (cells pattern.Pattern, warning string, err error) {
	file := p.File
	if p.X == nil && file.Board != under.Board {
		if file, err = file.OnBoard(under.Board); err != nil {
			return nil, "", err
		}
	}
	turn, err := fold(p.Turns, under.Grid)
	if err == nil {
		cells, err = turned(file.Cells, under, turn)
	}
	if err != nil || cells.Bounds().Empty() {
		return cells, "", err
	}
	was, now := file.Cells.Bounds(), cells.Bounds()
	dx, dy := minus(cmp.Or(p.X, was.X), now.X), minus(cmp.Or(p.Y, was.Y), now.Y)
	if board, to := pattern.Extent(under.Board), now.Translate(dx, dy); !board.Empty() && !board.Contains(to) {
		return nil, "", fmt.Errorf("its cells, %v, lie off the board: %s, %s", to, under.Board.Describe(), describeEdges(under.Board))
	}
	return pattern.Translate(cells, dx, dy), misfit(under, file.Board, turn, dx, dy), nil
}

// misfit says what becomes of a piece from some board, if a turn and a move take it off the rule's lattice.
func misfit(under *compiled.Rule, from rule.Board, turn grid.Turn, dx, dy *big.Int) string {
	x, y := int64(dx.Bit(0)), int64(dy.Bit(0))
	switch {
	case under.Grid == grid.Triangular && (x+y)&1 != 0:
		return "is moved an odd number of cells, which turns each triangle over; move it by one more to keep its shape"
	case under.Lattice == grid.Blocks:
		left, top := from.Corner()
		firstX, firstY := turn.Apply(left, top)
		lastX, lastY := turn.Apply(left+1, top+1)
		if left, top = under.Board.Corner(); !grid.Blocks.Allows(x+min(firstX, lastX)-left, y+min(firstY, lastY)-top) {
			return "lies across the rule's blocks in another way than before, so it will run differently"
		}
	}
	return ""
}

// describeEdges returns a phrase such as "where x is from -10 to 9 and y from -6 to 5".
func describeEdges(b rule.Board) string {
	left, top := b.Corner()
	across, down := fmt.Sprintf("from %d to %d", left, left+b.Width-1), fmt.Sprintf("from %d to %d", top, top+b.Height-1)
	switch {
	case b.Height == 0:
		return "where x is " + across
	case b.Width == 0:
		return "where y is " + down
	}
	return "where x is " + across + " and y " + down
}
