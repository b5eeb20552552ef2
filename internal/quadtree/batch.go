package quadtree

import (
	"slices"
	"unsafe"

	"github.com/petri-life/petri/internal/memory"
)

// Looking a square up waits for memory twice: for its slot, and then for the square
// that the slot names. A batch asks for all of its slots at once, and then for all
// of its squares, so that it waits about as long as one lookup would.

// A batch is the room that this takes.
type batch struct {
	hashes    []uint32
	addresses []uintptr
}

// Sized returns a slice of length n that starts with as much of s as fits.
func Sized[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s)))[:n] }

// ends returns the addresses of the first and last byte of a value, which may lie
// in two cache lines.
func ends[T any](value *T) [2]uintptr {
	first := uintptr(unsafe.Pointer(value))
	return [2]uintptr{first, first + unsafe.Sizeof(*value) - 1}
}

// pairs returns room for n pairs of addresses, which prefetch then asks for.
func (b *batch) pairs(n int) [][2]uintptr {
	b.addresses = Sized(b.addresses, 2*n)
	return unsafe.Slice((*[2]uintptr)(unsafe.Pointer(unsafe.SliceData(b.addresses))), n)
}

func (b *batch) prefetch() { memory.Prefetch(b.addresses) }

// JoinAll stores in ids the square that has each four quarters.
func (s *Store) JoinAll(quads []Quad, ids []ID) {
	s.batch.hashes = Sized(s.batch.hashes, len(quads))
	hashes, ids := s.batch.hashes[:len(quads)], ids[:len(quads)]
	for i := range quads {
		hashes[i] = quads[i].hash()
	}
	s.guess(hashes, 0, ids)
	s.Fetch(ids)
	for i := range quads {
		if !s.Node(ids[i]).same(&quads[i]) {
			ids[i] = s.join(quads[i], hashes[i])
		}
	}
}

// AddLeaves stores in ids the square that has the cells of each leaf.
func (s *Store) AddLeaves(leaves []Leaf, ids []ID) {
	s.batch.hashes = Sized(s.batch.hashes, len(leaves))
	hashes, ids := s.batch.hashes[:len(leaves)], ids[:len(leaves)]
	for i := range leaves {
		hashes[i] = leafHash(&leaves[i])
	}
	s.guess(hashes, leafBit, ids)
	s.fetchLeaves(ids)
	for i := range leaves {
		ids[i] = s.addLeaf(&leaves[i], hashes[i])
	}
}

// guess finds for each hash a square of a kind that has it, or Empty. It looks at a
// fixed few slots, which is nearly always enough and leaves no branch to mispredict.
func (s *Store) guess(hashes []uint32, kind ID, ids []ID) {
	const usualSearch = 4
	slots, pairs := s.slots, s.batch.pairs(len(hashes))
	table := uintptr(unsafe.Pointer(unsafe.SliceData(slots)))
	for i, hash := range hashes {
		first := table + uintptr(s.home(hash))*slotBytes
		pairs[i] = [2]uintptr{first, first + (usualSearch-1)*slotBytes}
	}
	s.batch.prefetch()
	for n, hash := range hashes {
		want := uint64(hash)<<1 | uint64(kind>>31)
		var found uint64
		for _, slot := range (*[usualSearch]uint64)(slots[min(s.home(hash), len(slots)-usualSearch):]) {
			if slot>>31 == want {
				found = slot
			}
		}
		ids[n] = ID(found)
	}
}

// Fetch brings nodes near.
func (s *Store) Fetch(nodes []ID) {
	pairs := s.batch.pairs(len(nodes))
	for i, id := range nodes {
		pairs[i] = ends(s.Node(id))
	}
	s.batch.prefetch()
}

func (s *Store) fetchLeaves(leaves []ID) {
	pairs := s.batch.pairs(len(leaves))
	for i, id := range leaves {
		pairs[i] = ends(s.Leaf(id))
	}
	s.batch.prefetch()
}

// FetchQuarters brings near the quarters of squares of a level.
func (s *Store) FetchQuarters(squares []Quad, level int) {
	quarters := unsafe.Slice((*ID)(unsafe.Pointer(unsafe.SliceData(squares))), 4*len(squares))
	if level == BlockLevel {
		s.fetchLeaves(quarters)
	} else {
		s.Fetch(quarters)
	}
}
