package analysis

import (
	"context"
	"math"
	"math/big"
	"sync"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A lab runs patterns under one rule on one board, and remembers the cycles of the shapes
// it has seen. Its first error sticks: after that runs do nothing, and their answers mean nothing.
type lab struct {
	ctx     context.Context
	options universe.Options
	rule    *compiled.Rule
	kernel  func() (*kernel.Kernel, error)
	planes  []pattern.Plane // room for next
	err     error
	cycles  map[string]*cycle
	budget  *budget
	cached  int64 // the bytes of cycles and tried
	fleet   fleet
	tried   map[string]int64 // for a shape with no known cycle, for how many generations
}

func newLab(ctx context.Context, options universe.Options) *lab {
	c := compiled.Of(options.Rule, options.Board)
	options.Rule = c
	return &lab{
		ctx: ctx, options: options, budget: newBudget(options.Memory), rule: c,
		kernel: sync.OnceValues(func() (*kernel.Kernel, error) { return kernel.New(c) }),
		cycles: map[string]*cycle{}, tried: map[string]int64{},
	}
}

func (l *lab) reach() int64 { return int64(l.rule.Reach()) }

// beats returns after how many generations the rule is the same again.
func (l *lab) beats() int64 { return int64(max(l.rule.Period, 1)) }

// A dated pattern knows its generation, as a universe does, under a rule that alternates.
type dated struct {
	pattern.Pattern
	generation *big.Int
}

type datable interface{ Generation() *big.Int }

func (d dated) Generation() *big.Int    { return d.generation }
func (d dated) Unwrap() pattern.Pattern { return d.Pattern }

func (l *lab) dated(p pattern.Pattern, generation *big.Int) pattern.Pattern {
	if l.beats() == 1 {
		return p
	}
	return dated{p, generation}
}

// snapshot returns a copy of a universe's generation, or after an error an empty pattern.
func (l *lab) snapshot(u *universe.Universe) pattern.Pattern {
	if !l.afford(bytesOf(u) / 2) { // an engine holds two generations
		return &pattern.Bitmap{}
	}
	kept := &dated{u.Snapshot(), u.Generation()}
	hold(l.budget, kept)
	return kept
}

// afford reports whether there is no error, and memory for so many more bytes.
func (l *lab) afford(bytes int64) bool {
	if l.err == nil && !l.budget.fits(bytes) {
		l.err = &memory.LimitError{What: studying, Limit: l.budget.limit}
	}
	return l.err == nil
}

// remember counts bytes that go to cycles or tried, and first empties those if they are large.
func (l *lab) remember(bytes int64) {
	if l.cached > l.budget.limit/8 {
		l.forget()
	}
	l.cached, l.budget.fixed = l.cached+bytes, l.budget.fixed+bytes
}

func (l *lab) forget() {
	l.cycles, l.tried = map[string]*cycle{}, map[string]int64{}
	l.cached, l.budget.fixed = 0, l.budget.fixed-l.cached
}

// beatOf returns a pattern's generation, modulo the rule's period.
func (l *lab) beatOf(p pattern.Pattern) int64 {
	if known, ok := p.(datable); ok && l.beats() > 1 {
		return l.rule.Phase(known.Generation())
	}
	return 0
}

// cellsOf lists a pattern that lies within ±limit.Window of (0, 0).
// After an error the list is empty.
func (l *lab) cellsOf(p pattern.Pattern) cells {
	if population := p.Population(); population.BitLen() > farthestBits {
		l.afford(math.MaxInt64 / 2)
	} else {
		l.afford(population.Int64() * listedBytes)
	}
	if l.err != nil {
		return nil
	}
	return l.cellsIn(p, p.Bounds())
}

func (l *lab) cellsIn(p pattern.Pattern, window pattern.Rect) cells {
	return appendCells(nil, p, window, uint8(l.beatOf(p)))
}

// pattern is the reverse of cellsOf, for at least one cell.
func (l *lab) pattern(c cells) pattern.Pattern {
	return l.dated(c.bitmap(), big.NewInt(int64(c[0].beat)))
}

// homeward returns a move that is allowed, and takes a place as near to (0, 0) as may be.
func (l *lab) homeward(p point) point {
	if l.rule.Lattice != grid.Anywhere {
		p = point{p.x &^ 1, p.y &^ 1}
	}
	if l.options.Board.Width != 0 {
		p.x = 0
	}
	if l.options.Board.Height != 0 {
		p.y = 0
	}
	return p.times(-1)
}

// shiftTo returns how far c must be moved to become d, if that can be done and is allowed.
func (l *lab) shiftTo(c, d cells) (point, bool) {
	shift, ok := c.shiftTo(d)
	return shift, ok && l.rule.Allows(shift.x, shift.y)
}

// start returns a universe of a pattern, or after an error an empty one.
func (l *lab) start(p pattern.Pattern) *universe.Universe {
	if l.err == nil {
		var u *universe.Universe
		options := l.options
		options.Generation, options.Memory = big.NewInt(l.beatOf(p)), l.budget.room()
		if u, l.err = universe.New(p, options); l.err == nil {
			hold(l.budget, u)
			return u
		}
	}
	u, _ := universe.New(&pattern.Bitmap{}, universe.Options{Engine: universe.Naive, Memory: 1})
	return u
}

// step advances a universe, and returns it.
func (l *lab) step(u *universe.Universe, n int64) *universe.Universe {
	if l.err == nil {
		l.err = u.Step(l.ctx, uint64(n))
	}
	hold(l.budget, u)
	l.afford(0) // others may have come since u was given its room
	return u
}

// after returns a new universe, n generations on from a pattern.
func (l *lab) after(p pattern.Pattern, n int64) *universe.Universe { return l.step(l.start(p), n) }

// next returns the generation after some cells. Most objects fit in a block of the kernel's,
// which saves making a universe.
func (l *lab) next(c cells) cells {
	const margin = 2
	bounds := c.bounds().grow(margin)
	k, err := l.kernel()
	if size := bounds.max.minus(bounds.min); err != nil || max(size.x, size.y) >= pattern.TileSide || !(hashlife.Maker{}).Runs(l.rule) {
		return l.cellsOf(l.after(l.pattern(c), 1))
	}
	l.planes = append(l.planes[:0], make([]pattern.Plane, k.Planes())...)
	for _, p := range c {
		for i := range l.planes {
			l.planes[i][p.y-bounds.min.y] |= uint64(p.state>>i&1) << (p.x - bounds.min.x)
		}
	}
	k.Block(l.planes, uint64(c[0].beat), 1)
	if l.err == nil {
		l.err = l.ctx.Err()
	}
	return appendTile(make(cells, 0, len(c)), pattern.Tile{X: bounds.min.x, Y: bounds.min.y, Planes: l.planes}, uint8((int64(c[0].beat)+1)%l.beats()))
}
