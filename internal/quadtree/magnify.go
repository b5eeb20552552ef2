package quadtree

import (
	"cmp"
	"math/big"

	"github.com/petri-life/petri/pattern"
)

// Magnify returns a tree that has a stamp for each live cell of a pattern. The stamp lies in the
// square of side 2^level at (0, 0), and that of the cell (x, y) goes to (x*2^level, y*2^level+1).
// The extra row keeps it a square of the tree, which is then stored only once.
func (s *Store) Magnify(p, stamp pattern.Pattern, level int) (Tree, error) {
	lower := func(p pattern.Pattern) pattern.Pattern { return pattern.Translate(p, new(big.Int), big.NewInt(1)) }
	plan, planErr := s.Add(lower(p))
	unit, err := s.Add(lower(stamp))
	if err = cmp.Or(planErr, err); err != nil {
		return Tree{}, err
	}
	for unit.Level <= level {
		unit = unit.Expand()
	}
	m := magnifier{s, s.Node(unit.Root).SE, map[ID]ID{Empty: Empty}}
	return Tree{s, m.square(plan.Root, plan.Level), plan.Level + level}.Trim(), s.CheckRoom()
}

type magnifier struct {
	*Store
	stamp ID
	known map[ID]ID
}

func (m *magnifier) square(id ID, level int) ID {
	switch _, done := m.known[id]; {
	case done || m.Full():
	case level == BlockLevel:
		m.known[id] = m.part(pattern.Tile{Planes: m.ReadBlock(id, nil)}, 0, 0, pattern.TileSide)
	default:
		m.known[id] = m.joinEach(func(i int) ID { return m.square(m.Node(id).List()[i], level-1) })
	}
	return m.known[id]
}

// part magnifies the square of a block whose top left is (x, y).
func (m *magnifier) part(block pattern.Tile, x, y, side int) ID {
	switch half := side / 2; {
	case side > 1:
		return m.joinEach(func(i int) ID { return m.part(block, x+i%2*half, y+i/2*half, half) })
	case block.Live(y)>>x&1 != 0:
		return m.stamp
	}
	return Empty
}
