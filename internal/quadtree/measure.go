package quadtree

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/pattern"
)

// A fold works out a value for a square from those of its quarters, once for each
// different square.
type fold[T any] struct {
	store *Store
	floor int // the level of the squares that base is asked about
	base  func(ID) T
	join  func(quarters [4]T) T
	known map[ID]T
}

func (f *fold[T]) of(id ID, level int) T {
	if level == f.floor || id == Empty {
		return f.base(id)
	}
	value, ok := f.known[id]
	if !ok {
		var quarters [4]T
		for i, quarter := range f.store.Node(id).List() {
			quarters[i] = f.of(quarter, level-1)
		}
		value = f.join(quarters)
		if f.known == nil {
			f.known = map[ID]T{}
		}
		f.known[id] = value
	}
	return value
}

func (s *Store) blockPopulation(id ID) (population uint64) {
	for _, quarter := range s.Node(id).List() {
		if quarter == Empty {
			continue
		}
		leaf := s.live(quarter)
		for y := 0; y < LeafSide; y += 2 {
			population += uint64(bits.OnesCount64(uint64(leaf[y]) | uint64(leaf[y+1])<<32))
		}
	}
	return population
}

// Population returns the number of live cells.
func (t Tree) Population() *big.Int {
	const wordLevel = 31 // the highest whose cells a word can count
	// Above that, the count of each square would be a long number to keep. So this goes down
	// with how often each square occurs, and keeps those numbers for one level only.
	occurrences, level := map[ID]*big.Int{t.Root: big.NewInt(1)}, t.Level
	for ; level > wordLevel; level-- {
		below := make(map[ID]*big.Int, len(occurrences))
		for id, n := range occurrences {
			for _, quarter := range t.Store.Node(id).List() {
				if sum := below[quarter]; sum != nil {
					sum.Add(sum, n)
				} else if quarter != Empty {
					below[quarter] = new(big.Int).Set(n)
				}
			}
		}
		occurrences = below
	}
	cells := fold[uint64]{store: t.Store, floor: BlockLevel, base: t.Store.blockPopulation,
		join: func(q [4]uint64) uint64 { return q[0] + q[1] + q[2] + q[3] }}
	total := new(big.Int)
	for id, n := range occurrences {
		total.Add(total, n.Mul(n, new(big.Int).SetUint64(cells.of(id, level))))
	}
	return total
}

// HighestState returns the highest state of any cell.
func (t Tree) HighestState() uint8 {
	if !t.Store.stacked {
		return uint8(min(t.Root, 1))
	}
	var planes []pattern.Plane
	f := fold[uint8]{store: t.Store, floor: BlockLevel,
		base: func(id ID) uint8 {
			planes = t.Store.ReadBlock(id, planes)
			return bitplane.HighestState(planes)
		},
		join: func(q [4]uint8) uint8 { return slices.Max(q[:]) }}
	return f.of(t.Root, t.Level)
}

// Blocks returns about how many squares of BlockLevel in the pattern are not empty,
// and fills sample with some of them, evenly spread.
func (t Tree) Blocks(sample []ID) float64 {
	const most = 1e100
	f := fold[float64]{store: t.Store, floor: BlockLevel,
		base: func(id ID) float64 { return float64(min(id, 1)) },
		join: func(q [4]float64) float64 { return min(q[0]+q[1]+q[2]+q[3], most) }}
	total := f.of(t.Root, t.Level)
	for i := range sample {
		id, before := t.Root, total*(float64(i)+0.5)/float64(len(sample))
		for level := t.Level - 1; level >= BlockLevel; level-- {
			for _, id = range t.Store.Node(id).List() {
				if before < f.of(id, level) {
					break
				}
				before -= f.of(id, level)
			}
		}
		sample[i] = id
	}
	return total
}

// Hash returns a hash of a trimmed tree's cells that does not depend on its IDs.
// It is 0 for an empty one. mix folds a word into a hash.
func (t Tree) Hash(mix func(hash, word uint64) uint64) uint64 {
	all := func(hash uint64, words []uint64) uint64 {
		for _, word := range words {
			hash = mix(hash, word)
		}
		return hash
	}
	var planes []pattern.Plane
	f := fold[uint64]{store: t.Store, floor: BlockLevel,
		base: func(id ID) uint64 {
			if id == Empty {
				return 0
			}
			var hash uint64
			planes = t.Store.ReadBlock(id, planes)
			for i := range planes {
				hash = all(hash, planes[i][:])
			}
			return hash
		},
		join: func(q [4]uint64) uint64 { return all(1, q[:]) }}
	return f.of(t.Root, t.Level)
}

// An edge is a side of a square.
type edge struct {
	near, far [2]int               // the quarters along it, and the other two
	depth     func(leaf *Leaf) int // how far from it a leaf's first live cell is
}

// Bounds returns the smallest rectangle that holds every live cell.
func (t Tree) Bounds() pattern.Rect {
	if t.Root == Empty {
		return pattern.Rect{}
	}
	west, east, north, south := [2]int{0, 2}, [2]int{1, 3}, [2]int{0, 1}, [2]int{2, 3}
	left := t.margin(edge{west, east, func(l *Leaf) int { return bits.TrailingZeros32(liveColumns(l)) }})
	right := t.margin(edge{east, west, func(l *Leaf) int { return bits.LeadingZeros32(liveColumns(l)) }})
	top := t.margin(edge{north, south, func(l *Leaf) int { return bits.TrailingZeros32(liveRows(l)) }})
	bottom := t.margin(edge{south, north, func(l *Leaf) int { return bits.LeadingZeros32(liveRows(l)) }})
	bounds := square(t.Level).Translate(left, top)
	bounds.Width = right.Sub(bounds.Width, right.Add(right, left))
	bounds.Height = bottom.Sub(bounds.Height, bottom.Add(bottom, top))
	return bounds
}

// margin returns the distance from an edge of the root to the first live cell. It
// goes down a level at a time with only the squares nearest to that edge.
func (t Tree) margin(e edge) *big.Int {
	margin, nearest := new(big.Int), []ID{t.Root}
	for level := t.Level; level > LeafLevel; level-- {
		below := t.Store.quarters(nearest, e.near)
		if len(below) == 0 {
			below = t.Store.quarters(nearest, e.far)
			margin.SetBit(margin, level-1, 1)
		}
		nearest = below
	}
	depth := LeafSide
	for _, id := range nearest {
		depth = min(depth, e.depth(t.Store.live(id)))
	}
	return margin.Add(margin, big.NewInt(int64(depth)))
}

// quarters returns the different live squares among two quarters of each node.
func (s *Store) quarters(nodes []ID, which [2]int) (found []ID) {
	for _, id := range nodes {
		for _, i := range which {
			if quarter := s.Node(id).List()[i]; quarter != Empty {
				found = append(found, quarter)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func liveColumns(leaf *Leaf) (columns uint32) {
	for _, row := range leaf {
		columns |= row
	}
	return columns
}

func liveRows(leaf *Leaf) (rows uint32) {
	for y, row := range leaf {
		rows |= min(row, 1) << y
	}
	return rows
}
