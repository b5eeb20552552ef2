package kernel

// A leaf is what is left of a block after LeafMargin generations.
const (
	LeafMargin = 16
	LeafSide   = 64 - 2*LeafMargin
)

// A Leaf is a square of cells, a number a row, the lowest bit on the left.
type Leaf = [LeafSide]uint32

// Leaf stores in result the middle of four leaves after at most LeafMargin generations
// from a generation, under a rule of two states.
func (k *Kernel) Leaf(result, nw, ne, sw, se *Leaf, generation uint64, generations int) {
	if k.target == AVX512 && k.masks != nil {
		k.leafInRegisters(result, nw, ne, sw, se, generations)
		return
	}
	var room blockRoom
	b := room.aligned()
	first := (LeafMargin - generations) &^ 3
	stepped := (*[LeafSide]uint64)(b[LeafMargin-generations:])
	if k.target.isX86() {
		k.step(b, first, 64-2*first, joinLeafVectors(&b[0], nw, ne, sw, se), generation, generations)
		cutLeafVectors(result, &stepped[0])
		return
	}
	var live uint64
	for y := range LeafSide {
		b[y] = uint64(nw[y]) | uint64(ne[y])<<LeafSide
		b[y+LeafSide] = uint64(sw[y]) | uint64(se[y])<<LeafSide
		live |= nonzero(b[y])<<y | nonzero(b[y+LeafSide])<<(y+LeafSide)
	}
	k.step(b, first, 64-2*first, live, generation, generations)
	for y, row := range stepped {
		result[y] = uint32(row >> LeafMargin)
	}
}
