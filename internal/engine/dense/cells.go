package dense

import (
	"iter"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/pattern"
)

// load copies cells onto the empty board: first as plain rows, 64 cells to a word,
// and then each row is dealt out as the kernel wants it.
func (e *Engine) load(cells pattern.Pattern) {
	planes := e.sweeper.Planes()
	touched := make([]bool, planes*e.height)
	for tile := range cells.Tiles(pattern.Area(e.board)) {
		k, shift := int(tile.X>>6)+1, tile.X&63 // a tile that overhangs starts in the ghost
		for plane := range min(planes, len(tile.Planes)) {
			for y, live := range &tile.Planes[plane] {
				if live != 0 {
					row, word := e.row(plane, int(tile.Y)+y)
					row[k][word] |= live << shift
					row[k+1][word] |= live >> (64 - shift)
					touched[plane*e.height+int(tile.Y)+y] = true
				}
			}
		}
	}
	plain := e.plainRow()
	for i := range touched {
		if touched[i] {
			e.deal(i/e.height, i%e.height, plain)
		}
	}
	for slab := range e.slabs {
		for i := range planes * e.band {
			e.sweeper.Mend(e.slabRow(slab, i/e.band, e.top+i%e.band))
		}
	}
}

// Flip is as in engine.Editable.
func (e *Engine) Flip(cells pattern.Pattern) {
	columns := e.sweeper.Columns
	for tile := range cells.Tiles(pattern.Area(e.board)) {
		for plane := range tile.Planes {
			for y, live := range &tile.Planes[plane] {
				if live == 0 {
					continue
				}
				row, word := e.row(plane, int(tile.Y)+y)
				for ; live != 0; live &= live - 1 {
					x := int(tile.X) + bits.TrailingZeros64(live)
					row[1+x%columns][word] ^= 1 << (x / columns)
				}
				e.sweeper.Mend(row)
			}
		}
	}
}

// plainRow returns room for a row of 64 cells to a word, and a word to overshoot.
func (e *Engine) plainRow() []uint64 { return make([]uint64, e.sweeper.Columns+1) }

// deal turns row y from plain words into the kernel's layout. Cutting the row into
// 64 pieces of Columns cells and transposing them does that.
func (e *Engine) deal(plane, y int, plain []uint64) {
	row, word := e.row(plane, y)
	columns := e.sweeper.Columns
	for k := range columns {
		plain[k] = row[1+k][word]
	}
	for first := 0; first < columns; first += 64 {
		var square pattern.Plane
		for piece := range square {
			x := piece*columns + first
			square[piece] = plain[x>>6]>>(x&63) | plain[x>>6+1]<<1<<(63-x&63)
		}
		transpose(&square)
		for k := first; k < min(columns, first+64); k++ {
			row[1+k][word] = square[k-first]
		}
	}
}

// collect is the reverse of deal: it stores row y in plain.
func (e *Engine) collect(plane, y int, plain []uint64) {
	row, word := e.row(plane, y)
	columns := e.sweeper.Columns
	clear(plain)
	for first := 0; first < columns; first += 64 {
		var square pattern.Plane
		var live uint64
		for k := first; k < min(columns, first+64); k++ {
			square[k-first] = row[1+k][word] & e.sweeper.Cells(k)
			live |= square[k-first]
		}
		if live == 0 {
			continue
		}
		transpose(&square)
		for piece, cells := range &square {
			x := piece*columns + first
			plain[x>>6] |= cells << (x & 63)
			plain[x>>6+1] |= cells >> 1 >> (63 - x&63)
		}
	}
}

// transpose mirrors a square of bits in its diagonal, by swapping ever smaller
// quarters.
func transpose(square *pattern.Plane) {
	mask := uint64(1)<<32 - 1
	for gap := uint(32); gap > 0; gap, mask = gap>>1, mask^mask<<(gap>>1) {
		for y := uint(0); y < 64; y = (y + gap + 1) &^ gap {
			upper, lower := &square[y], &square[(y+gap)&63]
			differ := (*upper>>(gap&63) ^ *lower) & mask
			*upper ^= differ << (gap & 63)
			*lower ^= differ
		}
	}
}

// words calls visit for every word of cells that is not empty in some planes together,
// with its row and its place in the row, in the order in which they lie in memory.
func (e *Engine) words(firstPlane, endPlane int, visit func(y, k int, cells uint64)) {
	for slab := range e.slabs {
		first, _ := e.bandRows(slab, 0)
		for i := range e.band {
			row := e.slabRow(slab, firstPlane, e.top+i)[1:]
			for k := range e.sweeper.Columns {
				mask, vector := e.sweeper.Cells(k), row[k]
				for plane := firstPlane + 1; plane < endPlane; plane++ {
					for word, cells := range &e.slabRow(slab, plane, e.top+i)[1+k] {
						vector[word] |= cells
					}
				}
				for word, cells := range &vector {
					if y := first + word*e.band + i; cells&mask != 0 && y < e.height {
						visit(y, k, cells&mask)
					}
				}
			}
		}
	}
}

// Population returns the number of live cells.
func (e *Engine) Population() *big.Int {
	var population int64
	e.words(0, e.sweeper.Planes(), func(_, _ int, cells uint64) { population += int64(bits.OnesCount64(cells)) })
	return big.NewInt(population)
}

// Bounds returns the smallest rectangle that holds every live cell.
func (e *Engine) Bounds() pattern.Rect {
	left, top, right, bottom := e.width, e.height, -1, -1
	columns := e.sweeper.Columns
	e.words(0, e.sweeper.Planes(), func(y, k int, cells uint64) {
		left, right = min(left, bits.TrailingZeros64(cells)*columns+k), max(right, (bits.Len64(cells)-1)*columns+k)
		top, bottom = min(top, y), max(bottom, y)
	})
	if right < 0 {
		return pattern.Rect{}
	}
	x, y := e.board.Corner()
	return pattern.NewRect(x+int64(left), y+int64(top), int64(right-left+1), int64(bottom-top+1))
}

// Fingerprint returns a hash of the cells and their places.
func (e *Engine) Fingerprint() (sum uint64) {
	for plane := range e.sweeper.Planes() {
		e.words(plane, plane+1, func(y, k int, cells uint64) { sum += engine.Mix(engine.Mix(uint64(y)<<32, uint64(8*k+plane)), cells) })
	}
	return sum
}

// Tiles yields the live cells inside a window.
func (e *Engine) Tiles(window pattern.Rect) iter.Seq[pattern.Tile] {
	return func(yield func(pattern.Tile) bool) {
		left, top := e.board.Corner()
		sees, clip := pattern.Clip(window)
		plain := e.plainRow()
		depth := e.sweeper.Planes()
		planes := make([]pattern.Plane, depth*e.sweeper.Columns)
		for first := 0; first < e.height; first += pattern.TileSide {
			if !sees(left, top+int64(first), e.board.Width, pattern.TileSide) {
				continue
			}
			clear(planes)
			for y := first; y < min(e.height, first+pattern.TileSide); y++ {
				for plane := range depth {
					e.collect(plane, y, plain)
					for k := range e.sweeper.Columns {
						planes[k*depth+plane][y-first] = plain[k]
					}
				}
			}
			for k := range e.sweeper.Columns {
				tile := pattern.Tile{X: left + int64(k)*pattern.TileSide, Y: top + int64(first), Planes: planes[k*depth:][:depth]}
				if bitplane.HighestState(tile.Planes) == 0 {
					continue
				}
				if tile, ok := clip(tile); ok && !yield(tile) {
					return
				}
			}
		}
	}
}
