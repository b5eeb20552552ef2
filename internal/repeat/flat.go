package repeat

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
)

// A Universe is flat cells that evolve.
type Universe interface {
	pattern.Pattern
	Step(ctx context.Context, n uint64) error
	Generation() *big.Int
	Snapshot() pattern.Pattern
}

// Flat makes runs of patterns in two dimensions.
type Flat struct {
	Rule *compiled.Rule
	// InPlace says that only a repeat in the same place counts.
	InPlace bool
	// New returns a universe under the rule.
	New func(cells pattern.Pattern, generation *big.Int) (Universe, error)
}

// Of returns a run that steps a universe. It must not be stepped otherwise while that is in use.
func (f Flat) Of(u Universe) *FlatRun {
	return &FlatRun{Flat: f, Cells: u, running: u, generation: u.Generation()}
}

// At returns a run from cells that do not change while it is in use.
func (f Flat) At(cells pattern.Pattern, generation *big.Int) *FlatRun {
	return &FlatRun{Flat: f, Cells: cells, generation: generation}
}

// Return steps a universe until the cells that it began with come again, with the rule in the same
// phase. It returns after how many generations they do, or 0 if not within limit, and their move.
func (f Flat) Return(ctx context.Context, began pattern.Pattern, u Universe, limit int64) (int64, Move, error) {
	first, now := f.At(began, u.Generation()), f.Of(u)
	if first.Population().Sign() == 0 || first.Phases() == 0 {
		return 0, Move{}, nil
	}
	for full := int64(1); full <= limit; full++ {
		err := now.Step(ctx, 1)
		if err != nil || now.Population().BitLen() > first.Population().BitLen()+8 { // no cycle swells so much
			return 0, Move{}, err
		}
		if move, ok := repeats(first, now); ok && full%first.Phases() == 0 {
			return full, move, nil
		}
	}
	return 0, Move{}, nil
}

// A FlatRun is a Run in two dimensions. It takes an engine's memory only once it is stepped.
type FlatRun struct {
	Flat
	Cells      pattern.Pattern
	running    Universe // nil until then
	generation *big.Int
	population *big.Int // nil until it is asked for
}

// Step advances n generations.
func (r *FlatRun) Step(ctx context.Context, n uint64) error {
	if n == 0 {
		return nil
	}
	if r.running == nil {
		u, err := r.New(r.Cells, r.generation)
		if err != nil {
			return err
		}
		r.Cells, r.running = u, u
	}
	err := r.running.Step(ctx, n)
	r.generation, r.population = r.running.Generation(), nil
	return err
}

// Generation returns the number of the present generation.
func (r *FlatRun) Generation() *big.Int { return r.generation }

// Population returns the number of the pattern's own cells.
func (r *FlatRun) Population() *big.Int {
	if r.population == nil {
		r.population = r.Cells.Population()
	}
	return r.population
}

// Copy is as in Run.
func (r *FlatRun) Copy() Run {
	copied := *r
	if r.running != nil {
		copied.Cells, copied.running = r.running.Snapshot(), nil
	}
	return &copied
}

// Phases is as in Run.
func (r *FlatRun) Phases() int64 { return int64(r.Rule.Period) }

// Allows is as in Run.
func (r *FlatRun) Allows(m Move) bool { return r.Rule.Allows(m[0], m[1]) }

// Ended is as in Run. Without edges, a pattern that differs nowhere from its background is extinct.
func (r *FlatRun) Ended() string {
	if r.Rule.Stirs || r.Rule.Board.Bounded() && r.Rule.Background != compiled.Dead {
		return outcome.Unknown
	}
	if r.Population().Sign() == 0 {
		return outcome.Extinct
	}
	if m := r.Rule.Model; m != nil && m.About().Active != 0 {
		if active := m.About().Active; compiled.Tally(r.Cells, r.Cells.Bounds(), r.Rule.States())[active].Sign() == 0 {
			return outcome.StillLife
		}
	}
	return outcome.Unknown
}

// MoveTo is as in Run.
func (r *FlatRun) MoveTo(later Run) (Move, bool) {
	other := later.(*FlatRun)
	from, to := r.Cells, other.Cells
	if r.Rule.Holes(r.generation) != r.Rule.Holes(other.generation) {
		return Move{}, r.Rule.Board.Bounded() && pattern.Equal(r.Rule.Living(from, r.generation), r.Rule.Living(to, other.generation))
	}
	if r.Population().Cmp(other.Population()) != 0 || r.Population().Sign() == 0 {
		return Move{}, r.Population().Cmp(other.Population()) == 0
	}
	before, after := from.Bounds(), to.Bounds()
	dx, dy := new(big.Int).Sub(after.X, before.X), new(big.Int).Sub(after.Y, before.Y)
	move := Move{dx.Int64(), dy.Int64()}
	board := r.Rule.Board
	if move[0] != 0 && (r.InPlace || board.Width != 0) || move[1] != 0 && (r.InPlace || board.Height != 0) {
		return move, false
	}
	return move, before.Translate(dx, dy).Equal(after) && pattern.Equal(pattern.Translate(from, dx, dy), to)
}

// Outline is as in Run.
func (r *FlatRun) Outline() uint64 {
	outline := r.Population().Uint64()
	if r.Rule.Board.Bounded() || r.Population().Sign() == 0 {
		return outline
	}
	bounds := r.Cells.Bounds()
	return engine.Mix(engine.Mix(outline, bounds.Width.Uint64()), bounds.Height.Uint64())
}

// A Fingerprinter is a Universe that hashes its cells in their places sooner than they can be read.
type Fingerprinter interface{ Fingerprint() uint64 }

// Fingerprint is as in Run. A pattern of too many cells to read has only its outline.
func (r *FlatRun) Fingerprint() (hash uint64) {
	const mostCells = 1 << 22
	if quick, ok := r.running.(Fingerprinter); ok && (r.InPlace || r.Rule.Board.Bounded()) {
		return quick.Fingerprint()
	}
	if r.Population().Sign() == 0 || r.Population().Cmp(big.NewInt(mostCells)) > 0 {
		return r.Outline()
	}
	window := r.Cells.Bounds()
	for tile := range r.Cells.Tiles(window) {
		for i := range tile.Planes {
			for y, row := range &tile.Planes[i] {
				// A sum over cells does not depend on how an engine cuts its tiles.
				const rowStep, columnStep = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
				for ; row != 0; row &= row - 1 {
					hash += engine.Mix(uint64(tile.Y+int64(y))*rowStep, uint64(tile.X+int64(bits.TrailingZeros64(row)))*columnStep) << i
				}
			}
		}
	}
	// As much of its place counts as a move cannot change.
	for i, at := range []*big.Int{window.X, window.Y} {
		if side := []int64{r.Rule.Board.Width, r.Rule.Board.Height}[i]; r.InPlace || side != 0 {
			hash = engine.Mix(hash, uint64(at.Int64()))
		} else if r.Rule.Lattice == grid.Blocks {
			hash = engine.Mix(hash, uint64(at.Bit(0)))
		}
	}
	if r.Rule.Lattice == grid.Chequered {
		hash = engine.Mix(hash, uint64(window.X.Bit(0)^window.Y.Bit(0)))
	}
	return hash
}
