package model

import "github.com/petri-life/petri/internal/spec"

// A Board is all that a model knows of one: a torus or walls, centred on (0, 0). Where a
// side is 0 it is endless.
type Board struct {
	Width, Height int64
	Walls         bool
}

func (b Board) corner() (x, y int64) { return -(b.Width / 2), -(b.Height / 2) }

// wrap returns the cell of the board that a place beyond a joined edge stands for.
func (b Board) wrap(x, y int64) (int64, int64) {
	around := func(at, side int64) int64 {
		if b.Walls || side == 0 {
			return at
		}
		return ((at+side/2)%side+side)%side - side/2
	}
	return around(x, b.Width), around(y, b.Height)
}

// A View is one cell and those around it, laid out as in a rule.Neighbourhood.
type View struct {
	Cells          []uint8
	Stride, Centre int
	X, Y           int64
	Generation     uint64
	Board          Board
	NextRow        int64 // the row that a model of one dimension is about to draw
}

func (v *View) at(dx, dy int) uint8 { return v.Cells[v.Centre+dy*v.Stride+dx] }

func (v *View) beyondWalls(dx, dy int) bool {
	if !v.Board.Walls {
		return false
	}
	left, top := v.Board.corner()
	beyond := func(at, side int64) bool { return side != 0 && uint64(at) >= uint64(side) }
	return beyond(v.X+int64(dx)-left, v.Board.Width) || beyond(v.Y+int64(dy)-top, v.Board.Height)
}

var eightNeighbours = spec.Drawn("nnn", "n.n", "nnn")
