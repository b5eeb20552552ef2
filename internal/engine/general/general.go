// Package general steps any rule on any board, as a sparse set of square patches.
//
// It is the engine for all that the dense and tile engines leave: long reaches, twisted
// and endless boards, rules that depend on the place or the time, and many states on the
// plane. Each generation it steps, in a kernel.Window, the part of each patch that is within
// reach of a change. A patch with no such part sleeps.
package general

import (
	"context"
	"sync/atomic"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
)

// Engine is the general engine.
type Engine struct {
	engine.Config
	windows             []*kernel.Window // one for each thread
	side, planes, reach int
	patches             map[place]*patch
	spare               []*patch // empty
	awake, woken        []*patch
	begun               bool // whether the patches that the next step needs are awake
	edgeBytes           int64

	ctx     context.Context // of the step in progress
	stopped atomic.Bool     // whether that has been given up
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
	e := &Engine{Config: config, ctx: context.Background(), planes: k.Planes(), reach: config.Rule.Reach(), patches: map[place]*patch{}}
	e.addWindow(k)
	e.side = e.windows[0].Side
	population, _ := cells.Population().Float64()
	_, _, width, height := e.Stirred()
	needed := max(population, float64(width)*float64(max(height, min(height, 1)*int64(e.side)))) / float64(e.side*e.side)
	if err := memory.Check("the pattern", needed*float64(e.patchBytes()), e.Memory); err != nil {
		return nil, err
	}
	if err := memory.Check("the rule's neighbourhood", float64(e.windowBytes(1)), e.Memory); err != nil {
		return nil, err
	}
	return e, e.flip(cells)
}

// Bytes returns about how much memory the engine holds.
func (e *Engine) Bytes() int64 {
	return int64(len(e.patches))*e.patchBytes() + e.edgeBytes + e.windowBytes(len(e.windows))
}

// windowBytes returns what so many windows take, beyond a little that is not counted.
func (e *Engine) windowBytes(windows int) int64 {
	const uncounted = 24 << 20
	return max(0, int64(windows)*e.windows[0].Bytes()-uncounted)
}

// split returns which patch a column or row is in, and how far into it.
func (e *Engine) split(n int64) (patch int64, into int) {
	side := int64(e.side)
	into = int((n%side + side) % side)
	return (n - int64(into)) / side, into
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	workers := parallel.NewPool(e.Threads)
	defer workers.Close()
	e.ctx = ctx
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
		if e.stepAwake(workers); e.stopped.Swap(false) {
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
func (e *Engine) rouse() error {
	const fewPatches = 9 // which are kept, since a small pattern soon comes back to them
	if !e.begun {
		e.awake = e.awake[:0]
		for _, p := range e.patches {
			p.changed, e.awake = p.onBoard, append(e.awake, p)
		}
	}
	for _, p := range e.awake {
		p.stale = kernel.Area{}
	}
	e.woken = e.woken[:0]
	var err error
	if !e.begun || e.Rule.Period != 1 {
		err = e.wakeStirred()
	}
	for _, p := range e.awake {
		if err == nil && e.Rule.Rows != spec.RowAtOnce && !p.changed.Empty() {
			err = e.wakeAround(p)
		}
	}
	if e.begun = err == nil; err != nil {
		return err
	}
	for _, p := range e.awake {
		if p.stale.Empty() && len(e.patches) > fewPatches {
			e.dropIfEmpty(p)
		}
	}
	e.awake, e.woken = e.woken, e.awake
	return nil
}

// wakeStirred wakes the patches in which cells may come out of nothing.
func (e *Engine) wakeStirred() error {
	left, top, width, height := e.Stirred()
	if width == 0 {
		return nil
	}
	first, last := e.placeOf(left, top), e.placeOf(left+width-1, top+height-1)
	for y := first.y; y <= last.y; y++ {
		for x := first.x; x <= last.x; x++ {
			if err := e.wake(nil, place{x, y}, e.whole()); err != nil {
				return err
			}
		}
	}
	return nil
}

// wakeAround wakes all that can see what has changed in a patch.
func (e *Engine) wakeAround(p *patch) error {
	a := p.changed.Grown(e.reach)
	for dy := e.beside(a.Top); dy <= e.beside(a.Bottom-1); dy++ {
		for dx := e.beside(a.Left); dx <= e.beside(a.Right-1); dx++ {
			x, y, direction := dx*e.side, dy*e.side, self+3*dy+dx
			there := kernel.Area{Left: a.Left - x, Top: a.Top - y, Right: a.Right - x, Bottom: a.Bottom - y}
			if err := e.wake(p.around[direction], p.towards(direction), there); err != nil {
				return err
			}
		}
	}
	if p.edge == nil || a.Within(p.edge.inner) == a {
		return nil
	}
	for _, where := range p.edge.places {
		if err := e.wake(nil, where, e.whole()); err != nil {
			return err
		}
	}
	return nil
}

// wake has the next step look at an area of the patch at a place. p is that patch, or nil.
func (e *Engine) wake(p *patch, where place, a kernel.Area) (err error) {
	if p == nil {
		if a.Within(e.onBoard(where)).Empty() {
			return nil
		}
		if p, err = e.at(where); err != nil {
			return err
		}
	}
	if a = a.Within(p.onBoard); a.Empty() {
		return nil
	}
	if p.stale.Empty() {
		e.woken = append(e.woken, p)
	}
	p.stale = p.stale.With(a)
	return nil
}

func (e *Engine) whole() kernel.Area { return kernel.Area{Right: e.side, Bottom: e.side} }

func (e *Engine) placeOf(x, y int64) (where place) {
	where.x, _ = e.split(x)
	where.y, _ = e.split(y)
	return where
}

// stepAwake works out the next cells of the patches that are awake, unless it is interrupted.
func (e *Engine) stepAwake(workers *parallel.Pool) {
	const cellsAtOnce, cellsBetweenLooks = 1 << 16, 1 << 22
	batch := max(1, cellsAtOnce/(e.side*e.side))
	if len(e.awake) <= batch {
		for _, p := range e.awake {
			e.step(e.windows[0], p)
		}
		return
	}
	var taken atomic.Int64
	work := func(worker int) {
		for cells := 0; worker < len(e.windows) && !e.stopped.Load(); cells += batch * e.side * e.side {
			from := int(taken.Add(int64(batch))) - batch
			if from >= len(e.awake) {
				return
			}
			for _, p := range e.awake[from:min(from+batch, len(e.awake))] {
				e.step(e.windows[worker], p)
			}
			if worker == 0 && cells >= cellsBetweenLooks {
				e.interrupted()
				cells = 0
			}
		}
	}
	if e.Threads == 1 || len(e.awake) < 4*batch {
		work(0)
		return
	}
	for len(e.windows) < e.Threads && e.Bytes()+e.windowBytes(len(e.windows)+1) < e.Memory/2 {
		e.addWindow(e.windows[0].Kernel)
	}
	workers.Run(work)
}

func (e *Engine) addWindow(k *kernel.Kernel) {
	w := k.Window()
	// A context without a channel only marks the end of a slice of work, which a patch may overrun.
	w.Interrupted = func() bool { return e.ctx.Done() != nil && e.interrupted() }
	e.windows = append(e.windows, w)
}

// interrupted reports whether the step's context has ended, and if so tells every thread.
func (e *Engine) interrupted() bool {
	if e.ctx.Err() != nil {
		e.stopped.Store(true)
	}
	return e.stopped.Load()
}
