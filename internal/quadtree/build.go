package quadtree

import (
	"cmp"
	"math/big"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// Of returns the tree behind a pattern, if there is one. Its store must only be
// read, and if the pattern is a universe, only until that steps again.
func Of(p pattern.Pattern) (Tree, bool) {
	inner, dx, dy := behind(p)
	t, ok := inner.(Tree)
	return t, ok && dx.Sign() == 0 && dy.Sign() == 0
}

// Behind reports whether a pattern is a tree, moved or not.
func Behind(p pattern.Pattern) bool {
	inner, _, _ := behind(p)
	_, ok := inner.(Tree)
	return ok
}

// Patterns that only stand for another.
type (
	wrapper   interface{ Unwrap() pattern.Pattern }
	movedView interface {
		Moved() (p pattern.Pattern, dx, dy *big.Int)
	}
)

// behind returns the pattern that another stands for, and how far that is moved.
func behind(p pattern.Pattern) (inner pattern.Pattern, dx, dy *big.Int) {
	dx, dy = new(big.Int), new(big.Int)
	for {
		switch view := p.(type) {
		case wrapper:
			p = view.Unwrap()
		case movedView:
			var x, y *big.Int
			p, x, y = view.Moved()
			dx.Add(dx, x)
			dy.Add(dy, y)
		default:
			return p, dx, dy
		}
	}
}

// Add copies a pattern into the store. A tree is never expanded to cells.
func (s *Store) Add(p pattern.Pattern) (Tree, error) {
	inner, dx, dy := behind(p)
	t, ok := inner.(Tree)
	if !ok {
		return s.build(p)
	}
	var err error
	if t = s.copy(t); dx.Sign() != 0 || dy.Sign() != 0 {
		t, err = t.moved(dx, dy)
	}
	return t, cmp.Or(s.CheckRoom(), err)
}

func (s *Store) copy(t Tree) Tree {
	if t.Store == s {
		return t
	}
	c := copier{t.Store, s, make([]ID, t.Store.nodes.count), make([]ID, t.Store.leaves.count)}
	s.stacked = s.stacked || t.Store.stacked
	return Tree{s, c.node(t.Root, t.Level), t.Level}.Trim()
}

// CheckRoom returns an error if the store is full.
func (s *Store) CheckRoom() error {
	if s.Full() {
		return &memory.LimitError{What: "the pattern", Limit: s.limit}
	}
	return nil
}

// A copier moves squares between stores, and remembers where each one went.
type copier struct {
	from, to      *Store
	nodes, leaves []ID
}

func (c *copier) node(id ID, level int) ID {
	if id == Empty || c.nodes[id] != Empty || c.to.Full() {
		return c.nodes[id]
	}
	q := c.from.Node(id).Quad
	if level == BlockLevel {
		q = Quad{c.leaf(q.NW), c.leaf(q.NE), c.leaf(q.SW), c.leaf(q.SE)}
	} else {
		q = Quad{c.node(q.NW, level-1), c.node(q.NE, level-1), c.node(q.SW, level-1), c.node(q.SE, level-1)}
	}
	c.nodes[id] = c.to.Join(q)
	return c.nodes[id]
}

func (c *copier) leaf(id ID) ID {
	if id&leafBit == 0 { // empty, or a stack
		return c.node(id, BlockLevel)
	}
	if id == stackTag {
		return id
	}
	known := &c.leaves[id&^leafBit]
	if *known == Empty {
		*known = c.to.AddLeaf(c.from.Leaf(id))
	}
	return *known
}

// A spot counts squares of one level from the first that the pattern touches.
type spot struct{ x, y int64 }

// build makes the blocks of a pattern, and joins them a level at a time.
func (s *Store) build(p pattern.Pattern) (Tree, error) {
	bounds := p.Bounds()
	if bounds.Empty() {
		return Tree{s, Empty, BlockLevel}, nil
	}
	level := max(BlockLevel, bounds.X.BitLen(), bounds.Y.BitLen())
	for !square(level).Contains(bounds) {
		level++
	}
	if level > MaxLevel || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 60 {
		return Tree{}, message.New("the pattern is too wide or too far out to make a tree of")
	}
	// The place of the pattern in the root, whose bits are the path down to it.
	x, y := new(big.Int).Sub(bounds.X, square(level).X), new(big.Int).Sub(bounds.Y, square(level).Y)
	intoBlock := func(n *big.Int) *big.Int { return new(big.Int).Neg(new(big.Int).Mod(n, power(BlockLevel))) }
	squares, err := s.addBlocks(p, bounds.Union(bounds.Translate(intoBlock(x), intoBlock(y))))
	for l := BlockLevel; l < level && err == nil; l++ {
		squares = s.joinLevel(squares, spot{int64(x.Bit(l)), int64(y.Bit(l))})
		err = s.CheckRoom()
	}
	return Tree{s, squares[spot{}], level}, err
}

// addBlocks adds the cells of a window whose corner is that of a block.
func (s *Store) addBlocks(p pattern.Pattern, window pattern.Rect) (map[spot]ID, error) {
	var aligned pattern.Bitmap
	for tile := range p.Tiles(window) {
		if aligned.Draw(tile); aligned.Bytes() > s.limit/2 {
			return nil, &memory.LimitError{What: "the pattern", Limit: s.limit}
		}
	}
	blocks := map[spot]ID{}
	for tile := range aligned.Tiles(pattern.NewRect(0, 0, limit.Window, limit.Window)) {
		blocks[spot{tile.X >> BlockLevel, tile.Y >> BlockLevel}] = s.AddBlock(tile.Planes)
	}
	return blocks, s.CheckRoom()
}

// joinLevel returns the parents of squares, of which spot (0, 0) is the given quarter.
func (s *Store) joinLevel(squares map[spot]ID, first spot) map[spot]ID {
	parents := make(map[spot]ID, len(squares)/2)
	for at := range squares {
		parent := spot{(at.x + first.x) >> 1, (at.y + first.y) >> 1}
		if _, done := parents[parent]; !done {
			x, y := 2*parent.x-first.x, 2*parent.y-first.y
			parents[parent] = s.Join(Quad{squares[spot{x, y}], squares[spot{x + 1, y}], squares[spot{x, y + 1}], squares[spot{x + 1, y + 1}]})
		}
	}
	return parents
}
