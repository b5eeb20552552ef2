// Package universe makes a pattern evolve. It is the library's front door: give
// New some cells, call Step, and read the result as a pattern.
package universe

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"runtime"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Options say how a universe runs. The zero value is Life on the plane.
type Options struct {
	Rule       rule.Rule  // nil means Life
	Board      rule.Board // a bounded one needs a size, and the cells must lie on it
	Generation *big.Int   // the generation that the cells are at; nil means 0
	Engine     Engine     // "" means Auto
	Threads    int        // the most to use; 0 means one for each core
	Memory     int64      // the most to use, in bytes; 0 means half of what is available
	// Progress, if set, is called a few times a second during a long step, on
	// the goroutine that asked for the step.
	Progress func(Progress)
}

// Progress says how far a long step has come.
type Progress struct {
	Generation *big.Int
	Population *big.Int
	Memory     int64 // in bytes
	Engine     Engine
}

// A Universe is a pattern under a rule on a board, at some generation. As a
// pattern.Pattern it shows whichever generation is current; Snapshot keeps one.
// It is not safe for concurrent use.
type Universe struct {
	options    Options
	law        rule.Rule   // what the cells follow; see rule.Relative
	traits     rule.Traits // of the law
	custom     bool        // whether the rule is a program's own, and is trusted with no short cut
	generation *big.Int    // replaced and never changed, since callers may hold it
	kind       Engine
	engine     engine.Engine
	view       pattern.Pattern // the engine's cells in their true place
	pace       pace
	pilot      pilot
}

// New returns a universe that starts from a copy of cells.
func New(cells pattern.Pattern, options Options) (*Universe, error) {
	options = options.withDefaults()
	if err := options.Board.Validate(); err != nil {
		return nil, err
	}
	if options.Generation.Sign() < 0 {
		return nil, errors.New("a generation cannot be negative")
	}
	if board := pattern.Extent(options.Board); !board.Empty() && !board.Contains(cells.Bounds()) {
		return nil, fmt.Errorf("the pattern (%v) does not lie on %s", cells.Bounds(), options.Board.Describe())
	}
	if err := rule.CheckBoard(options.Rule, options.Board); err != nil {
		return nil, err
	}
	if state := pattern.HighestState(cells); int(state) >= options.Rule.States() {
		return nil, fmt.Errorf("the pattern has a cell in state %d, but the rule %.60v has only %d states", state, options.Rule, options.Rule.States())
	}
	u := &Universe{options: options, generation: options.Generation, law: rule.Relative(options.Rule, options.Board)}
	u.traits = rule.TraitsOf(u.law)
	if options.Engine != HashLife {
		u.law, u.custom = rule.Unforeseeable(u.law, options.Board)
	}
	err := u.load(context.Background(), u.firstEngine(cells), cells)
	if err != nil && options.Engine == Auto && u.firstEngine(cells) == Tiles && u.hashable() {
		err = u.load(context.Background(), HashLife, cells) // which may hold it in less memory
	}
	if err != nil {
		return nil, err
	}
	return u, nil
}

func (o Options) withDefaults() Options {
	if o.Rule == nil {
		o.Rule = rule.Life()
	}
	generation := new(big.Int)
	if o.Generation != nil {
		generation.Set(o.Generation)
	}
	o.Generation = generation
	if o.Engine == "" {
		o.Engine = Auto
	}
	if o.Threads <= 0 || o.Threads > runtime.GOMAXPROCS(0) {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	o.Memory = memory.Limit(o.Memory)
	return o
}

// Rule returns the universe's rule.
func (u *Universe) Rule() rule.Rule { return u.options.Rule }

// Board returns the universe's board.
func (u *Universe) Board() rule.Board { return u.options.Board }

// Engine returns the engine that holds the cells now, which is never Auto.
func (u *Universe) Engine() Engine { return u.kind }

// Generation returns the number of the current generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(u.generation) }

// Population returns the number of cells that are not dead.
func (u *Universe) Population() *big.Int { return u.view.Population() }

// Living returns the cells that are truly alive, until the next step; see pattern.Living.
func (u *Universe) Living() pattern.Pattern {
	return pattern.Living(u, u.Rule(), u.Board(), u.generation)
}

// Bounds returns the smallest rectangle that holds every live cell.
func (u *Universe) Bounds() pattern.Rect { return u.view.Bounds() }

// Tiles yields the live cells inside a window; see pattern.Pattern.
func (u *Universe) Tiles(window pattern.Rect) iter.Seq[pattern.Tile] { return u.view.Tiles(window) }

// Unwrap returns the current generation as its engine holds it, which is valid until
// the next step; see pattern.Pattern.
func (u *Universe) Unwrap() pattern.Pattern { return u.view }

// Snapshot returns a copy of the current generation, which later steps leave alone.
func (u *Universe) Snapshot() pattern.Pattern {
	if e, ok := u.engine.(*hashlife.Engine); ok {
		return e.Snapshot()
	}
	bounds := u.Bounds()
	if bounds.Empty() {
		return &pattern.Bitmap{}
	}
	return pattern.Translate(pattern.Crop(u.view, bounds), bounds.X, bounds.Y)
}
