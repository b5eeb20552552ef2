package hashlife

import (
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/quadtree"
)

// Under a rule that is dear to step, the leaves hold fewer cells; see kernel.Small. The tree
// that is stepped is then the pattern magnified, a level higher for each halving of a leaf.
// It lies in the same store as the plain tree, which is made from it when someone looks.

// A magnifier turns plain trees into magnified ones and back. It remembers the squares that
// it has turned, so that a change costs only what is new in it.
type magnifier struct {
	*kernel.Small
	store             *quadtree.Store
	magnified, plains map[id]id
}

func newMagnifier(small *kernel.Small, store *quadtree.Store) *magnifier {
	return &magnifier{small, store, map[id]id{}, map[id]id{}}
}

// forget must be called when the store's IDs have changed.
func (m *magnifier) forget() {
	m.magnified, m.plains = map[id]id{}, map[id]id{}
}

func (m *magnifier) bytes() int64 { return int64(len(m.plains)) * 40 }

func (m *magnifier) magnify(t quadtree.Tree) quadtree.Tree {
	return quadtree.Tree{Store: m.store, Root: m.up(t.Root, t.Level), Level: t.Level + m.Halvings}.Trim()
}

func (m *magnifier) reduce(t quadtree.Tree) quadtree.Tree {
	for t.Level < quadtree.BlockLevel+m.Halvings {
		t = t.Expand()
	}
	t.Level -= m.Halvings
	t.Root = m.down(t.Root, t.Level)
	return t
}

// up and down take the level of the plain square.
func (m *magnifier) up(plain id, level int) id {
	magnified, known := m.magnified[plain]
	switch {
	case known || plain == quadtree.Empty:
		return magnified
	case level == quadtree.LeafLevel:
		var planes [len(quadtree.Layers{})]*kernel.Leaf
		layers, depth := m.store.Layers(plain)
		for i, layer := range layers {
			planes[i] = m.store.Leaf(layer)
		}
		magnified = m.split(planes[:min(depth, m.Planes())], 0, 0, quadtree.LeafSide)
	default:
		q := m.store.Node(plain).Quad
		magnified = m.store.Join(quad{NW: m.up(q.NW, level-1), NE: m.up(q.NE, level-1), SW: m.up(q.SW, level-1), SE: m.up(q.SE, level-1)})
	}
	m.magnified[plain], m.plains[magnified] = magnified, plain
	return magnified
}

func (m *magnifier) split(planes []*kernel.Leaf, x, y, side int) id {
	if side == quadtree.LeafSide>>m.Halvings {
		leaf := m.Read(planes, x, y)
		return m.store.AddLeaf(&leaf)
	}
	side /= 2
	return m.store.Join(quad{
		NW: m.split(planes, x, y, side), NE: m.split(planes, x+side, y, side),
		SW: m.split(planes, x, y+side, side), SE: m.split(planes, x+side, y+side, side),
	})
}

func (m *magnifier) down(magnified id, level int) id {
	plain, known := m.plains[magnified]
	switch {
	case known || magnified == quadtree.Empty:
		return plain
	case level == quadtree.LeafLevel:
		var layers quadtree.Layers
		var planes [len(layers)]kernel.Leaf
		m.merge(planes[:m.Planes()], 0, 0, quadtree.LeafSide, magnified)
		for i := range m.Planes() {
			layers[i] = m.store.AddLeaf(&planes[i])
		}
		plain = m.store.Stack(layers)
	default:
		q := m.store.Node(magnified).Quad
		plain = m.store.Join(quad{NW: m.down(q.NW, level-1), NE: m.down(q.NE, level-1), SW: m.down(q.SW, level-1), SE: m.down(q.SE, level-1)})
	}
	m.magnified[plain], m.plains[magnified] = magnified, plain
	return plain
}

func (m *magnifier) merge(planes []kernel.Leaf, x, y, side int, square id) {
	switch {
	case square == quadtree.Empty:
	case side == quadtree.LeafSide>>m.Halvings:
		m.Draw(planes, x, y, m.store.Leaf(square))
	default:
		for i, quarter := range m.store.Node(square).List() {
			m.merge(planes, x+i%2*side/2, y+i/2*side/2, side/2, quarter)
		}
	}
}

// stepSmallBlocks is stepBlocks for a magnified tree, whose generations are magnified too.
func (s *stepper) stepSmallBlocks(blocks []quad, middles []id, generations int) {
	s.store.FetchQuarters(blocks, quadtree.BlockLevel)
	s.leaves, s.blocks = quadtree.Sized(s.leaves, len(blocks)), quadtree.Sized(s.blocks, len(blocks))
	for i, q := range blocks {
		s.blocks[i] = kernel.Quarters{s.store.Leaf(q.NW), s.store.Leaf(q.NE), s.store.Leaf(q.SW), s.store.Leaf(q.SE)}
	}
	s.small.Step(s.leaves, s.blocks, s.phase, generations>>s.small.Halvings)
	s.store.AddLeaves(s.leaves, middles)
}
