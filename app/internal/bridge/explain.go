package bridge

import (
	"encoding/binary"
	"image"
	"math/big"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

type explainRequest struct {
	cell
	View *view `json:"view,omitempty"` // in which to mark the neighbours
}

type explanation struct {
	Alive      bool   `json:"alive"`
	Neighbours int    `json:"neighbours"`
	Weighted   bool   `json:"weighted"`   // Neighbours is a sum of weights
	WithItself bool   `json:"withItself"` // which has the cell's own
	Cause      cause  `json:"cause"`
	State      uint8  `json:"state"`
	Next       uint8  `json:"next"`
	RuleInTurn string `json:"ruleInTurn,omitempty"` // of two that alternate
	Around     view   `json:"around"`               // the part of the view that has neighbours
}

// explain returns a cell's fate, and gives the weight of each dot of Around in four bytes, the lowest first.
func (c *call) explain(r explainRequest) (explanation, error) {
	fate, err := c.work.Explain(r.X.big(), r.Y.big())
	if err != nil {
		return explanation{}, err
	}
	rule := c.work.Flat().Compiled
	e := explanation{Alive: fate.Alive, Neighbours: fate.Neighbours, Cause: cause(fate.Cause), State: fate.State, Next: fate.NextState}
	e.RuleInTurn = workspace.RuleInTurn(rule, c.work.Generation())
	if e.Weighted, e.WithItself = rule.Weighted(); r.View == nil {
		return e, nil
	}
	if err := r.View.check(); err != nil {
		return explanation{}, err
	}
	var weights []byte
	e.Around, weights = weightsAround(rule, r.cell, *r.View)
	c.give(weights)
	return e, nil
}

// weightsAround returns the part of a view that has a cell's neighbours, and their weights. Those
// across a joined edge are where the board has them, and one that is met twice counts twice.
// A dot of many cells only says, by a 1, that it has a neighbour.
func weightsAround(r *compiled.Rule, at cell, v view) (view, []byte) {
	// Along an endless side only the cell's parity matters, so the places stay small.
	near := func(place, start number, side int64) (small, viewStart int64, fits bool) {
		if small = int64(place.big().Bit(0)); side != 0 {
			small = place.big().Int64()
		}
		from := new(big.Int).Sub(start.big(), place.big())
		return small, from.Int64() + small, from.BitLen() < 62
	}
	x, left, fitsX := near(at.X, v.X, r.Board.Width)
	y, top, fitsY := near(at.Y, v.Y, r.Board.Height)
	if !fitsX || !fitsY {
		return view{}, nil
	}
	neighbours := r.NeighboursAt(x, y)
	each := func(visit func(column, row, weight int)) {
		for _, n := range neighbours {
			x, y, onBoard := x+int64(n.Dx), y+int64(n.Dy), true
			if r.Board.Topology != rule.Plane {
				x, y, onBoard = r.Board.Locate(x, y)
			}
			if x, y = (x-left)>>v.Zoom, (y-top)>>v.Zoom; onBoard && x >= 0 && y >= 0 && x < int64(v.Width) && y < int64(v.Height) {
				visit(int(x), int(y), n.Weight)
			}
		}
	}
	box := image.Rectangle{Min: image.Pt(v.Width, v.Height)}
	each(func(column, row, _ int) {
		box.Min, box.Max = image.Pt(min(box.Min.X, column), min(box.Min.Y, row)), image.Pt(max(box.Max.X, column+1), max(box.Max.Y, row+1))
	})
	if box.Empty() {
		return view{}, nil
	}
	weights := make([]byte, 4*box.Dx()*box.Dy())
	each(func(column, row, weight int) {
		if dot := weights[4*((row-box.Min.Y)*box.Dx()+column-box.Min.X):]; v.Zoom > 0 {
			dot[0] = 1
		} else {
			binary.LittleEndian.PutUint32(dot, binary.LittleEndian.Uint32(dot)+uint32(weight))
		}
	})
	moved := func(start number, dots int) number {
		cells := new(big.Int).Lsh(big.NewInt(int64(dots)), uint(v.Zoom))
		return numberOf(cells.Add(cells, start.big()))
	}
	return view{cell{moved(v.X, box.Min.X), moved(v.Y, box.Min.Y)}, box.Dx(), box.Dy(), v.Zoom}, weights
}
