package tiles

import (
	"context"
	"iter"
	"math/bits"

	"github.com/petri-life/petri/internal/kernel"
)

// A census runs thousands of small patterns a second, and needs their populations as they go.

// Restart replaces the cells by some near (0, 0), and keeps the memory that it has.
func (e *Engine) Restart(cells iter.Seq2[int, int]) (err error) {
	e.spare = e.spare[:0]
	for i, chunk := range e.chunks {
		for j := len(chunk) - 1; j >= 0; j-- {
			if t := &e.chunks[i][j]; t != e.void {
				if t.around[self] != nil {
					*t = tile{}
				}
				e.spare = append(e.spare, t)
			}
		}
	}
	clear(e.tiles)
	e.pruneAt, e.population = smallChunk/2, 0
	var t *tile
	for x, y := range cells {
		if at := (place{floorDiv(int64(x)), floorDiv(int64(y))}); t == nil || t.place != at {
			if t = e.tiles[at]; t == nil {
				if t, err = e.add(at); err != nil {
					return err
				}
			}
		}
		left, top := t.corner()
		t.cells[e.side][int64(y)-top] |= 1 << (int64(x) - left)
	}
	err = e.wakeAll()
	e.generations = kernel.TileMargin
	return err
}

// Round advances kernel.TileMargin generations on one thread, and returns the population.
// Nothing else may have stepped the engine since Restart.
func (e *Engine) Round(ctx context.Context) (population int, err error) {
	stepped := e.awake
	if err := e.round(nil); err != nil {
		return 0, err
	}
	for i, t := range stepped {
		if e.changes[i].Reach == 0 && t.population != 0 {
			continue
		}
		count := 0
		for _, row := range &t.cells[e.side] {
			count += bits.OnesCount64(row)
		}
		e.population, t.population = e.population+count-t.population, count
	}
	return e.population, ctx.Err()
}
