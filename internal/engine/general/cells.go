package general

import (
	"iter"
	"math"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
)

// Flip is as in engine.Editable.
func (e *Engine) Flip(cells pattern.Pattern) {
	limit := e.Memory
	e.Memory, e.begun = math.MaxInt64, false
	_ = e.flip(cells) // which only the limit could stop
	e.Memory = limit
}

func (e *Engine) flip(cells pattern.Pattern) error {
	bounds := cells.Bounds()
	left, top, _, _, _ := bounds.Int64()
	all := pattern.NewRect(-engine.Range-pattern.TileSide, -engine.Range-pattern.TileSide, limit.Window, limit.Window)
	for source := range cells.Tiles(bounds) {
		var aligned pattern.Bitmap
		source.X, source.Y = source.X+left, source.Y+top
		aligned.Draw(source)
		for tile := range aligned.Tiles(all) {
			patchX, x := e.split(tile.X + all.X.Int64())
			patchY, y := e.split(tile.Y + all.Y.Int64())
			p, err := e.at(place{patchX, patchY})
			if err != nil {
				return err
			}
			for plane := range min(len(tile.Planes), e.planes) {
				rows := e.strip(p.cells, plane, x/64)[y:]
				for i, row := range &tile.Planes[plane] {
					rows[i] ^= row
				}
			}
		}
	}
	return nil
}

// each yields the tiles that have live cells, of the patches that pass a test.
func (e *Engine) each(wanted func(x, y, width, height int64) bool) iter.Seq[pattern.Tile] {
	return func(yield func(pattern.Tile) bool) {
		side, across, planes := int64(e.side), e.side/64, make([]pattern.Plane, e.planes)
		for _, p := range e.patches {
			if wanted != nil && !wanted(p.x*side, p.y*side, side, side) {
				continue
			}
			for i := range across * across {
				strip, y, depth := i%across, i/across*64, 0
				for plane := range planes {
					if planes[plane] = pattern.Plane(e.strip(p.cells, plane, strip)[y:]); planes[plane] != (pattern.Plane{}) {
						depth = plane + 1
					}
				}
				if depth > 0 && !yield(pattern.Tile{X: p.x*side + int64(64*strip), Y: p.y*side + int64(y), Planes: planes[:depth]}) {
					return
				}
			}
		}
	}
}

// Population returns the number of cells that are not dead.
func (e *Engine) Population() *big.Int {
	var population int64
	for tile := range e.each(nil) {
		for y := range pattern.TileSide {
			population += int64(bits.OnesCount64(tile.Live(y)))
		}
	}
	return big.NewInt(population)
}

// Bounds returns the smallest rectangle that holds every live cell.
func (e *Engine) Bounds() pattern.Rect {
	var left, top, right, bottom int64 = math.MaxInt64, math.MaxInt64, math.MinInt64, math.MinInt64
	sticksOut := func(x, y, width, height int64) bool {
		return x < left || y < top || x+width > right || y+height > bottom
	}
	for tile := range e.each(sticksOut) {
		for i := range pattern.TileSide {
			if row, y := tile.Live(i), tile.Y+int64(i); row != 0 {
				left, right = min(left, tile.X+int64(bits.TrailingZeros64(row))), max(right, tile.X+int64(bits.Len64(row)))
				top, bottom = min(top, y), max(bottom, y+1)
			}
		}
	}
	if left > right {
		return pattern.Rect{}
	}
	return pattern.NewRect(left, top, right-left, bottom-top)
}

// Fingerprint returns a hash of the cells and their places.
func (e *Engine) Fingerprint() (sum uint64) {
	for tile := range e.each(nil) {
		hash := engine.Mix(engine.Mix(0, uint64(tile.X)), uint64(tile.Y))
		for plane := range tile.Planes {
			for _, row := range &tile.Planes[plane] {
				hash = engine.Mix(hash, row)
			}
		}
		sum += hash
	}
	return sum
}

// Tiles yields the live cells inside a window.
func (e *Engine) Tiles(window pattern.Rect) iter.Seq[pattern.Tile] {
	return func(yield func(pattern.Tile) bool) {
		sees, clip := pattern.Clip(window)
		for tile := range e.each(sees) {
			if tile, ok := clip(tile); ok && !yield(tile) {
				return
			}
		}
	}
}
