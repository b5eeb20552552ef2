package quadtree

import "math/bits"

// survivors is the set of an arena's values that a collection keeps.
type survivors struct {
	marks  []uint64
	before []uint32 // how many are marked in the words before each
}

func newSurvivors(count uint32) survivors {
	c := survivors{marks: make([]uint64, count/64+1)}
	c.mark(0)
	return c
}

func (c *survivors) has(i uint32) bool { return c.marks[i/64]>>(i%64)&1 != 0 }
func (c *survivors) mark(i uint32)     { c.marks[i/64] |= 1 << (i % 64) }

// number counts the marks, after which rank works.
func (c *survivors) number() (total uint32) {
	c.before = make([]uint32, len(c.marks))
	for i, word := range c.marks {
		c.before[i] = total
		total += uint32(bits.OnesCount64(word))
	}
	return total
}

// rank returns where a marked value ends up when the others are squeezed out.
func (c *survivors) rank(i uint32) uint32 {
	return c.before[i/64] + uint32(bits.OnesCount64(c.marks[i/64]&(1<<(i%64)-1)))
}

func (c *survivors) each(yield func(uint32) bool) {
	for i, word := range c.marks {
		for ; word != 0; word &= word - 1 {
			if !yield(uint32(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

type collector struct {
	*Store
	keptNodes, keptLeaves survivors
	withFutures           bool
}

// Collect frees every square that the roots do not lead to, and changes the roots
// to their new IDs. Other IDs become invalid. If withFutures is set, a node leads
// to its future as well as its quarters; if not, a future that goes is forgotten.
func (s *Store) Collect(roots []ID, withFutures bool) {
	c := &collector{s, newSurvivors(s.nodes.count), newSurvivors(s.leaves.count), withFutures}
	for _, root := range roots {
		c.keep(root)
	}
	nodes, leaves := c.keptNodes.number(), c.keptLeaves.number()
	for i := range c.keptLeaves.each {
		if id := ID(c.keptLeaves.rank(i)) | leafBit; i != 0 {
			*s.Leaf(id) = *s.leaves.at(i)
		}
	}
	for i := range c.keptNodes.each {
		if id, n := ID(c.keptNodes.rank(i)), s.nodes.at(i); i != 0 {
			q := Quad{c.moved(n.NW), c.moved(n.NE), c.moved(n.SW), c.moved(n.SE)}
			*s.Node(id) = Node{q, c.movedFuture(n.Future)}
		}
	}
	s.nodes.truncate(nodes)
	s.leaves.truncate(leaves)
	clear(s.slots)
	s.index()
	for i, root := range roots {
		roots[i] = c.moved(root)
	}
}

func (c *collector) survivorsOf(id ID) (*survivors, uint32) {
	if id&leafBit != 0 {
		return &c.keptLeaves, uint32(id &^ leafBit)
	}
	return &c.keptNodes, uint32(id)
}

func (c *collector) keep(id ID) {
	kept, i := c.survivorsOf(id)
	if kept.has(i) {
		return
	}
	kept.mark(i)
	if id&leafBit != 0 {
		return
	}
	n := c.Node(id)
	for _, quarter := range n.List() {
		c.keep(quarter)
	}
	if c.withFutures && n.Future != Unknown {
		c.keep(n.Future &^ Mark)
	}
}

func (c *collector) moved(id ID) ID {
	kept, i := c.survivorsOf(id)
	return ID(kept.rank(i)) | id&leafBit
}

func (c *collector) movedFuture(future ID) ID {
	if future == Unknown {
		return Unknown
	}
	if kept, i := c.survivorsOf(future &^ Mark); !kept.has(i) {
		return Unknown
	}
	return c.moved(future&^Mark) | future&Mark
}

// Forget forgets every future.
func (s *Store) Forget() {
	for id := ID(1); id < ID(s.nodes.count); id++ {
		s.Node(id).Future = Unknown
	}
}

// Marked returns the nodes whose futures carry the Mark.
func (s *Store) Marked() (ids []ID) {
	for id := range ID(s.nodes.count) {
		if future := s.Node(id).Future; future != Unknown && future&Mark != 0 {
			ids = append(ids, id)
		}
	}
	return ids
}
