package eden

import (
	"errors"
	"fmt"
	"strings"

	"github.com/petri-life/petri/pattern"
)

// A Cell is what a grid asks of one cell.
type Cell uint8

// The values of a cell. Any stands for either of the others.
const (
	Dead Cell = iota
	Alive
	Any
)

// MaxSide is the greatest width or height of a grid to be searched.
const MaxSide = 200

// A Grid is a rectangle of cells.
type Grid struct {
	Width, Height int
	Cells         []Cell // row by row
}

func newGrid(width, height int) Grid { return Grid{width, height, make([]Cell, width*height)} }

// GridOf returns the cells of a pattern inside a frame.
func GridOf(p pattern.Pattern, frame pattern.Rect) (Grid, error) {
	if frame.Empty() {
		return Grid{}, errEmpty
	}
	if !frame.Width.IsInt64() || !frame.Height.IsInt64() || max(frame.Width.Int64(), frame.Height.Int64()) > MaxSide {
		return Grid{}, tooLarge(frame.Width, frame.Height)
	}
	g := newGrid(int(frame.Width.Int64()), int(frame.Height.Int64()))
	for run := range pattern.Runs(p, frame) {
		for x := run.X; x < run.X+run.Length; x++ {
			g.Cells[int(run.Y)*g.Width+int(x)] = Alive
		}
	}
	return g, nil
}

var errEmpty = errors.New("the grid is empty; give its rows, as in 010,101,010")

func tooLarge(width, height any) error {
	return fmt.Errorf("the grid is %vx%v, and the largest that can be searched is %dx%d", width, height, MaxSide, MaxSide)
}

func (g Grid) validate() error {
	switch {
	case min(g.Width, g.Height) <= 0:
		return errEmpty
	case max(g.Width, g.Height) > MaxSide:
		return tooLarge(g.Width, g.Height)
	case len(g.Cells) != g.Width*g.Height:
		return fmt.Errorf("a grid of %dx%d cannot have %d cells", g.Width, g.Height, len(g.Cells))
	}
	return nil
}

// At returns the cell in column x and row y, which count from 0.
func (g Grid) At(x, y int) Cell { return g.Cells[y*g.Width+x] }

// inverted returns a grid with dead and alive swapped.
func (g Grid) inverted() Grid {
	other := newGrid(g.Width, g.Height)
	for i, cell := range g.Cells {
		other.Cells[i] = [...]Cell{Dead: Alive, Alive: Dead, Any: Any}[min(cell, Any)]
	}
	return other
}

// Pattern returns the grid's live cells, with its top left at (0, 0).
func (g Grid) Pattern() *pattern.Bitmap {
	var cells pattern.Bitmap
	for i, cell := range g.Cells {
		if cell == Alive {
			cells.Set(int64(i%g.Width), int64(i/g.Width), 1)
		}
	}
	return &cells
}

// Rows returns the grid's rows, written with 0, 1 and ?.
func (g Grid) Rows() []string {
	rows := make([]string, g.Height)
	for y := range rows {
		row := make([]byte, g.Width)
		for x := range row {
			row[x] = "01?"[min(g.At(x, y), Any)]
		}
		rows[y] = string(row)
	}
	return rows
}

// String returns the rows with commas between them, which ParseGrid reads.
func (g Grid) String() string {
	text := strings.Join(g.Rows(), ",")
	if min(g.Width, g.Height) == 1 && g.Width != g.Height {
		return text + "," // or it would be taken for the cells of a square
	}
	return text
}
