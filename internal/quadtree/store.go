// Package quadtree stores a pattern as a tree of squares, each held once however
// often it occurs. Macrocell files are read into such trees, and HashLife steps them.
package quadtree

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/petri-life/petri/internal/memory"
)

// A square of level n has a side of 2^n cells.
const (
	LeafLevel  = 5
	BlockLevel = LeafLevel + 1 // the lowest nodes, whose children are leaves
	MaxLevel   = 1 << 14       // far beyond any real pattern, and safe to recurse over
	LeafSide   = 1 << LeafLevel
)

// An ID names a square in a Store. Equal squares have equal IDs.
type ID uint32

const (
	// Empty is the dead square of every level.
	Empty ID = 0
	// Unknown is the future of a node that has not been stepped.
	Unknown = ^Empty
	// Mark is a bit that no ID has, and that HashLife may set in a future.
	Mark ID = 1 << 30

	leafBit ID = 1 << 31
)

// A Leaf is a square of cells, a number a row, the lowest bit on the left.
type Leaf = [LeafSide]uint32

// A Quad is the four quarters of a square.
type Quad struct{ NW, NE, SW, SE ID }

// List returns the quarters in reading order.
func (q Quad) List() [4]ID { return [4]ID{q.NW, q.NE, q.SW, q.SE} }

// A Node is a square above the leaves. It holds IDs, not pointers, so that Go's
// garbage collector never scans the arenas.
type Node struct {
	Quad
	Future ID // the middle half some generations on; HashLife's to fill in
}

// A Store holds squares. It is not safe for concurrent use unless nothing is added; see Share.
type Store struct {
	nodes  arena[Node]
	leaves arena[Leaf]
	// slots is an open-addressed table of every square: its hash in the high half
	// and its ID in the low. Most wrong slots are told by the hash alone, and
	// since slots are in order of hash, growing reads and writes straight through.
	slots   []uint64
	growAt  int   // the number of squares at which the table is too full
	limit   int64 // in bytes
	batch   batch
	threads int    // that it was last shared by
	share   *share // set while several threads add to this store
	stacked bool   // whether any square has had more than two states
}

const (
	nodeBytes = int64(unsafe.Sizeof(Node{}))
	leafBytes = int64(unsafe.Sizeof(Leaf{}))
	slotBytes = 8

	mostSquares = int(Mark) - 1<<24
)

// NewStore returns a store that counts as Full beyond limit bytes.
func NewStore(limit int64) *Store {
	s := &Store{limit: limit}
	s.nodes.add(Node{}) // Empty, whose future is Empty
	s.leaves.add(Leaf{})
	s.setSlots(1 << 8)
	return s
}

// Node returns the node with an ID. Only its Future may be changed.
func (s *Store) Node(id ID) *Node { return s.nodes.at(uint32(id)) }

// Leaf returns the two-state leaf with an ID, which must not be changed. See also Layers.
func (s *Store) Leaf(id ID) *Leaf { return s.leaves.at(uint32(id &^ leafBit)) }

// Bytes returns about how much memory the squares take.
func (s *Store) Bytes() int64 { return s.Load() + int64(len(s.slots)-s.count())*slotBytes }

// Load returns what Bytes would be if the table had no slot to spare.
func (s *Store) Load() int64 {
	return int64(s.nodes.count)*(nodeBytes+slotBytes) + int64(s.leaves.count)*(leafBytes+slotBytes)
}

// Leaves returns the number of different leaves.
func (s *Store) Leaves() int { return int(s.leaves.count) }

func (s *Store) count() int { return int(s.nodes.count) + int(s.leaves.count) }

// Full reports whether the store is over its limit. It goes on taking squares, so
// whoever adds them must ask every few thousand.
func (s *Store) Full() bool {
	if s.share != nil {
		return s.share.full()
	}
	return s.Bytes() > s.limit || s.count() > mostSquares
}

// Limit returns the bytes beyond which the store is full.
func (s *Store) Limit() int64 { return s.limit }

// SetLimit changes the limit.
func (s *Store) SetLimit(limit int64) { s.limit = limit }

// halves returns the northern and the southern quarters, a word each.
func (q *Quad) halves() (north, south uint64) {
	return uint64(q.NW) | uint64(q.NE)<<32, uint64(q.SW) | uint64(q.SE)<<32
}

// same is ==, in one branch.
func (q *Quad) same(other *Quad) bool {
	north, south := q.halves()
	otherNorth, otherSouth := other.halves()
	return (north^otherNorth)|(south^otherSouth) == 0
}

func (q *Quad) hash() uint32 {
	north, south := q.halves()
	high, low := bits.Mul64(north^0x9e3779b97f4a7c15, south^0xd6e8feb86659fd93)
	return uint32((high ^ low) * 0xbf58476d1ce4e5b9 >> 32)
}

// leafHash returns a hash of a leaf, which is 0 only if it is empty.
func leafHash(leaf *Leaf) uint32 {
	var sum, any uint64
	salt := uint64(0x9e3779b97f4a7c15)
	for y := 0; y < LeafSide; y += 4 {
		a, b := uint64(leaf[y])|uint64(leaf[y+1])<<32, uint64(leaf[y+2])|uint64(leaf[y+3])<<32
		high, low := bits.Mul64(a^salt, b^0xd6e8feb86659fd93)
		sum, any, salt = sum+(high^low), any|a|b, salt+0x632be59bd9b4e019
		sum = bits.RotateLeft64(sum, 7)
	}
	if any == 0 {
		return 0
	}
	return uint32(sum*0xbf58476d1ce4e5b9>>32) | 1
}

// home returns the first slot to try for a hash.
func (s *Store) home(hash uint32) int { return int(uint64(hash) * uint64(len(s.slots)) >> 32) }

// Join returns the square that has the given quarters.
func (s *Store) Join(q Quad) ID { return s.join(q, q.hash()) }

func (s *Store) join(q Quad, hash uint32) ID {
	if q.NW|q.NE|q.SW|q.SE == Empty {
		return Empty
	}
	for i := s.home(hash); ; i = s.after(i) {
		slot := atomic.LoadUint64(&s.slots[i])
		if slot == 0 {
			if id := ID(s.nodes.add(Node{q, Unknown})); s.fill(i, hash, id) {
				return id
			}
			s.nodes.count, slot = s.nodes.count-1, atomic.LoadUint64(&s.slots[i])
		}
		if id := ID(slot); uint32(slot>>32) == hash && id&leafBit == 0 && s.Node(id).same(&q) {
			return id
		}
	}
}

// AddLeaf returns the square that has the given cells.
func (s *Store) AddLeaf(leaf *Leaf) ID {
	return s.addLeaf(leaf, leafHash(leaf))
}

func (s *Store) addLeaf(leaf *Leaf, hash uint32) ID {
	if hash == 0 {
		return Empty
	}
	for i := s.home(hash); ; i = s.after(i) {
		slot := atomic.LoadUint64(&s.slots[i])
		if slot == 0 {
			if id := ID(s.leaves.add(*leaf)) | leafBit; s.fill(i, hash, id) {
				return id
			}
			s.leaves.count, slot = s.leaves.count-1, atomic.LoadUint64(&s.slots[i])
		}
		if id := ID(slot); uint32(slot>>32) == hash && id&leafBit != 0 && *s.Leaf(id) == *leaf {
			return id
		}
	}
}

func (s *Store) after(slot int) int {
	if slot+1 == len(s.slots) {
		return 0
	}
	return slot + 1
}

// fill reports whether it could, which it cannot if another fork has just filled the slot.
func (s *Store) fill(slot int, hash uint32, id ID) bool {
	if s.share != nil {
		return atomic.CompareAndSwapUint64(&s.slots[slot], 0, uint64(hash)<<32|uint64(id))
	}
	s.slots[slot] = uint64(hash)<<32 | uint64(id)
	if s.count() > s.growAt {
		s.grow()
	}
	return true
}

func (s *Store) setSlots(n int) {
	s.slots, s.growAt = memory.Slice[uint64](n), n/8*5
}

// grow doubles the table, twice if it is small, or near the limit adds as much as there is room to use.
func (s *Store) grow() {
	old := s.slots
	room := float64(s.limit) / float64(s.Bytes())
	size := int(float64(len(old)) * min(max(room, 1.125), 2))
	if len(old) <= 1<<16 && room > 16 {
		size *= 2
	}
	if crowded := len(old) / 8 * 7; room < 1.125 && s.growAt < crowded {
		s.growAt = crowded // the store is likely to be full first
		return
	}
	if s.Bytes()+int64(size)*slotBytes > s.limit {
		// Both tables do not fit at once, so the new one is filled from the squares, which is slower.
		s.slots = nil
		memory.Discard(old)
		s.setSlots(size)
		s.index()
		return
	}
	s.setSlots(size)
	memory.Touch(s.slots, s.threads)
	const piece = 1 << 20
	for from := 0; from < len(old); from += piece {
		slots := old[from:min(from+piece, len(old))]
		for _, slot := range slots {
			if slot != 0 {
				s.place(slot)
			}
		}
		memory.Discard(slots)
	}
}

// index enters every square in an empty table.
func (s *Store) index() {
	const piece = 64 // slots that are asked for together, so that the waits for memory overlap
	var hashes []uint32
	var ids []ID
	flush := func() {
		s.fetchSlots(hashes)
		for i, hash := range hashes {
			s.place(uint64(hash)<<32 | uint64(ids[i]))
		}
		hashes, ids = hashes[:0], ids[:0]
	}
	enter := func(hash uint32, id ID) {
		if hashes, ids = append(hashes, hash), append(ids, id); len(ids) == piece {
			flush()
		}
	}
	for i := range s.leaves.count {
		if hash := leafHash(s.leaves.at(i)); hash != 0 {
			enter(hash, ID(i)|leafBit)
		}
	}
	for i := range s.nodes.count {
		if q := &s.nodes.at(i).Quad; *q != (Quad{}) {
			enter(q.hash(), ID(i))
		}
	}
	flush()
}

func (s *Store) place(slot uint64) {
	i := s.home(uint32(slot >> 32))
	for s.slots[i] != 0 {
		i = s.after(i)
	}
	s.slots[i] = slot
}

// Discard hands the store's memory back at once. It must not be used again.
func (s *Store) Discard() {
	memory.Discard(s.slots)
	s.nodes.truncate(0)
	s.leaves.truncate(0)
}
