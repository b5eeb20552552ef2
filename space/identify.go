package space

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
)

// A Result is what a pattern does in the end.
type Result struct {
	// Kind is as in package analysis: extinct, still-life, oscillator, spaceship or unknown.
	Kind string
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
	const grids = 10 // the caller's, the first, four to compare, and two for each of two universes
	if err := cells.size.check(grids*cells.size.Depth+2*o.threads(cells)*denseSlices, o.Memory); err != nil {
		return Result{}, err
	}
	u, err := New(cells, o)
	if err != nil {
		return Result{}, err
	}
	start := u.Generation()
	// A cycle that begins at the limit, and is as long, shows only at twice that.
	atLimit, steps := Result{Kind: outcome.Unknown, Since: u.Generation(), Population: u.now.Population()}, int64(0)
	found, err := repeat.Find(ctx, &run{u, moving}, 2*uint64(limit), func() {
		if steps++; steps == limit {
			atLimit.Since, atLimit.Population = u.Generation(), u.now.Population()
		}
	})
	if err != nil || found.Kind == outcome.Unknown || max(found.Since, found.Period) > limit {
		return atLimit, err
	}
	moves := Point{int(found.Move[0]), int(found.Move[1]), int(found.Move[2])}
	return Result{found.Kind, start.Add(start, big.NewInt(found.Since)), found.Period, moves, found.Start.(*run).now.Population()}, nil
}

// AsRun returns the universe as Petri's own watch for repeats takes it.
func (u *Universe) AsRun() repeat.Run { return &run{Universe: u} }

// A run is a universe as package repeat takes it.
type run struct {
	*Universe
	moving bool // whether a repeat may be elsewhere on the torus
}

func (r *run) Step(ctx context.Context, n uint64) error {
	if r.steppers == nil { // a copy holds only its cells until it is stepped
		r.options.Generation = r.generation
		u, err := New(r.now, r.options)
		if err != nil {
			return err
		}
		r.Universe = u
	}
	return r.Universe.Step(ctx, n)
}

func (r *run) Copy() repeat.Run {
	copied := &Universe{options: r.options, now: r.now, generation: r.Generation()}
	if copied.options.Progress = nil; r.steppers != nil {
		copied.now = r.now.Clone()
	}
	return &run{copied, r.moving}
}

func (r *run) Allows(repeat.Move) bool { return true }
func (r *run) Phases() int64           { return 1 }
func (r *run) Outline() uint64         { return uint64(r.now.Population()) }

func (r *run) Ended() string {
	if r.now.Population() == 0 {
		return outcome.Extinct
	}
	return outcome.Unknown
}

func (r *run) MoveTo(later repeat.Run) (repeat.Move, bool) {
	other := later.(*run)
	if same := r.now.Equal(other.now); same || !r.moving || r.now.Population() != other.now.Population() {
		return repeat.Move{}, same
	}
	// Nothing travels faster than a cell a generation.
	generations := new(big.Int).Sub(other.generation, r.generation).Int64()
	by, ok := findMove(r.now, other.now, int(min(generations, limit.SpaceSide)))
	return repeat.Move{int64(by.X), int64(by.Y), int64(by.Z)}, ok
}

// Fingerprint hashes the cells, or if they may move what no move changes: the population of
// each row beside those of the next two, and for a sparse pattern the same across the rows.
func (r *run) Fingerprint() (hash uint64) {
	g := r.now
	if !r.moving {
		for _, word := range g.words {
			hash = engine.Mix(hash, word)
		}
		return hash
	}
	rows, total := make([]uint64, g.size.Height*g.size.Depth), 0
	for i, word := range g.words {
		rows[i/g.stride] += uint64(bits.OnesCount64(word))
		total += bits.OnesCount64(word)
	}
	for i, cells := range rows {
		if y := i % g.size.Height; cells != 0 {
			hash += engine.Mix(cells<<40|rows[i-y+(y+1)%g.size.Height]<<20, rows[(i+g.size.Height)%len(rows)]*3)
		}
	}
	if total <= len(g.words) {
		across := g.profiles()[0]
		for x, cells := range across {
			hash += engine.Mix(uint64(cells)<<32, uint64(across[(x+1)%len(across)]))
		}
	}
	return hash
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
