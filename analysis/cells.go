package analysis

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
)

type point struct{ x, y int64 }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n int64) point { return point{p.x * n, p.y * n} }

// A box is the cells from min to max, both included.
type box struct{ min, max point }

func (b box) grow(margin int64) box {
	return box{b.min.minus(point{margin, margin}), b.max.plus(point{margin, margin})}
}

func (b box) union(c box) box {
	return box{point{min(b.min.x, c.min.x), min(b.min.y, c.min.y)}, point{max(b.max.x, c.max.x), max(b.max.y, c.max.y)}}
}

func (b box) moved(by point) box { return box{b.min.plus(by), b.max.plus(by)} }

func (b box) overlaps(c box) bool {
	return b.min.x <= c.max.x && c.min.x <= b.max.x && b.min.y <= c.max.y && c.min.y <= b.max.y
}

// boxOf takes a rectangle that is not empty, and near enough.
func boxOf(r pattern.Rect) box {
	x, y, width, height, _ := r.Int64()
	return box{point{x, y}, point{x + width - 1, y + height - 1}}
}

func (b box) rect() pattern.Rect {
	return pattern.NewRect(b.min.x, b.min.y, b.max.x-b.min.x+1, b.max.y-b.min.y+1)
}

// A cell is one that is not dead.
type cell struct {
	point
	state uint8
	beat  uint8 // its generation, modulo the period of the rule
}

func (c cell) moved(by point) cell { return cell{c.plus(by), c.state, c.beat} }

func readingOrder(a, b cell) int {
	if a.y != b.y {
		return cmp.Compare(a.y, b.y)
	}
	return cmp.Compare(a.x, b.x)
}

// cells lists live cells in reading order, which is the handiest form for taking
// a pattern apart.
type cells []cell

// appendCells lists those in a window, reusing the room of an empty list.
func appendCells(list cells, p pattern.Pattern, window pattern.Rect, beat uint8) cells {
	left, top, _, _, _ := window.Int64()
	for tile := range p.Tiles(window) {
		tile.X, tile.Y = left+tile.X, top+tile.Y
		list = appendTile(list, tile, beat)
	}
	return sorted(list)
}

func appendTile(list cells, tile pattern.Tile, beat uint8) cells {
	for y := range pattern.TileSide {
		for row := tile.Live(y); row != 0; row &= row - 1 {
			x := bits.TrailingZeros64(row)
			list = append(list, cell{point{tile.X + int64(x), tile.Y + int64(y)}, bitplane.At(tile.Planes, x, y), beat})
		}
	}
	return list
}

func sorted(c cells) cells {
	slices.SortFunc(c, readingOrder)
	return c
}

func (c cells) bitmap() *pattern.Bitmap {
	var b pattern.Bitmap
	for _, p := range c {
		b.Set(p.x, p.y, p.state)
	}
	return &b
}

func (c cells) bounds() box {
	b := box{point{math.MaxInt64, math.MaxInt64}, point{math.MinInt64, math.MinInt64}}
	for _, p := range c {
		b = b.union(box{p.point, p.point})
	}
	return b
}

func (c cells) moved(by point) cells {
	moved := make(cells, len(c))
	for i, p := range c {
		moved[i] = p.moved(by)
	}
	return moved
}

func (c cells) turned(t grid.Turn) cells {
	turned := slices.Clone(c)
	for i := range turned {
		turned[i].x, turned[i].y = t.Apply(turned[i].x, turned[i].y)
	}
	return turned
}

// shiftTo returns how far c must be moved to become d, if that can be done.
func (c cells) shiftTo(d cells) (shift point, ok bool) {
	if len(c) != len(d) || len(c) == 0 {
		return point{}, len(c) == len(d)
	}
	shift = d[0].minus(c[0].point)
	return shift, slices.EqualFunc(c, d, func(p, q cell) bool { return p.moved(shift) == q })
}

// key is the same for cells that are the same once they are moved.
func (c cells) key(room []byte, by point) []byte {
	key := append(room, c[0].beat)
	for _, p := range c {
		key = append(binary.AppendVarint(binary.AppendVarint(key, p.x+by.x), p.y+by.y), p.state)
	}
	return key
}

// differences returns the cells that are in just one of c and d, and those of d that have changed.
func (c cells) differences(d cells) (differ cells) {
	for len(c) > 0 && len(d) > 0 {
		switch order := readingOrder(c[0], d[0]); {
		case order < 0:
			differ, c = append(differ, c[0]), c[1:]
		case order > 0:
			differ, d = append(differ, d[0]), d[1:]
		case c[0] != d[0]:
			differ, c, d = append(differ, d[0]), c[1:], d[1:]
		default:
			c, d = c[1:], d[1:]
		}
	}
	return append(append(differ, c...), d...)
}

// has reports whether a cell is among c, in the same state.
func (c cells) has(p cell) bool {
	i, found := slices.BinarySearchFunc(c, p, readingOrder)
	return found && c[i] == p
}

// stateAt returns 0 for a place that is not among c.
func (c cells) stateAt(p point) uint8 {
	if i, found := slices.BinarySearchFunc(c, cell{point: p}, readingOrder); found {
		return c[i].state
	}
	return 0
}

// withoutBeat returns cells that can be compared with those of any generation.
func (c cells) withoutBeat() cells {
	plain := slices.Clone(c)
	for i := range plain {
		plain[i].beat = 0
	}
	return plain
}

// eachNearPair visits the numbers of any two cells that are at most reach rows and columns apart.
func (c cells) eachNearPair(reach int64, visit func(i, j int)) {
	for above := range reach + 1 {
		first := 0 // that may be within reach in the row so far above; it only moves on
		for i, p := range c {
			y := p.y - above
			for c[first].y < y || c[first].y == y && c[first].x < p.x-reach {
				first++
			}
			for j := first; j < i && c[j].y == y && c[j].x <= p.x+reach; j++ {
				visit(i, j)
			}
		}
	}
}

// clusters groups the cells that are linked by steps of at most reach rows and columns.
func (c cells) clusters(reach int64) []cells {
	groups := newPartition(len(c))
	c.eachNearPair(reach, func(i, j int) { groups.join(i, j) })
	// The groups are cut from one list, and get their cells in order.
	sizes := make([]int, len(c))
	for i := range c {
		sizes[groups.leader(i)]++
	}
	var found []cells
	room := make(cells, len(c))
	for i, p := range c {
		leader := groups.leader(i)
		if size := sizes[i]; leader == i { // its entry now says which group it leads
			found, room, sizes[i] = append(found, room[:0:size]), room[size:], len(found)
		}
		found[sizes[leader]] = append(found[sizes[leader]], p)
	}
	return found
}

// A partition sorts numbered things into groups: each points toward its group's leader.
type partition []int

func newPartition(n int) partition {
	p := make(partition, n)
	for i := range p {
		p[i] = i
	}
	return p
}

func (p partition) leader(i int) int {
	for ; p[i] != i; i = p[i] {
		p[i] = p[p[i]]
	}
	return i
}

// join puts two things in one group, and reports whether they were in two.
func (p partition) join(i, j int) bool {
	i, j = p.leader(i), p.leader(j)
	p[max(i, j)] = min(i, j)
	return i != j
}

// collect returns the cells of each group of n things.
func (p partition) collect(n int, cellsOf func(i int) cells) (groups []cells) {
	number := make([]int, n)
	for i := range n {
		if p.leader(i) == i {
			number[i], groups = len(groups), append(groups, nil)
		}
		group := &groups[number[p.leader(i)]]
		*group = append(*group, cellsOf(i)...)
	}
	for _, group := range groups {
		sorted(group)
	}
	return groups
}
