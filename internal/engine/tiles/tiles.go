// Package tiles steps the plane as a sparse grid of small squares that sleep.
//
// A round takes every waking tile forward by up to eight generations. If nothing
// that a tile can see changed in the last round, the next would leave it as it is,
// so it is skipped. With full rounds that puts to sleep all that is still or has
// period 2, 4 or 8, which is nearly all ash.
package tiles

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

const (
	tilesPerThread = 128 // the least work that is worth sharing
	batch          = 32  // tiles that fit in the nearest cache together
	nearTiles      = 256 // so few stay in a cache, and need no fetching
)

// Engine is the tile engine.
type Engine struct {
	grid
	kernel  *kernel.Kernel
	threads int

	side        int             // which of a tile's two sets of cells is current
	awake       []*tile         // the tiles that this round steps
	changes     []kernel.Change // what that did to each
	woken       []*tile         // the tiles that the next round steps
	generations int             // in the last round; sleep holds only while that stays the same
	// phase is the generation modulo the rule's period. Sleep holds only while that stays the same too.
	phase, period uint64
}

// Maker makes the engine.
type Maker struct{}

// Runs reports whether the engine runs a rule on a board.
func (Maker) Runs(r *compiled.Rule) bool {
	return r.Board.Topology == rule.Plane && r.States() == 2 && kernel.Local(r)
}

// New returns an engine that holds a copy of cells, for what it Runs.
func (Maker) New(cells pattern.Pattern, config engine.Config) (engine.Engine, error) {
	k, err := kernel.New(config.Rule)
	if err != nil {
		return nil, err
	}
	e := &Engine{grid: newGrid(config.Memory), kernel: k, threads: config.Threads, period: uint64(config.Rule.Period)}
	e.phase = config.Generation % e.period
	e.room = config.RoomBeside(cells)
	if err := e.load(cells); err != nil {
		return nil, err
	}
	e.room = config.Memory
	return e, nil
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	workers := parallel.NewPool(e.threads)
	defer workers.Close()
	for done < n {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		generations := int(min(n-done, kernel.TileMargin))
		if generations != e.generations {
			if err := e.wakeAll(); err != nil {
				return done, err
			}
			e.generations = generations
		}
		phase := (e.phase + uint64(generations)) % e.period
		if len(e.awake) == 0 && phase == e.phase {
			done = n - (n-done)%uint64(generations)
			continue
		}
		err := e.round(workers)
		if done += uint64(generations); phase != e.phase {
			e.phase, e.generations = phase, 0
		}
		if err != nil {
			return done, err
		}
	}
	return n, nil
}

// round steps the tiles that are awake, and wakes those that can see a change.
// Even after an error the step is whole; only the waking is unfinished.
func (e *Engine) round(workers *parallel.Pool) (err error) {
	count := len(e.awake)
	e.changes = slices.Grow(e.changes[:0], count)[:count]
	shared := e.threads > 1 && count >= e.threads*tilesPerThread
	if shared {
		e.share(workers)
	}
	for from := 0; from < count; from += batch {
		to := min(from+batch, count)
		if !shared {
			e.stepRange(from, to)
		}
		for i := from; i < to && err == nil; i++ {
			err = e.wake(e.awake[i], e.changes[i], e.side^1)
		}
	}
	e.side ^= 1
	e.awake, e.woken = e.woken, e.awake[:0]
	if err != nil {
		e.generations = 0
		return err
	}
	e.prune(e.side)
	return nil
}

// share gives each worker the same part of the list in every round, so that tiles
// stay in one core's cache. One that is done early helps with the others' parts.
func (e *Engine) share(workers *parallel.Pool) {
	taken := make([]struct {
		atomic.Int64
		_ [56]byte // a cache line each
	}, e.threads)
	workers.Run(func(worker int) {
		for i := range e.threads {
			part := (worker + i) % e.threads
			start, end := len(e.awake)*part/e.threads, len(e.awake)*(part+1)/e.threads
			for {
				from := start + int(taken[part].Add(batch)) - batch
				if from >= end {
					break
				}
				e.stepRange(from, min(from+batch, end))
			}
		}
	})
}

// stepRange steps some of the tiles that are awake, each while the next is fetched.
// The links of the following batch are fetched too.
func (e *Engine) stepRange(from, to int) {
	side := e.side & 1
	var around [2][directions]*kernel.Tile
	look := func(i int) {
		for j, neighbour := range &e.awake[i].around {
			around[i&1][j] = neighbour.cellsAt(side)
		}
	}
	if e.tiles.count <= nearTiles {
		for i := from; i < to; i++ {
			look(i)
			e.stepTile(i, &around[i&1])
		}
		return
	}
	var links [2 * batch]uintptr
	ahead := e.awake[to:min(to+batch, len(e.awake))]
	for i, t := range ahead {
		links[2*i], links[2*i+1] = uintptr(unsafe.Pointer(t)), uintptr(unsafe.Pointer(t))+unsafe.Offsetof(t.place)
	}
	memory.Prefetch(links[:2*len(ahead)])
	look(from)
	for i := from; i < to; i++ {
		if i+1 < to {
			look(i + 1)
			e.kernel.Prefetch(&e.awake[i+1].cells[side^1], &around[(i+1)&1])
		}
		e.stepTile(i, &around[i&1])
	}
}

func (e *Engine) stepTile(i int, around *[directions]*kernel.Tile) {
	t, side := e.awake[i], e.side&1
	e.changes[i] = e.kernel.Tile(&t.cells[side^1], around, t.stale[side], e.phase, e.generations)
	t.stale[side] = 0
}

// wakeAll wakes the tiles that can see a live cell, and those that have just died.
func (e *Engine) wakeAll() error {
	e.generations, e.awake, e.woken = 0, e.awake[:0], e.woken[:0]
	for t := range e.each {
		t.stale = [2]uint64{}
		e.awake = append(e.awake, t)
	}
	for _, t := range e.awake {
		change := kernel.Contents(&t.cells[e.side])
		if t.cells[0] != t.cells[1] {
			change = kernel.Change{Rows: 1<<kernel.TileSide - 1, Reach: change.Reach | 1<<self}
		}
		if err := e.wake(t, change, e.side); err != nil {
			return err
		}
	}
	e.awake, e.woken = e.woken, e.awake[:0]
	return nil
}

// wake lists the tiles that can see a change in t, for the round that reads a side.
func (e *Engine) wake(t *tile, change kernel.Change, side int) (err error) {
	stale := change.Seen()
	for reach := change.Reach; reach != 0; reach &= reach - 1 {
		direction := uint(bits.TrailingZeros64(reach))
		neighbour := t.around[direction]
		if neighbour == e.void {
			if neighbour, err = e.add(t.place.towards(int(direction))); err != nil {
				return err
			}
		}
		// Whether it is listed already is hard to predict, so there is no branch.
		listed := int(min(neighbour.stale[side&1], 1))
		e.woken = append(e.woken, neighbour)
		e.woken = e.woken[:len(e.woken)-listed]
		neighbour.stale[side&1] |= stale[direction/3]
	}
	return nil
}
