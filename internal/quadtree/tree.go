package quadtree

import (
	"iter"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
)

// A Tree is a pattern held in a Store. Every tree has the same middle, so that
// trees can share squares: the top left cell of the root's south-east quarter is
// (0, 1), which is where macrocell files have it.
type Tree struct {
	Store *Store
	Root  ID
	Level int // of the root; at least BlockLevel
}

// square returns the cells that a root of the given level covers.
func square(level int) pattern.Rect {
	left := new(big.Int).Neg(power(level - 1))
	return pattern.Rect{X: left, Y: new(big.Int).Add(left, power(0)), Width: power(level), Height: power(level)}
}

func power(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// Bytes returns about how much memory the tree's store takes.
func (t Tree) Bytes() int64 { return t.Store.Bytes() }

// Expand returns the same pattern under a root of twice the side.
func (t Tree) Expand() Tree {
	s, q := t.Store, t.Store.Node(t.Root).Quad
	root := s.Join(Quad{s.Join(Quad{SE: q.NW}), s.Join(Quad{SW: q.NE}), s.Join(Quad{NE: q.SW}), s.Join(Quad{NW: q.SE})})
	return Tree{s, root, t.Level + 1}
}

// Trim returns the same pattern under the smallest root that holds it.
func (t Tree) Trim() Tree {
	for s := t.Store; t.Level > BlockLevel; t.Level-- {
		q := s.Node(t.Root).Quad
		nw, ne, sw, se := s.Node(q.NW), s.Node(q.NE), s.Node(q.SW), s.Node(q.SE)
		if nw.NW|nw.NE|nw.SW|ne.NW|ne.NE|ne.SE|sw.NW|sw.SW|sw.SE|se.NE|se.SW|se.SE != Empty {
			break
		}
		t.Root = s.Join(Quad{nw.SE, ne.SW, sw.NE, se.NW})
	}
	return t
}

// Tiles yields the live cells inside a window.
func (t Tree) Tiles(window pattern.Rect) iter.Seq[pattern.Tile] {
	return func(yield func(pattern.Tile) bool) {
		if window.Empty() {
			return
		}
		seen := window.Translate(new(big.Int).Neg(window.X), new(big.Int).Neg(window.Y))
		sees, clip := pattern.Clip(seen)
		w := walk{t.Store, sees, clip, nil, yield}
		t.overlapping(window.X, window.Y, limit.Window, 0, w.visit)
	}
}

// overlapping calls visit with at most four squares that together hold all of the tree in a
// view, until it returns false. The view is at most side units wide and high, a unit is a
// square of a level, and the first holds the cell (left, top). A square's place
// is given in units from there. The root must be at least a unit.
func (t Tree) overlapping(left, top *big.Int, side int64, unit int, visit func(id ID, level int, x, y int64) bool) {
	level := min(t.Level, max(unit+bits.Len64(uint64(side-1)), BlockLevel))
	span := int64(1) << (level - unit)
	// locate returns the first square along an axis that can be in view, and its place.
	locate := func(at, edge *big.Int) (index *big.Int, place int64, ok bool) {
		units := new(big.Int).Sub(at, edge)
		if units.Rsh(units, uint(unit)).Sign() < 0 {
			return new(big.Int), -units.Int64(), units.Cmp(big.NewInt(-side)) > 0
		}
		index, into := units.DivMod(units, big.NewInt(span), new(big.Int))
		return index, -into.Int64(), true
	}
	root := square(t.Level)
	column, x, okX := locate(left, root.X)
	row, y, okY := locate(top, root.Y)
	for i := int64(0); okX && okY && i < 4; i++ {
		id := t.at(new(big.Int).Add(column, big.NewInt(i%2)), new(big.Int).Add(row, big.NewInt(i/2)), level)
		if !visit(id, level, x+i%2*span, y+i/2*span) {
			return
		}
	}
}

// at returns the square of a level in a column and row, which count from the root's top left.
func (t Tree) at(column, row *big.Int, level int) ID {
	if max(column.BitLen(), row.BitLen()) > t.Level-level {
		return Empty
	}
	id := t.Root
	for bit := t.Level - level - 1; bit >= 0; bit-- {
		id = t.Store.Node(id).List()[2*row.Bit(bit)+column.Bit(bit)]
	}
	return id
}

// A walk visits the blocks that a window sees.
type walk struct {
	*Store
	sees   func(x, y, width, height int64) bool
	clip   func(pattern.Tile) (pattern.Tile, bool)
	planes []pattern.Plane
	yield  func(pattern.Tile) bool
}

// visit reports whether to go on.
func (w *walk) visit(id ID, level int, x, y int64) bool {
	if id == Empty || !w.sees(x, y, 1<<level, 1<<level) {
		return true
	}
	if level == BlockLevel {
		w.planes = w.ReadBlock(id, w.planes)
		tile, _ := w.clip(pattern.Tile{X: x, Y: y, Planes: w.planes})
		return w.yield(tile)
	}
	half, q := int64(1)<<(level-1), w.Node(id).Quad
	return w.visit(q.NW, level-1, x, y) && w.visit(q.NE, level-1, x+half, y) &&
		w.visit(q.SW, level-1, x, y+half) && w.visit(q.SE, level-1, x+half, y+half)
}

// ReadBlock returns the cells of a node of BlockLevel, reusing room.
func (s *Store) ReadBlock(id ID, room []pattern.Plane) []pattern.Plane {
	return s.ReadQuarters(s.Node(id).Quad, room)
}

// ReadQuarters is ReadBlock for a block that need not be in the store.
func (s *Store) ReadQuarters(block Quad, room []pattern.Plane) []pattern.Plane {
	planes := append(room[:0], pattern.Plane{})
	for i, quarter := range block.List() {
		layers, depth := s.Layers(quarter)
		for len(planes) < depth {
			planes = append(planes, pattern.Plane{})
		}
		for plane, layer := range layers[:depth] {
			rows := planes[plane][i/2*LeafSide:][:LeafSide]
			for y, row := range s.Leaf(layer) {
				rows[y] |= uint64(row) << (i % 2 * LeafSide)
			}
		}
	}
	return planes
}

// AddBlock returns the node of BlockLevel that has the cells of some planes.
func (s *Store) AddBlock(planes []pattern.Plane) ID {
	return s.Join(Quad{s.AddPart(planes, 0, 0), s.AddPart(planes, LeafSide, 0), s.AddPart(planes, 0, LeafSide), s.AddPart(planes, LeafSide, LeafSide)})
}

// AddPart returns the square of LeafLevel whose top left cell is (x, y) in some planes.
func (s *Store) AddPart(planes []pattern.Plane, x, y int) ID {
	var layers Layers
	for plane := range planes {
		var leaf Leaf
		for i, row := range planes[plane][y:][:LeafSide] {
			leaf[i] = uint32(row >> x)
		}
		layers[plane] = s.AddLeaf(&leaf)
	}
	return s.Stack(layers)
}
