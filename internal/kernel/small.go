package kernel

import (
	"encoding/binary"
	"unsafe"

	"github.com/petri-life/petri/internal/spec"
)

// The dearer a rule is to step, the more it pays to remember small squares. So for such rules
// a Leaf holds fewer cells: 16x16 in up to four planes, or 4x4 in a byte each.

type (
	planeLeaf = [4][LeafSide / 2]uint16
	byteLeaf  = [LeafSide / 8][LeafSide / 8]uint8
)

func asPlanes(l *Leaf) *planeLeaf { return (*planeLeaf)(unsafe.Pointer(l)) }
func asBytes(l *Leaf) *byteLeaf   { return (*byteLeaf)(unsafe.Pointer(l)) }

// Quarters are the four leaves of a block, in reading order.
type Quarters = [4]*Leaf

// A Small steps blocks of small leaves. It is not safe for concurrent use.
type Small struct {
	*Kernel
	// Halvings is how often the side of a leaf is halved: 1 for planes, and 3 for bytes.
	Halvings int
	planes   [len(planeLeaf{})]block
	bytes    [2][byteBlockSide * byteBlockSide]uint8
	memo     *memo
}

const byteBlockSide = LeafSide / 4

// Small returns nil if whole leaves suit the rule better.
func (k *Kernel) Small() *Small {
	const mostGates = 200 // beyond which looking up the cells that change is quicker
	if k.masks != nil {
		return nil
	}
	switch circuits := k.circuits(); {
	case memoSuits(k.rule) && (circuits == nil || k.rule.Family == spec.Table && len(circuits[0].Gates) > mostGates):
		return &Small{Kernel: k, Halvings: 3, memo: newMemo(k.rule)}
	case circuits != nil && k.planes <= len(planeLeaf{}):
		return &Small{Kernel: k, Halvings: 1}
	}
	return nil
}

// Read returns the small leaf whose top left cell is (x, y) in the planes of a whole one.
func (s *Small) Read(planes []*Leaf, x, y int) (leaf Leaf) {
	for plane, rows := range planes {
		for i, row := range rows[y:][:LeafSide>>s.Halvings] {
			if s.Halvings == 1 {
				asPlanes(&leaf)[plane][i] = uint16(row >> x)
			} else {
				states := asBytes(&leaf)[i][:]
				binary.LittleEndian.PutUint32(states, binary.LittleEndian.Uint32(states)|uint32(spread[uint8(row>>x)])<<plane)
			}
		}
	}
	return leaf
}

// Draw adds a small leaf at (x, y) to the planes of a whole one.
func (s *Small) Draw(planes []Leaf, x, y int, leaf *Leaf) {
	for plane := range planes {
		for i := range LeafSide >> s.Halvings {
			if s.Halvings == 1 {
				planes[plane][y+i] |= uint32(asPlanes(leaf)[plane][i]) << x
			} else {
				planes[plane][y+i] |= uint32(gathered(uint64(binary.LittleEndian.Uint32(asBytes(leaf)[i][:])), plane)) << x
			}
		}
	}
}

// Step stores the middles of blocks after at most half as many generations as a leaf is wide.
func (s *Small) Step(results []Leaf, blocks []Quarters, generation uint64, generations int) {
	clear(results)
	for i := 0; i < len(blocks); i++ {
		if s.Halvings > 1 {
			s.stepBytes(asBytes(&results[i]), &blocks[i], generations)
			continue
		}
		other := min(i+1, len(blocks)-1)
		s.stepPair(asPlanes(&results[i]), asPlanes(&results[other]), &blocks[i], &blocks[other], generation, generations)
		i++
	}
}

// stepPair steps two blocks side by side. Each spoils only what is spoilt in the other anyway.
func (s *Small) stepPair(leftResult, rightResult *planeLeaf, left, right *Quarters, generation uint64, generations int) {
	const side, margin = LeafSide / 2, LeafMargin / 2
	planes := s.planes[:s.Kernel.planes]
	for p := range planes {
		for half := range 2 {
			a, b := &asPlanes(left[2*half])[p], &asPlanes(left[2*half+1])[p]
			c, d := &asPlanes(right[2*half])[p], &asPlanes(right[2*half+1])[p]
			rows := (*[side]uint64)(planes[p][half*side:])
			for y := range rows {
				rows[y] = uint64(a[y]) | uint64(b[y])<<side | uint64(c[y])<<(2*side) | uint64(d[y])<<(3*side)
			}
		}
	}
	sound := span{margin - generations, margin + side + generations}
	s.stepPlanes(planes, sound, sound, generation, generations)
	for p := range planes {
		for y, row := range (*[side]uint64)(planes[p][sound.from:]) {
			leftResult[p][y], rightResult[p][y] = uint16(row>>margin), uint16(row>>(2*side+margin))
		}
	}
}

// stepBytes moves the cells up and left by one in each generation, as their spoilt edge goes.
func (s *Small) stepBytes(result *byteLeaf, block *Quarters, generations int) {
	const side, half = byteBlockSide, byteBlockSide / 2
	cells, next := &s.bytes[0], &s.bytes[1]
	for i, leaf := range block {
		for y, row := range asBytes(leaf) {
			*(*[half]uint8)(cells[(i/2*half+y)*side+i%2*half:]) = row
		}
	}
	first := (half/2 - generations) * (side + 1)
	for g := generations - 1; g >= 0; g-- {
		s.memo.step(next[first:], side, cells[first:], side, half/2+g, half/2+g)
		cells, next = next, cells
	}
	for y := range result {
		result[y] = [half]uint8(cells[first+y*side:])
	}
}
