package format

import (
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// Under a rule of many states, and under any table, no square is drawn: all are listed
// by their quarters, down to those of level 1, whose quarters are states.

func listsStates(r rule.Rule) bool { return r.States() > 2 || compiled.OnPlane(r).Family == spec.Table }

// joinStates is join for such a file. The value of a square below the leaves is the
// index of its quarters' values.
func (t *treeReader) joinStates(level int, q [4]uint64) uint64 {
	if level < quadtree.LeafLevel {
		t.quarters = append(t.quarters, q)
		return uint64(len(t.quarters) - 1)
	}
	var leaves [8]quadtree.Leaf
	var draw func(q [4]uint64, level, x, y int)
	draw = func(q [4]uint64, level, x, y int) {
		for i, value := range q {
			x, y := x+i%2<<(level-1), y+i/2<<(level-1)
			if level > 1 && value != 0 {
				draw(t.quarters[value], level-1, x, y)
				continue
			}
			for plane := 0; value != 0; plane, value = plane+1, value>>1 {
				leaves[plane][y] |= uint32(value&1) << x
			}
		}
	}
	draw(q, level, 0, 0)
	var layers quadtree.Layers
	for plane := range layers {
		layers[plane] = t.store.AddLeaf(&leaves[plane])
	}
	return uint64(t.store.Stack(layers))
}

// drawnStates returns the value of the square of a level at the top left of a drawing.
func (t *treeReader) drawnStates(cells uint64, level int) uint64 {
	if level == 0 {
		return cells & 1
	}
	half := 1 << (level - 1)
	part := func(shift int) uint64 { return t.drawnStates(cells>>shift, level-1) }
	return t.joinStates(level, [4]uint64{part(0), part(half), part(8 * half), part(9 * half)})
}

// states lists the square of a level at (x, y) in a leaf's layers.
func (t *treeWriter) states(layers []*quadtree.Leaf, level, x, y int) int32 {
	var quarters [4]int32
	for i := range quarters {
		x, y := x+i%2<<(level-1), y+i/2<<(level-1)
		if level > 1 {
			quarters[i] = t.states(layers, level-1, x, y)
			continue
		}
		for plane, leaf := range layers {
			quarters[i] |= int32(leaf[y]>>x&1) << plane
		}
	}
	key := quarters
	if level == 1 { // states, which must not be taken for the numbers of squares
		key[0] = ^key[0]
	}
	if number, ok := t.halves[key]; ok || quarters == [4]int32{} {
		return number
	}
	remember(t.halves, key, t.node(level, quarters))
	return t.count
}
