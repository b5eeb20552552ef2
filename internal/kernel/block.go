package kernel

import (
	"math/bits"
	"unsafe"
)

// A block is 64 rows of 64 cells, the lowest bit on the left, and room for a
// vector to overshoot. Each generation spoils one more cell along every edge.
type block = [64 + VectorWords]uint64

// A blockRoom holds a block on the stack, where Go aligns only to a word.
type blockRoom [len(block{}) + VectorWords]uint64

func (r *blockRoom) aligned() *block {
	return (*block)(r[-uintptr(unsafe.Pointer(r))/8%VectorWords:])
}

// step advances count rows of a block from the row first, a multiple of 4. The bits
// of live say which rows have cells. Row y ends up at index y-generations.
func (k *Kernel) step(b *block, first, count int, live, generation uint64, generations int) {
	live = live >> first &^ (^uint64(0) << count)
	if live == 0 {
		return
	}
	from, to := bits.TrailingZeros64(live), bits.Len64(live)
	if k.masks == nil {
		k.stepPlanes(unsafe.Slice(b, 1), span{first, first + count}, span{first + from, first + to}, generation, generations)
		return
	}
	if k.target != Go {
		k.stripVectors(&b[first], count, from, to, generations)
		return
	}
	for g := 1; g <= generations; g++ {
		rows := b[first+max(from-2*g, 0) : first+min(to, count-2*g)+2]
		if k.life {
			stripLifeGo(rows, k.masks)
		} else {
			stripCountsGo(rows, k.masks)
		}
	}
}

func nonzero(word uint64) uint64 { return (word | -word) >> 63 }
