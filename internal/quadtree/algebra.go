package quadtree

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// The algebra of package pattern, for trees. Each operation works once on each different
// square that it changes. These take operands of any kind, and copy them to a new store.

// Combine is pattern.Combine.
func (Tree) Combine(a, b pattern.Pattern, op pattern.Op) (pattern.Pattern, error) {
	first, err := NewStore(math.MaxInt64).Add(a)
	if err != nil {
		return nil, err
	}
	return first.With(b, op)
}

// Within is pattern.Within, for a window within the pattern's bounds.
func (Tree) Within(p pattern.Pattern, window pattern.Rect) pattern.Pattern {
	inner, dx, dy := behind(p)
	window = window.Translate(new(big.Int).Neg(dx), new(big.Int).Neg(dy))
	if window.Width.BitLen()+window.Height.BitLen() <= 24 { // so few cells are sooner read than the tree is copied
		return pattern.Translate(pattern.Crop(inner, window), new(big.Int).Add(window.X, dx), new(big.Int).Add(window.Y, dy))
	}
	t := NewStore(math.MaxInt64).copy(inner.(Tree))
	root := square(t.Level)
	left, top := new(big.Int).Sub(window.X, root.X), new(big.Int).Sub(window.Y, root.Y)
	right, bottom := new(big.Int).Add(left, window.Width), new(big.Int).Add(top, window.Height)
	for _, c := range []cut{{left, 1, true}, {right, 1, false}, {top, 2, true}, {bottom, 2, false}} {
		if c.at.BitLen() <= t.Level {
			t.Root = t.Store.cut(t.Root, t.Level, c, map[ID]ID{})
		}
	}
	return pattern.Translate(t.Trim(), dx, dy)
}

// Turn is pattern.Turn, on squares.
func (Tree) Turn(p pattern.Pattern, turn grid.Turn) (pattern.Pattern, error) {
	inner, dx, dy := behind(p)
	t := inner.(Tree)
	turner := turner{t.Store, NewStore(math.MaxInt64), turn, map[ID]ID{}}
	turned := Tree{turner.to, turner.square(t.Root, t.Level), t.Level}
	// That turned about the tree's middle, which is half a cell left of (0, 0) and half below.
	x, y := turn.Apply(-1, 1)
	rightX, rightY := turn.Apply(1, 0)
	downX, downY := turn.Apply(0, 1)
	move := func(half, right, down int64) *big.Int {
		n := new(big.Int).Mul(dx, big.NewInt(right))
		return n.Add(n, new(big.Int).Mul(dy, big.NewInt(down))).Add(n, big.NewInt(half/2))
	}
	return pattern.Translate(turned, move(x+1, rightX, downX), move(y-1, rightY, downY)), nil
}

// Equal is pattern.Equal.
func (Tree) Equal(a, b pattern.Pattern) bool {
	both := NewStore(math.MaxInt64)
	first, errA := both.Add(a)
	second, errB := both.Add(b)
	return errA == nil && errB == nil && first == second
}

// EachBlock returns a pattern in which a function has replaced the planes of each block that has cells.
func (Tree) EachBlock(p pattern.Pattern, change func([]pattern.Plane) []pattern.Plane) pattern.Pattern {
	inner, dx, dy := behind(p)
	t, to, known := inner.(Tree), NewStore(math.MaxInt64), map[ID]ID{Empty: Empty}
	var changed func(id ID, level int) ID
	changed = func(id ID, level int) ID {
		switch _, done := known[id]; {
		case done:
		case level == BlockLevel:
			known[id] = to.AddBlock(change(t.Store.ReadBlock(id, nil)))
		default:
			known[id] = to.joinEach(func(i int) ID { return changed(t.Store.Node(id).List()[i], level-1) })
		}
		return known[id]
	}
	return pattern.Translate(Tree{to, changed(t.Root, t.Level), t.Level}.Trim(), dx, dy)
}

// With returns the tree combined with another pattern, in its own store. All its squares and
// their futures stay, so the cost follows the other's size and the tree's depth.
func (t Tree) With(p pattern.Pattern, op pattern.Op) (Tree, error) {
	other, err := t.Store.Add(p)
	if err != nil {
		return t, err
	}
	for t.Level < other.Level {
		t = t.Expand()
	}
	for other.Level < t.Level {
		other = other.Expand()
	}
	t.Root = t.Store.combine(t.Root, other.Root, t.Level, op, map[[2]ID]ID{})
	return t.Trim(), t.Store.CheckRoom()
}

func (s *Store) combine(a, b ID, level int, op pattern.Op, known map[[2]ID]ID) ID {
	switch {
	case op == pattern.And && min(a, b) == Empty, op == pattern.Not && a == Empty, s.Full():
		return Empty
	case a == Empty || b == Empty:
		return cmp.Or(a, b)
	}
	id, done := known[[2]ID{a, b}]
	if done {
		return id
	}
	if level == BlockLevel {
		id = s.AddBlock(bitplane.Combine(s.ReadBlock(a, nil), s.ReadBlock(b, nil), op))
	} else {
		first, second := s.Node(a).List(), s.Node(b).List()
		id = s.joinEach(func(i int) ID { return s.combine(first[i], second[i], level-1, op, known) })
	}
	known[[2]ID{a, b}] = id
	return id
}

// joinEach returns the square whose quarters a function gives, in reading order.
func (s *Store) joinEach(quarter func(i int) ID) ID {
	return s.Join(Quad{quarter(0), quarter(1), quarter(2), quarter(3)})
}

// A cut is a line across a tree, so many cells from its left or its top.
type cut struct {
	at        *big.Int
	axis      int  // the bit of a quarter's number that says which side it is on: 1 for x, 2 for y
	keepAfter bool // whether the cells from the line on stay, or those before it
}

// cut takes a square that the line goes through.
func (s *Store) cut(id ID, level int, c cut, known map[ID]ID) ID {
	if result, done := known[id]; done || id == Empty {
		return result
	}
	if level == BlockLevel {
		var kept pattern.Plane
		at := new(big.Int).And(c.at, big.NewInt(pattern.TileSide-1)).Int64()
		for y := range kept {
			if c.axis == 1 {
				kept[y] = ^uint64(0) << at
			} else if int64(y) >= at {
				kept[y] = ^uint64(0)
			}
		}
		op := map[bool]pattern.Op{true: pattern.And, false: pattern.Not}[c.keepAfter]
		known[id] = s.AddBlock(bitplane.Combine(s.ReadBlock(id, nil), []pattern.Plane{kept}, op))
		return known[id]
	}
	quarters, lineIsLate := s.Node(id).List(), c.at.Bit(level-1) == 1
	result := s.joinEach(func(i int) ID {
		switch late := i&c.axis != 0; {
		case late == lineIsLate:
			return s.cut(quarters[i], level-1, c, known)
		case late == c.keepAfter:
			return quarters[i]
		}
		return Empty
	})
	known[id] = result
	return result
}

// A turner copies squares to another store, each turned about its own middle.
type turner struct {
	from, to *Store
	turn     grid.Turn
	known    map[ID]ID
}

// place returns where a part goes, in a square of so many parts a side.
func (t *turner) place(x, y, side int) (int, int) {
	across, down := t.turn.Apply(int64(2*x+1-side), int64(2*y+1-side))
	return (int(across) + side - 1) / 2, (int(down) + side - 1) / 2
}

func (t *turner) square(id ID, level int) ID {
	if result, done := t.known[id]; done || id == Empty {
		return result
	}
	if level == BlockLevel {
		planes := t.from.ReadBlock(id, nil)
		turned := make([]pattern.Plane, len(planes))
		for i := range planes {
			for y, row := range &planes[i] {
				for ; row != 0; row &= row - 1 {
					toX, toY := t.place(bits.TrailingZeros64(row), y, pattern.TileSide)
					turned[i][toY] |= 1 << toX
				}
			}
		}
		t.known[id] = t.to.AddBlock(turned)
		return t.known[id]
	}
	var quarters [4]ID
	for i, quarter := range t.from.Node(id).List() {
		x, y := t.place(i%2, i/2, 2)
		quarters[2*y+x] = t.square(quarter, level-1)
	}
	t.known[id] = t.to.joinEach(func(i int) ID { return quarters[i] })
	return t.known[id]
}

// moved returns the tree moved right and down, in its own store.
func (t Tree) moved(dx, dy *big.Int) (Tree, error) {
	for t.Level < max(dx.BitLen(), dy.BitLen())+1 && t.Level <= MaxLevel {
		t = t.Expand()
	}
	if t = t.Expand(); t.Level > MaxLevel {
		return t, message.New("the pattern is too far out to make a tree of")
	}
	// The new root lies within the next larger square, so far from its top left.
	m := mover{t.Store, new(big.Int).Sub(power(t.Level-1), dx), new(big.Int).Sub(power(t.Level-1), dy), map[Quad]ID{}}
	t.Root = m.square(t.Store.Node(t.Expand().Root).Quad, t.Level)
	return t.Trim(), nil
}

// A mover cuts a square out of four of its own level. The lowest bits of x and y say where.
type mover struct {
	*Store
	x, y  *big.Int
	known map[Quad]ID
}

func (m *mover) square(four Quad, level int) ID {
	if result, done := m.known[four]; done || four == (Quad{}) || m.Full() {
		return result
	}
	var result ID
	if level == BlockLevel {
		result = m.block(four)
	} else {
		sixteenth := func(x, y int) ID { return m.Node(four.List()[y/2*2+x/2]).List()[y%2*2+x%2] }
		result = m.joinEach(func(i int) ID {
			x, y := int(m.x.Bit(level-1))+i%2, int(m.y.Bit(level-1))+i/2
			return m.square(Quad{sixteenth(x, y), sixteenth(x+1, y), sixteenth(x, y+1), sixteenth(x+1, y+1)}, level-1)
		})
	}
	m.known[four] = result
	return result
}

func (m *mover) block(four Quad) ID {
	const side = pattern.TileSide
	low := func(n *big.Int) int { return int(new(big.Int).And(n, big.NewInt(side-1)).Int64()) }
	x, y := low(m.x), low(m.y)
	var result []pattern.Plane
	for i, block := range four.List() {
		for plane, rows := range m.ReadBlock(block, nil) {
			if plane == len(result) {
				result = append(result, pattern.Plane{})
			}
			for from, row := range rows {
				if to := i/2*side + from - y; 0 <= to && to < side {
					result[plane][to] |= [2]uint64{row >> x, row << (side - x)}[i%2]
				}
			}
		}
	}
	return m.AddBlock(result)
}
