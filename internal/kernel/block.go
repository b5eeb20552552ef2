package kernel

// A block is 64 rows of 64 cells, the lowest bit on the left, and room for a
// vector to overshoot. Each generation spoils one more cell along every edge.
type block [64 + VectorWords]uint64

// step advances a block. Row y ends up at index y-generations.
func (k *Kernel) step(b *block, generations int) {
	for rows := 64; rows > 64-2*generations; rows -= 2 {
		switch {
		case k.target != Go:
			k.stripVectors(&b[0], rows-2)
		case k.life:
			stripLifeGo(b[:rows], k.masks)
		default:
			stripCountsGo(b[:rows], k.masks)
		}
	}
}

// A tile is what is left of a block after TileMargin generations.
const (
	TileMargin = 8
	TileSide   = 64 - 2*TileMargin
	TileBits   = (1<<TileSide - 1) << TileMargin // the bits of a row that are cells
)

// A Tile is a square of cells, a word a row, in the bits TileBits.
type Tile = [TileSide]uint64

// Reach is a set of the nine tiles around and including one: bit 3*row+column.
type Reach uint16

// Tile stores in result the middle one of nine tiles, given in reading order, after
// at most TileMargin generations. It returns the tiles that have a changed cell
// inside them or within TileMargin of them.
func (k *Kernel) Tile(result *Tile, around *[9]*Tile, generations int) Reach {
	if k.target == AVX512 {
		const secondBytes, seventhBytes = 0x0202020202020202, 0x4040404040404040
		top, all, bottom := k.tileInRegisters(result, around, generations)
		return reach(top, all, bottom, secondBytes, seventhBytes)
	}
	var b block
	join := func(rows []uint64, west, from int) {
		w, c, e := around[west][from:][:len(rows)], around[west+1][from:][:len(rows)], around[west+2][from:][:len(rows)]
		for y := range rows {
			rows[y] = w[y]>>TileSide | c[y] | e[y]<<TileSide
		}
	}
	join(b[:TileMargin], 0, TileSide-TileMargin)
	join(b[TileMargin:TileMargin+TileSide], 3, 0)
	join(b[TileMargin+TileSide:64], 6, 0)
	k.step(&b, generations)
	for y, row := range (*Tile)(b[TileMargin-generations:]) {
		result[y] = row & TileBits
	}
	return Differences(result, around[4])
}

// Differences returns the tiles that have a cell in which a and b differ inside
// them or within TileMargin of them.
func Differences(a, b *Tile) Reach {
	differ := func(from, to int) (columns uint64) {
		for y := from; y < to; y++ {
			columns |= a[y] ^ b[y]
		}
		return columns
	}
	const west = (1<<TileMargin - 1) << TileMargin
	top, bottom := differ(0, TileMargin), differ(TileSide-TileMargin, TileSide)
	return reach(top, top|differ(TileMargin, TileSide-TileMargin)|bottom, bottom, west, west<<(TileSide-TileMargin))
}

func reach(top, all, bottom, west, east uint64) Reach {
	across := func(changed uint64) Reach {
		return nonzero(changed&west) | nonzero(changed)<<1 | nonzero(changed&east)<<2
	}
	return across(top) | across(all)<<3 | across(bottom)<<6
}

func nonzero(word uint64) Reach {
	if word != 0 {
		return 1
	}
	return 0
}

// A leaf is what is left of a block after LeafMargin generations.
const (
	LeafMargin = 16
	LeafSide   = 64 - 2*LeafMargin
)

// A Leaf is a square of cells, a number a row, the lowest bit on the left.
type Leaf = [LeafSide]uint32

// Leaf stores in result the middle of four leaves after at most LeafMargin generations.
func (k *Kernel) Leaf(result, nw, ne, sw, se *Leaf, generations int) {
	if k.target == AVX512 {
		k.leafInRegisters(result, nw, ne, sw, se, generations)
		return
	}
	var b block
	for y := range LeafSide {
		b[y] = uint64(nw[y]) | uint64(ne[y])<<LeafSide
		b[y+LeafSide] = uint64(sw[y]) | uint64(se[y])<<LeafSide
	}
	k.step(&b, generations)
	for y, row := range (*[LeafSide]uint64)(b[LeafMargin-generations:]) {
		result[y] = uint32(row >> LeafMargin)
	}
}
