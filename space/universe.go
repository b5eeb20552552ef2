package space

import (
	"cmp"
	"context"
	"math/big"
	"runtime"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/internal/repeat"
)

// Options say what cells live under, and how to step them.
type Options struct {
	Rule       Rule
	Walls      bool     // or else the board is a torus
	Generation *big.Int // that the cells are at; nil means 0

	Naive   bool  // step one cell at a time on one thread, as a check on the usual way
	Threads int   // 0 means all cores
	Memory  int64 // the most bytes to take; 0 means half of what is available
	// Progress, if not nil, is called after every generation that is stepped.
	Progress func(*Universe)
}

// A board is a torus of some size, unless it has walls, beyond which cells are dead for ever.
type board struct {
	Size
	Walls bool
}

// A stepper writes the next generation of the slices from first up to end.
type stepper interface {
	step(to, from *Grid, first, end int)
}

// A Universe is cells that evolve. It is for one goroutine at a time.
type Universe struct {
	options    Options
	now, spare *Grid
	generation *big.Int
	steppers   []stepper // one for each thread
}

// New returns a universe that starts from a copy of some cells, on a board of their size.
func New(cells *Grid, o Options) (*Universe, error) {
	if err := o.Rule.validate(); err != nil {
		return nil, err
	}
	const grids = 4 // the caller's, this generation, the next, and one to notice a cycle by
	threads := o.threads(cells)
	if err := cells.size.check(grids*cells.size.Depth+threads*denseSlices, o.Memory); err != nil {
		return nil, err
	}
	u := &Universe{options: o, now: cells.Clone(), spare: newGrid(cells.size), generation: new(big.Int)}
	if o.Generation != nil {
		u.generation.Set(o.Generation)
	}
	b := board{cells.size, o.Walls}
	for range threads {
		if o.Naive {
			u.steppers = append(u.steppers, naive{o.Rule, b})
		} else {
			u.steppers = append(u.steppers, newDense(o.Rule, b))
		}
	}
	return u, nil
}

// threads returns as many as have enough work to repay starting them.
func (o Options) threads(g *Grid) int {
	const leastWords, leastSlices = 8 << 10, 8
	if o.Naive {
		return 1
	}
	return max(1, min(cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), len(g.words)/leastWords, g.size.Depth/leastSlices))
}

// Cells returns the present generation, which may be drawn on. It is the universe's own
// and holds only until the next step; clone it to keep it.
func (u *Universe) Cells() *Grid { return u.now }

// Generation returns the number of the present generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(u.generation) }

// Step takes n generations, one by one. If ctx ends first, it returns that error and
// the universe stands at a whole generation.
func (u *Universe) Step(ctx context.Context, n uint64) error {
	for one := big.NewInt(1); n > 0; n-- {
		if err := u.fillSpare(ctx); err != nil {
			return err
		}
		u.now, u.spare = u.spare, u.now
		if u.generation.Add(u.generation, one); u.options.Progress != nil {
			u.options.Progress(u)
		}
	}
	return nil
}

func (u *Universe) fillSpare(ctx context.Context) error {
	depth, threads := u.now.size.Depth, len(u.steppers)
	batch := 64 // slices between looks at the context
	if u.options.Naive {
		batch = 1
	}
	parallel.Each(threads, func(thread int) {
		end := depth * (thread + 1) / threads
		for z := depth * thread / threads; z < end && ctx.Err() == nil; z += batch {
			u.steppers[thread].step(u.spare, u.now, z, min(z+batch, end))
		}
	})
	return ctx.Err()
}

// Advance is like Step for any number of generations. Once the board repeats itself it
// skips all whole turns of the cycle, unless the universe is naive.
func (u *Universe) Advance(ctx context.Context, n *big.Int) error {
	const short, lookEvery = 64, 12
	switch {
	case n.Sign() < 0:
		return message.New("a universe only runs forwards")
	case n.IsUint64() && (n.Uint64() <= short || u.options.Naive):
		return u.Step(ctx, n.Uint64())
	}
	goal := new(big.Int).Add(u.generation, n)
	left := func() *big.Int { return new(big.Int).Sub(goal, u.generation) }
	watch := repeat.Watch{Eager: true}
	for left().Cmp(big.NewInt(lookEvery)) > 0 {
		if err := u.Step(ctx, lookEvery); err != nil {
			return err
		}
		cycle, err := watch.Look(ctx, u.AsRun(), u.generation.Uint64())
		if err != nil {
			return err
		} else if cycle.Kind != outcome.Unknown {
			u.generation.Sub(goal, new(big.Int).Mod(left(), big.NewInt(cycle.Full)))
			break
		}
	}
	return u.Step(ctx, left().Uint64())
}
