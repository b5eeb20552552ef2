package space

import (
	"context"
	"math/big"
	"slices"
)

// A Kind is what a pattern does in the end. The words are those of two dimensions.
type Kind string

// The kinds of fate, which mean what they do in two dimensions.
const (
	Extinct    Kind = "extinct"
	StillLife  Kind = "still-life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Unknown    Kind = "unknown"
)

// A Result is what a pattern does in the end.
type Result struct {
	Kind Kind
	// Since is the first generation at which Kind holds, or for Unknown the last looked at.
	Since      *big.Int
	Period     int64 // 0 for Extinct and Unknown
	Moves      Point // in one period
	Population int64 // at Since
}

// Identify says what cells do in the end, if that begins within limit generations and
// has a period no longer. On a torus, a pattern that repeats in another place is a
// spaceship. Within walls none travels for ever.
func Identify(ctx context.Context, cells *Grid, limit int64, o Options) (Result, error) {
	return identify(ctx, cells, limit, o, !o.Walls)
}

// Settle is like Identify, but waits for a repeat in the same place. So a spaceship on
// a torus is an oscillator, whose period takes it all the way round.
func Settle(ctx context.Context, cells *Grid, limit int64, o Options) (Result, error) {
	return identify(ctx, cells, limit, o, false)
}

func identify(ctx context.Context, cells *Grid, limit int64, o Options, moving bool) (Result, error) {
	const grids = 6 // the caller's, two for each of two universes, and one to compare with
	if err := cells.size.check(grids*cells.size.Depth+2*o.threads(cells)*denseSlices, o.Memory); err != nil {
		return Result{}, err
	}
	u, err := New(cells, o)
	if err != nil {
		return Result{}, err
	}
	start := u.Generation()
	found, err := u.seekCycle(ctx, limit, moving)
	unknown := Result{Kind: Unknown, Since: u.Generation(), Population: u.now.Population()}
	if err == nil && found.period == 0 {
		// The search looks back only so far, and may have missed a late or long cycle.
		found, err = u.awaitReturn(ctx, limit, moving)
	}
	if err != nil || found.period == 0 {
		return unknown, err
	}
	copy(u.now.words, cells.words)
	u.generation.Set(start)
	if err := u.stepToCycle(ctx, found); err != nil {
		return unknown, err
	}
	r := Result{Oscillator, u.Generation(), found.period, found.moves, u.now.Population()}
	switch {
	case r.Population == 0:
		r.Kind, r.Period = Extinct, 0
	case r.Moves != Point{}:
		r.Kind = Spaceship
	case r.Period == 1:
		r.Kind = StillLife
	}
	return r, nil
}

// A cycle is a period, and how far the cells move in it. The zero value is none.
type cycle struct {
	period int64
	moves  Point
}

// seekCycle steps up to limit generations, and stops early at a repeat. This is Brent's
// method, which keeps one earlier generation and waits ever longer for its return.
func (u *Universe) seekCycle(ctx context.Context, limit int64, moving bool) (found cycle, err error) {
	for wait := int64(1); limit > 0 && found.period == 0 && err == nil; wait *= 2 {
		found, err = u.awaitReturn(ctx, min(wait, limit), moving)
		limit -= wait
	}
	return found, err
}

// awaitReturn steps until the present cells come back, for at most limit generations.
func (u *Universe) awaitReturn(ctx context.Context, limit int64, moving bool) (cycle, error) {
	then, population := u.now.Clone(), u.now.Population()
	for period := int64(1); period <= limit; period++ {
		if err := u.Step(ctx, 1); err != nil {
			return cycle{}, err
		}
		if then.Equal(u.now) {
			return cycle{period: period}, nil
		}
		if moving && u.now.Population() == population {
			// Nothing travels faster than a cell a generation.
			if moves, ok := findMove(then, u.now, int(min(period, MaxSide))); ok {
				return cycle{period, moves}, nil
			}
		}
	}
	return cycle{}, nil
}

// stepToCycle steps to the first generation of a cycle that is known to come.
func (u *Universe) stepToCycle(ctx context.Context, c cycle) error {
	o := u.options
	o.Progress = nil
	ahead, err := New(u.now, o)
	if err == nil {
		err = ahead.Step(ctx, uint64(c.period))
	}
	for err == nil && !movesTo(u.now, ahead.now, c.moves) {
		if err = u.Step(ctx, 1); err == nil {
			err = ahead.Step(ctx, 1)
		}
	}
	return err
}

// movesTo reports whether a step round the torus turns one grid into another.
func movesTo(from, to *Grid, by Point) bool {
	if by == (Point{}) {
		return from.Equal(to)
	}
	for p := range from.Live() {
		if !to.At(to.size.wrap(p.Add(by))) {
			return false
		}
	}
	return from.Population() == to.Population()
}

// findMove returns a step of at most reach along each axis that turns one grid into
// another. It tries those that match the populations of the slices across each axis.
func findMove(from, to *Grid, reach int) (Point, bool) {
	before, after := from.profiles(), to.profiles()
	var steps [3][]int
	for axis, profile := range before {
		side := len(profile)
		for i := range min(side, 2*reach+1) {
			step := (i + 1) / 2 * (i%2*2 - 1) // 0, 1, -1, 2, -2, …
			if cut := modulo(step, side); slices.Equal(profile[:side-cut], after[axis][cut:]) && slices.Equal(profile[side-cut:], after[axis][:cut]) {
				steps[axis] = append(steps[axis], step)
			}
		}
	}
	for _, x := range steps[0] {
		for _, y := range steps[1] {
			for _, z := range steps[2] {
				if by := (Point{x, y, z}); movesTo(from, to, by) {
					return by, true
				}
			}
		}
	}
	return Point{}, false
}

// profiles returns the population at each x, each y and each z.
func (g *Grid) profiles() [3][]int64 {
	x, y, z := make([]int64, g.size.Width), make([]int64, g.size.Height), make([]int64, g.size.Depth)
	for p := range g.Live() {
		x[p.X]++
		y[p.Y]++
		z[p.Z]++
	}
	return [3][]int64{x, y, z}
}
