package model

import (
	"slices"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
)

// A BlockTable is a Margolus rule. The board is cut into 2x2 blocks, from its top left in even
// generations and one cell further each way in odd ones, and the table replaces each block.
// A block's number is the sum of those of its live cells:
//
//	1 2
//	4 8
//
// State 2 is a wall, which never changes, and so is all that lies beyond a board's walls.
type BlockTable [16]uint8

const wall = 2

var wallLook = look("wall", 0x8a8f98)

// Blocks steps a BlockTable.
type Blocks struct {
	Table   BlockTable
	Reverse bool
	fates   [16]BlockTable // for each arrangement of walls
}

// NewBlocks returns a rule, or the one that undoes it a generation at a time.
func NewBlocks(table BlockTable, reverse bool) (*Blocks, error) {
	r, reversible := &Blocks{Table: table, Reverse: reverse}, true
	for block := range table {
		reversible = reversible && slices.Contains(table[:], uint8(block))
	}
	if reverse && !reversible {
		return nil, message.New("it cannot run backwards, since two different blocks become the same")
	}
	for block := 0; reverse && block < len(table); block++ {
		table[r.Table[block]] = uint8(block)
	}
	// A block with a wall in it stays as it is, which keeps a rule reversible. Under another
	// rule, such as falling sand, it may change as if the walls were alive, or else dead, if
	// that leaves them so.
	for walls := range uint8(16) {
		for block := range uint8(16) {
			switch fate := &r.fates[walls][block]; {
			case walls != 0 && reversible:
				*fate = block
			case table[block|walls]&walls == walls:
				*fate = table[block|walls]
			case table[block]&walls == 0:
				*fate = table[block]
			default:
				*fate = block
			}
		}
	}
	return r, nil
}

// Spec describes a table that is a rule on its own.
func (r *Blocks) Spec() spec.Spec {
	looks := []spec.Look{{Name: "empty"}, {Name: "particle"}, wallLook}
	return spec.Spec{Family: spec.Block, Looks: looks, Lattice: grid.Blocks, Period: 2, Stirs: r.Table[0] != 0}
}

// Next returns the next state of the cell in the middle of v.
func (r *Blocks) Next(v *View) uint8 {
	if v.at(0, 0) == wall {
		return wall
	}
	b := blockAround(v, v.Generation+uint64(oneIf(r.Reverse)))
	return r.fates[b.walls][b.cells] >> b.own & 1
}

// A block is what a cell sees of its own.
type block struct {
	cells, walls uint8
	own          int   // the cell's place in it, in reading order
	x, y         int64 // of its top left
}

func blockAround(v *View, time uint64) (b block) {
	left, top := v.Board.corner()
	dx, dy := int((v.X-left+int64(time))&1), int((v.Y-top+int64(time))&1)
	b.own, b.x, b.y = dx+2*dy, v.X-int64(dx), v.Y-int64(dy)
	for i := range 4 {
		state := v.at(i%2-dx, i/2-dy)
		if v.beyondWalls(i%2-dx, i/2-dy) {
			state = wall
		}
		b.cells, b.walls = b.cells|state&1<<i, b.walls|state/wall<<i
	}
	return b
}
