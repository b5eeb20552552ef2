package bridge

import (
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type explanation struct {
	Alive      bool           `json:"alive"`
	Neighbours int            `json:"neighbours"`
	Cause      universe.Cause `json:"cause"`
	State      uint8          `json:"state"`
	Next       uint8          `json:"next"`
	Around     preview        `json:"around"` // the cells within reach, with this one in the middle
}

func (b *Bridge) explain(r request) (any, error) {
	x, y := r.X.value(), r.Y.value()
	fate, err := b.dish.Explain(x, y)
	if err != nil {
		return nil, err
	}
	state, next := b.states(x, y)
	return explanation{fate.Alive, fate.Neighbours, fate.Cause, state, next, around(b.dish.Rule(), x.Bit(0) == y.Bit(0))}, nil
}

// states returns a cell's state now and in the next generation.
func (b *Bridge) states(x, y *big.Int) (now, next uint8) {
	d, view := b.dish, rule.NewNeighbourhood(b.dish.Rule())
	view.X, view.Y, view.Generation, view.Board = x.Int64(), y.Int64(), d.Generation().Uint64(), d.Board()
	reach := int64(d.Rule().Reach())
	near := pattern.Crop(d.Universe, pattern.NewRect(0, 0, 1, 1).Translate(x, y).Grow(reach))
	for i := range view.Cells {
		column, row := int64(i%view.Stride), int64(i/view.Stride)
		atX, atY := view.X+column-reach, view.Y+row-reach
		if cellX, cellY, ok := d.Board().Locate(atX, atY); cellX == atX && cellY == atY {
			view.Cells[i] = near.At(column, row)
		} else if ok {
			view.Cells[i] = pattern.At(d.Universe, big.NewInt(cellX), big.NewInt(cellY))
		}
	}
	return view.At(0, 0), d.Rule().Next(view)
}

func around(r rule.Rule, even bool) preview {
	traits, reach := rule.TraitsOf(r), int64(r.Reach())
	if traits.Grid == rule.Triangular {
		reach = 2
	}
	shown := preview{Width: 2*reach + 1, Height: 2*reach + 1}
	for dy := -reach; dy <= reach; dy++ {
		left, right := -reach, reach
		switch {
		case traits.Rows && dy != -1, traits.Grid == rule.Triangular && max(dy, -dy) > 1:
			continue
		case traits.Grid == rule.Hexagonal:
			left, right = left+max(dy, 0), right+min(dy, 0)
		case traits.Grid == rule.Triangular && dy != 0 && even == (dy > 0):
			left, right = -1, 1
		}
		shown.Runs = append(shown.Runs, reach+left, reach+dy, right-left+1, 1)
	}
	return shown
}
