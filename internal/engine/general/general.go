// Package general steps any rule on any board, as a sparse set of square patches.
//
// It is the engine for all that the dense and tile engines leave: long reaches, twisted
// and endless boards, rules that depend on the place or the time, and many states on the
// plane. Each generation it copies a patch and its surroundings into a kernel.Window.
// A patch sleeps while nothing that it can see changes.
package general

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
)

// A place counts patches from the one whose top left cell is (0, 0).
type place struct{ x, y int64 }

// A patch holds its cells plane by plane, in upright strips a word wide.
type patch struct {
	place
	cells, next []uint64
	// wakes has bit 3*row+column set for each of the nine patches around and including
	// this one that its last step may have changed something for.
	wakes uint16
	awake bool
	edge  *edge // nil unless the patch can see beyond the board
}

// Engine is the general engine.
type Engine struct {
	engine.Config
	windows      []*kernel.Window // one for each thread
	side, planes int
	patches      map[place]*patch
	awake, woken []*patch
	begun        bool // whether the patches that the next step needs are awake
	edgeBytes    int64
}

// Maker makes the engine.
type Maker struct{}

// Runs reports that it runs every rule on every board.
func (Maker) Runs(*compiled.Rule) bool { return true }

// New returns an engine that holds a copy of cells.
func (Maker) New(cells pattern.Pattern, config engine.Config) (engine.Engine, error) {
	k, err := kernel.New(config.Rule)
	if err != nil {
		return nil, err
	}
	e := &Engine{Config: config, windows: []*kernel.Window{k.Window()}, planes: k.Planes(), patches: map[place]*patch{}}
	e.side = e.windows[0].Side
	population, _ := cells.Population().Float64()
	_, _, width, height := e.Stirred()
	needed := max(population, float64(width)*float64(max(height, min(height, 1)*int64(e.side)))) / float64(e.side*e.side)
	if err := memory.Check("the pattern", needed*float64(e.patchBytes()), e.Memory); err != nil {
		return nil, err
	}
	return e, e.load(cells)
}

func (e *Engine) words() int { return e.planes * e.side * e.side / 64 }

func (e *Engine) patchBytes() int64 { return int64(2*8*e.words() + 160) }

// Bytes returns about how much memory the engine holds.
func (e *Engine) Bytes() int64 { return int64(len(e.patches))*e.patchBytes() + e.edgeBytes }

// strip returns one strip of a patch's cells.
func (e *Engine) strip(words []uint64, plane, strip int) []uint64 {
	return words[(plane*e.side/64+strip)*e.side:][:e.side]
}

// split returns which patch a column or row is in, and how far into it.
func (e *Engine) split(n int64) (patch int64, into int) {
	side := int64(e.side)
	into = int((n%side + side) % side)
	return (n - int64(into)) / side, into
}

// at returns the patch at a place on the board, adding an empty one if need be.
func (e *Engine) at(where place) (*patch, error) {
	p := e.patches[where]
	if p != nil {
		return p, nil
	}
	if e.Bytes() > e.Memory {
		return nil, &memory.LimitError{What: "the pattern", Limit: e.Memory}
	}
	words := make([]uint64, 2*e.words())
	p = &patch{place: where, cells: words[:e.words()], next: words[e.words():], edge: e.edgeOf(where)}
	e.patches[where], e.edgeBytes = p, e.edgeBytes+p.edge.bytes()
	return p, nil
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	workers := parallel.NewPool(e.Threads)
	defer workers.Close()
	for ; done < n; done++ {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		if err := e.rouse(); err != nil {
			return done, err
		}
		if len(e.awake) == 0 {
			e.Generation += n - done
			break
		}
		if e.stepAwake(ctx, workers) != nil {
			e.begun = false
			return done, ctx.Err()
		}
		for _, p := range e.awake {
			p.cells, p.next = p.next, p.cells
		}
		e.Generation++
	}
	return n, nil
}

// rouse lists the patches that the next step may change, and drops those left empty.
func (e *Engine) rouse() (err error) {
	inOneRow := e.Rule.Rows == spec.RowAtOnce
	if !e.begun {
		e.awake = e.awake[:0]
		for _, p := range e.patches {
			p.wakes, e.awake = 1<<9-1, append(e.awake, p)
		}
	}
	for _, p := range e.awake {
		p.awake = false
	}
	e.woken = e.woken[:0]
	wake := func(where place) {
		var p *patch
		if err != nil || !e.onBoard(where) {
			return
		}
		if p, err = e.at(where); err == nil && !p.awake {
			p.awake, e.woken = true, append(e.woken, p)
		}
	}
	if left, top, width, height := e.Stirred(); width > 0 && (!e.begun || e.Rule.Period != 1) {
		first, last := e.placeOf(left, top), e.placeOf(left+width-1, top+height-1)
		for y := first.y; y <= last.y; y++ {
			for x := first.x; x <= last.x; x++ {
				wake(place{x, y})
			}
		}
	}
	for _, p := range e.awake {
		if inOneRow || p.wakes == 0 {
			continue
		}
		for wakes := p.wakes; wakes != 0; wakes &= wakes - 1 {
			direction := int64(bits.TrailingZeros16(wakes))
			wake(place{p.x + direction%3 - 1, p.y + direction/3 - 1})
		}
		for _, where := range p.edge.neighbours() {
			wake(where)
		}
	}
	if e.begun = err == nil; err != nil {
		return err
	}
	for _, p := range e.awake {
		if !p.awake && isEmpty(p.cells) {
			delete(e.patches, p.place)
			e.edgeBytes -= p.edge.bytes()
		}
	}
	e.awake, e.woken = e.woken, e.awake
	return nil
}

func (e *Engine) placeOf(x, y int64) (where place) {
	where.x, _ = e.split(x)
	where.y, _ = e.split(y)
	return where
}

func isEmpty(words []uint64) bool {
	for _, word := range words {
		if word != 0 {
			return false
		}
	}
	return true
}

// stepAwake works out the next cells of the patches that are awake, unless ctx ends.
func (e *Engine) stepAwake(ctx context.Context, workers *parallel.Pool) error {
	const cellsAtOnce, cellsBetweenLooks = 1 << 16, 1 << 22
	batch := max(1, cellsAtOnce/(e.side*e.side))
	var taken atomic.Int64
	var stopped atomic.Bool
	work := func(worker int) {
		for cells := 0; !stopped.Load(); cells += batch * e.side * e.side {
			from := int(taken.Add(int64(batch))) - batch
			if from >= len(e.awake) {
				return
			}
			for _, p := range e.awake[from:min(from+batch, len(e.awake))] {
				e.step(e.windows[worker], p)
			}
			if worker == 0 && cells >= cellsBetweenLooks {
				stopped.Store(ctx.Err() != nil)
				cells = 0
			}
		}
	}
	if e.Threads == 1 || len(e.awake) < 4*batch {
		work(0)
	} else {
		for len(e.windows) < e.Threads {
			e.windows = append(e.windows, e.windows[0].Kernel.Window())
		}
		workers.Run(work)
	}
	if stopped.Load() {
		return ctx.Err()
	}
	return nil
}
