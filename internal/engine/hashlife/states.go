package hashlife

import (
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
)

// Under a rule of more than two states, a block is stepped as planes of bits.

// stepped returns the cells of a block after some generations, until the next call.
func (s *stepper) stepped(store *quadtree.Store, block quad, generations int) []pattern.Plane {
	s.planes = store.ReadQuarters(block, s.planes)
	for len(s.planes) < s.kernel.Planes() {
		s.planes = append(s.planes, pattern.Plane{})
	}
	if generations > 0 {
		s.kernel.Block(s.planes, s.phase, generations)
	}
	return s.planes
}

func (s *stepper) stepAnyBlocks(blocks []quad, middles []id, generations int) {
	for i, block := range blocks {
		middles[i] = s.store.AddPart(s.stepped(s.store, block, generations), kernel.LeafMargin, kernel.LeafMargin)
	}
}

// middle returns the cells of the middle of one of the pattern's blocks, some generations on.
func (e *Engine) middle(block id, generations int) (layers [8]quadtree.Leaf) {
	store := e.tree.Store
	q := store.Node(block).Quad
	if e.kernel.Planes() == 1 {
		e.kernel.Leaf(&layers[0], store.Leaf(q.NW), store.Leaf(q.NE), store.Leaf(q.SW), store.Leaf(q.SE), e.phase, generations)
		return layers
	}
	for i, plane := range e.stepped(store, q, generations) {
		for y := range layers[i] {
			layers[i][y] = uint32(plane[kernel.LeafMargin+y] >> kernel.LeafMargin)
		}
	}
	return layers
}
