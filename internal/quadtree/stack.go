package quadtree

// A square of LeafLevel with states above 1 is a stack of leaves, one for each binary
// digit. A stack is stored as a node whose first three quarters are the lowest three
// layers, and whose last is the rest: a leaf, or another stack. So a two-state square is
// the same under any rule, and collecting garbage needs to know nothing of stacks.

// Layers are the leaves of a stack, lowest digit first.
type Layers = [8]ID

// Stack returns the square that has the given layers.
func (s *Store) Stack(layers Layers) ID { return s.stack(layers[:]) }

func (s *Store) stack(layers []ID) ID {
	var q [4]ID
	if copy(q[:], layers); len(layers) > len(q) {
		q[3] = s.stack(layers[3:])
	}
	if q[1]|q[2]|q[3] == Empty {
		return q[0]
	}
	s.stacked = true
	return s.Join(Quad{q[0], q[1], q[2], q[3]})
}

// Layers returns the leaves of a square of LeafLevel, and how many count.
func (s *Store) Layers(id ID) (layers Layers, depth int) {
	for ; id != Empty && id&leafBit == 0; depth += 3 {
		q := s.Node(id).List()
		copy(layers[depth:], q[:3])
		id = q[3]
	}
	if id != Empty {
		layers[depth] = id
	}
	for depth = len(layers); depth > 0 && layers[depth-1] == Empty; {
		depth--
	}
	return layers, depth
}

// live returns the cells of a square of LeafLevel that are not dead.
func (s *Store) live(id ID) *Leaf {
	if id&leafBit != 0 {
		return s.Leaf(id)
	}
	all := new(Leaf)
	layers, depth := s.Layers(id)
	for _, layer := range layers[:depth] {
		for y, row := range s.Leaf(layer) {
			all[y] |= row
		}
	}
	return all
}
