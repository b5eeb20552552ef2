package quadtree

// A square of LeafLevel with states above 1 is a stack of leaves, one for each binary digit.
// So a two-state square is the same under any rule. A stack is stored as a node, which
// spares the collector from knowing of it:
//
//	NW, NE  the two lowest layers
//	SW      the rest: a leaf, or another stack
//	SE      stackTag
//
// No square has the tag as a quarter. So a stack never shares its ID, or its future, with
// a block, and by induction no ID stands for squares of two levels.

// stackTag names the empty leaf, for which every square has Empty instead.
const stackTag = leafBit

// Layers are the leaves of a stack, lowest digit first.
type Layers = [8]ID

// Stack returns the square that has the given layers.
func (s *Store) Stack(layers Layers) ID { return s.stack(layers[:]) }

func (s *Store) stack(layers []ID) ID {
	rest := Empty
	if len(layers) > 2 {
		rest = s.stack(layers[2:])
	}
	if layers[1]|rest == Empty {
		return layers[0]
	}
	s.stacked = true
	return s.Join(Quad{layers[0], layers[1], rest, stackTag})
}

// Layers returns the leaves of a square of LeafLevel, and how many count.
func (s *Store) Layers(id ID) (layers Layers, depth int) {
	for ; id != Empty && id&leafBit == 0; depth += 2 {
		stack := s.Node(id)
		layers[depth], layers[depth+1], id = stack.NW, stack.NE, stack.SW
	}
	if id != Empty {
		layers[depth] = id
		depth++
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
