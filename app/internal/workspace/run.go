package workspace

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A Run is a pattern that evolves: a *Flat or a *Solid.
type Run interface {
	// These are as for a universe.Universe.
	Generation() *big.Int
	Advance(ctx context.Context, generations *big.Int) error
	UntilStable(ctx context.Context, limit uint64) (universe.Stability, error)
	Engine() universe.Engine
	General() bool

	// Alive returns the number of cells that are truly alive; see universe.Universe.Living.
	Alive() *big.Int
	// File returns the present generation, whose cells are valid until the run next changes.
	File() *format.File

	// snapshot is like File, with cells that stay as they are.
	snapshot() *format.File
	// soup returns random cells under the same rule and on the same board; see Workspace.Scatter.
	soup(within pattern.Rect, density float64, seed uint64) (*format.File, error)
	// watched returns the run as a repeat.Watch takes it, and whether its fingerprint is cheap.
	watched() (run repeat.Run, cheap bool)
}

// Start returns a run from a copy of a file's pattern. Of the options only those that say how
// to step count; the rule, board and generation are the file's.
func Start(file *format.File, o universe.Options) (Run, error) {
	if file.Space != nil {
		return startSolid(file.Space, o)
	}
	return startFlat(file, o)
}
