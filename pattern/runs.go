package pattern

import (
	"iter"
	"maps"
	"math/big"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/limit"
)

// A Run is a stretch of cells of one state, from (X, Y) to the right.
type Run struct {
	X, Y, Length int64
	State        uint8
}

// Runs yields the longest runs of live cells inside a window, in reading order.
// Positions count from the window's top left.
func Runs(p Pattern, window Rect) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		var pending Run
		for run := range pieces(p, window) {
			if run.Y == pending.Y && run.X == pending.X+pending.Length && run.State == pending.State {
				pending.Length += run.Length
				continue
			}
			if pending.Length > 0 && !yield(pending) {
				return
			}
			pending = run
		}
		if pending.Length > 0 {
			yield(pending)
		}
	}
}

// pieces yields runs in reading order, cut at the edges of tiles. It copies the
// window a strip at a time, so that a large tree is never expanded all at once.
func pieces(p Pattern, window Rect) iter.Seq[Run] {
	const stripBytes = 16 << 20
	var strip func(top, height int64, yield func(Run) bool) bool
	strip = func(top, height int64, yield func(Run) bool) bool {
		var cells Bitmap
		for tile := range p.Tiles(Rect{window.X, sum(window.Y, big.NewInt(top)), window.Width, big.NewInt(height)}) {
			if cells.Draw(tile); cells.Bytes() > stripBytes && height > TileSide {
				cells = Bitmap{}
				return strip(top, height/2, yield) && strip(top+height/2, height-height/2, yield)
			}
		}
		for run := range cells.pieces {
			if run.Y += top; !yield(run) {
				return false
			}
		}
		return true
	}
	return func(yield func(Run) bool) {
		if !window.Empty() {
			strip(0, least(window.Height, big.NewInt(limit.Window)).Int64(), yield)
		}
	}
}

func (b *Bitmap) pieces(yield func(Run) bool) {
	corners := slices.SortedFunc(maps.Keys(b.tiles), readingOrder)
	var band []Tile
	for i, c := range corners {
		band = append(band, Tile{c.x, c.y, b.tiles[c]})
		if i+1 < len(corners) && corners[i+1].y == c.y {
			continue
		}
		for y := range TileSide {
			for _, tile := range band {
				if !tile.pieces(y, yield) {
					return
				}
			}
		}
		band = band[:0]
	}
}

// pieces yields the runs of row y, and reports whether more are wanted.
func (t Tile) pieces(y int, yield func(Run) bool) bool {
	for left := t.Live(y); left != 0; {
		x := bits.TrailingZeros64(left)
		state, alike := bitplane.Like(t.Planes, left, y)
		length := bits.TrailingZeros64(^(alike >> x))
		if !yield(Run{t.X + int64(x), t.Y + int64(y), int64(length), state}) {
			return false
		}
		left &= ^uint64(0) << (x + length)
	}
	return true
}
