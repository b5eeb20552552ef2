package cli

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/universe"
)

// A cellAddress is a row and a column as people count them: from 1, at the top
// left of the board, or where that is endless of the pattern's frame.
type cellAddress struct{ row, column *big.Int }

func addCellFlag(flags *pflag.FlagSet, target **cellAddress, byDefault, usage string) {
	flags.Var(newValue(target, "ROW,COL", byDefault, optional(parseCell)), "cell", usage)
}

func parseCell(text string) (cellAddress, error) {
	rowText, columnText, _ := strings.Cut(text, ",")
	row, rowOK := new(big.Int).SetString(strings.TrimSpace(rowText), 10)
	column, columnOK := new(big.Int).SetString(strings.TrimSpace(columnText), 10)
	if !rowOK || !columnOK || row.Sign() < 1 || column.Sign() < 1 {
		return cellAddress{}, fmt.Errorf("%.60q is not a row and a column such as 2,19; both count from 1", text)
	}
	return cellAddress{row, column}, nil
}

func (c cellAddress) String() string { return fmt.Sprintf("row %v, column %v", c.row, c.column) }

// A placedCell is an address together with its position on the plane.
type placedCell struct {
	cellAddress
	x, y *big.Int
}

// place finds the cell in a file, and refuses one that is off the board.
func (c cellAddress) place(file *format.File) (*placedCell, error) {
	if file.Space != nil {
		return nil, usagef("--cell explains a cell in two dimensions, and the pattern has three; leave it out")
	}
	left, top := new(big.Int), new(big.Int)
	if !file.Frame.Empty() {
		left.Set(file.Frame.X)
		top.Set(file.Frame.Y)
	}
	var sides []string
	x, y := file.Board.Corner()
	off := false
	for _, axis := range []struct {
		noun          string
		place, origin *big.Int
		corner, side  int64
	}{{"row", c.row, top, y, file.Board.Height}, {"column", c.column, left, x, file.Board.Width}} {
		if axis.side != 0 {
			axis.origin.SetInt64(axis.corner)
			sides, off = append(sides, workspace.Count(big.NewInt(axis.side), axis.noun)), off || axis.place.Cmp(big.NewInt(axis.side)) > 0
		}
	}
	if off {
		return nil, usagef("%v is off the board, which has %s; choose another with --cell ROW,COL", c, strings.Join(sides, " and "))
	}
	one := big.NewInt(1)
	return &placedCell{c, left.Add(left, c.column).Sub(left, one), top.Add(top, c.row).Sub(top, one)}, nil
}

// A cellReport says what happens next to one cell, and why.
type cellReport struct {
	Row        *big.Int `json:"row"`
	Column     *big.Int `json:"column"`
	Alive      bool     `json:"alive"`
	Neighbours int      `json:"neighbours"`
	Next       bool     `json:"next"`
	Cause      string   `json:"cause"`
	State      uint8    `json:"state"`
	NextState  uint8    `json:"next_state"`
	RuleInTurn string   `json:"rule_in_turn,omitempty"`

	sentences string
}

func (c *placedCell) explain(u *universe.Universe) (*cellReport, error) {
	fate, err := u.Explain(c.x, c.y)
	if err != nil {
		return nil, err
	}
	r := compiled.OnPlane(u.Rule())
	now, next := workspace.DescribeFate(fate, r)
	sentences := fmt.Sprintf("The cell in %v %s.\nIn the next generation it %s.", c.cellAddress, printable(now), printable(next))
	if turn := workspace.DescribeTurn(r, u.Generation()); turn != "" {
		sentences += "\n" + printable(turn)
	}
	return &cellReport{c.row, c.column, fate.Alive, fate.Neighbours, fate.Next, fate.Cause, fate.State, fate.NextState, workspace.RuleInTurn(r, u.Generation()), sentences}, nil
}

func (r *cellReport) String() string { return r.sentences }
