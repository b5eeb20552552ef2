// Package tiles steps the plane as a sparse grid of small squares that sleep.
//
// A round takes every waking tile forward by up to eight generations. If nothing
// that a tile can see changed in the last round, the next would leave it as it is,
// so it is skipped. With full rounds that puts to sleep all that is still or has
// period 2, 4 or 8, which is nearly all ash.
package tiles

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/crew"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/pattern"
)

// tilesPerThread is the least work that is worth sharing.
const tilesPerThread = 128

// Engine is the tile engine.
type Engine struct {
	grid
	kernel  *kernel.Kernel
	threads int

	side        int            // which of a tile's two sets of cells is current
	awake       []*tile        // the tiles that the next round steps
	stepped     []*tile        // those of the last round; kept for its room
	changes     []kernel.Reach // for each stepped tile, who can see it change
	round       uint64         // stamps the tiles in awake
	generations int            // in the last round; sleep holds only while that stays the same
	work        uint64
}

// New returns an engine that holds a copy of cells.
func New(cells pattern.Pattern, config engine.Config) (engine.Engine, error) {
	if config.Board.Bounded() {
		return nil, errors.New("the tiles engine runs only on the plane; the dense engine runs boards with edges")
	}
	k, err := kernel.New(config.Rule)
	if err != nil {
		return nil, err
	}
	e := &Engine{grid: newGrid(config.Memory), kernel: k, threads: config.Threads}
	if err := e.load(cells); err != nil {
		return nil, err
	}
	return e, nil
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	workers := crew.New(e.threads)
	defer workers.Dismiss()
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
		if len(e.awake) == 0 {
			done = n - (n-done)%uint64(generations)
			continue
		}
		e.stepAwake(workers)
		done += uint64(generations)
		if err := e.wakeChanged(); err != nil {
			return done, err
		}
	}
	return n, nil
}

// Work returns how many tiles the engine has stepped.
func (e *Engine) Work() uint64 { return e.work }

// stepAwake runs a round.
func (e *Engine) stepAwake(workers *crew.Crew) {
	count := len(e.awake)
	e.changes = slices.Grow(e.changes[:0], count)[:count]
	if e.threads == 1 || count < e.threads*tilesPerThread {
		e.stepRange(0, count)
	} else {
		e.share(workers)
	}
	e.side ^= 1
	e.work += uint64(count)
}

// share gives each worker the same part of the list in every round, so that tiles
// stay in one core's cache. One that is done early helps with the others' parts.
func (e *Engine) share(workers *crew.Crew) {
	const batch = 32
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

func (e *Engine) stepRange(from, to int) {
	side := e.side & 1
	var around [9]*kernel.Tile
	for i, t := range e.awake[from:to] {
		for j, neighbour := range &t.around {
			around[j] = &neighbour.cells[side]
		}
		e.changes[from+i] = e.kernel.Tile(&t.cells[side^1], &around, e.generations)
	}
}

// wakeChanged lists the tiles that can see a change made by the last round.
func (e *Engine) wakeChanged() error {
	e.stepped, e.awake = e.awake, e.stepped[:0]
	e.round++
	for i, t := range e.stepped {
		if err := e.wake(t, e.changes[i]); err != nil {
			e.generations = 0 // the list is unfinished
			return err
		}
	}
	e.prune(e.side, e.round)
	return nil
}

// wakeAll lists the tiles that can see a live cell, and those that have just died.
func (e *Engine) wakeAll() error {
	e.generations = 0
	e.stepped, e.awake = e.all(e.stepped[:0]), e.awake[:0]
	e.round++
	for _, t := range e.stepped {
		reach := kernel.Differences(&t.cells[e.side], &e.void.cells[0])
		if t.cells[0] != t.cells[1] {
			reach |= 1 << self
		}
		if err := e.wake(t, reach); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) wake(t *tile, reach kernel.Reach) (err error) {
	for ; reach != 0; reach &= reach - 1 {
		direction := bits.TrailingZeros16(uint16(reach))
		neighbour := t.around[direction]
		if neighbour == e.void {
			if neighbour, err = e.add(t.place.towards(direction)); err != nil {
				return err
			}
		}
		if neighbour.woken != e.round {
			neighbour.woken = e.round
			e.awake = append(e.awake, neighbour)
		}
	}
	return nil
}
