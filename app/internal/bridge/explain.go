package bridge

import (
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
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
	return explanation{fate.Alive, fate.Neighbours, fate.Cause, fate.State, fate.NextState, around(b.dish.Rule(), x.Bit(0) == y.Bit(0))}, err
}

func around(r rule.Rule, even bool) preview {
	traits, reach := compiled.OnPlane(r), int64(r.Reach())
	if traits.Grid == grid.Triangular {
		reach = 2
	}
	shown := preview{Width: 2*reach + 1, Height: 2*reach + 1}
	for dy := -reach; dy <= reach; dy++ {
		left, right := -reach, reach
		switch {
		case traits.Rows != spec.NoRows && dy != -1, traits.Grid == grid.Triangular && max(dy, -dy) > 1:
			continue
		case traits.Grid == grid.Hexagonal:
			left, right = left+max(dy, 0), right+min(dy, 0)
		case traits.Grid == grid.Triangular && dy != 0 && even == (dy > 0):
			left, right = -1, 1
		}
		shown.Runs = append(shown.Runs, reach+left, reach+dy, right-left+1, 1)
	}
	return shown
}
