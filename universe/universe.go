// Package universe makes a pattern evolve. It is the library's front door: give
// New some cells, call Step, and read the result as a pattern.
package universe

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"runtime"
	"time"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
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
	options Options
	rule    *compiled.Rule
	// stepped is the rule as the engine is told of it; see compiled.Rule.Distrusted.
	stepped    *compiled.Rule
	generation *big.Int // replaced and never changed, since callers may hold it

	candidates []candidate
	chosen     candidate
	engine     engine.Engine
	view       pattern.Pattern // the engine's cells in their true place
	moved      bool            // whether that is not where the engine has them
	pace       pace
	chooser    chooser
	skipper    skipper
}

// New returns a universe that starts from a copy of cells.
func New(cells pattern.Pattern, options Options) (*Universe, error) {
	return newUniverse(cells, options, candidates, time.Now)
}

func newUniverse(cells pattern.Pattern, options Options, candidates []candidate, now func() time.Time) (*Universe, error) {
	options = options.withDefaults()
	if err := options.Board.Validate(); err != nil {
		return nil, err
	}
	if options.Generation.Sign() < 0 {
		return nil, message.New("a generation cannot be negative")
	}
	u := &Universe{options: options, generation: options.Generation, candidates: candidates, chooser: chooser{now: now}}
	u.rule = compiled.Of(options.Rule, options.Board)
	u.chooser.dear = u.rule.Family != spec.LifeLike
	if u.stepped = u.rule; options.Engine != HashLife {
		u.stepped = u.rule.Distrusted()
	}
	if err := cmp.Or(u.checkPlace(cells), u.rule.Check(), u.checkStates(cells)); err != nil {
		return nil, err
	}
	if err := u.start(cells); err != nil {
		return nil, err
	}
	return u, nil
}

func (u *Universe) checkPlace(cells pattern.Pattern) error {
	if board := pattern.Extent(u.Board()); !board.Empty() && !board.Contains(cells.Bounds()) {
		return message.Errorf("the pattern (%v) does not lie on %s", cells.Bounds(), compiled.Described(u.Board()))
	}
	return nil
}

func (u *Universe) checkStates(cells pattern.Pattern) error {
	if state := pattern.HighestState(cells); int(state) >= u.rule.States() {
		return message.Errorf("the pattern has a cell in state %d, but the rule %.60v has only %d states", state, u.rule, u.rule.States())
	}
	return nil
}

// start puts cells on the engine that suits them.
func (u *Universe) start(cells pattern.Pattern) error {
	first := u.firstEngine(cells)
	err := u.load(context.Background(), first, cells)
	if err != nil && u.options.Engine == Auto && first == Tiles && u.canJump() {
		err = u.load(context.Background(), HashLife, cells) // which may hold it in less memory
	}
	return err
}

// Combine changes the cells in place, as pattern.Combine does with the universe first: Or
// draws, and Not erases. If it fails they are as they were. A small change does not
// copy the rest of the pattern, and what HashLife has learnt is kept.
func (u *Universe) Combine(cells pattern.Pattern, op pattern.Op) error {
	if op > pattern.Not {
		return message.New("patterns combine by Or, Xor, And or Not")
	}
	if op == pattern.Or || op == pattern.Xor {
		if err := cmp.Or(u.checkPlace(cells), u.checkStates(cells)); err != nil {
			return err
		}
	}
	u.skipper = skipper{}
	if jumper, ok := u.engine.(engine.Jumper); ok {
		return jumper.Combine(cells, op)
	}
	if editable, ok := u.engine.(engine.Editable); ok && op != pattern.And && u.hasRoomFor(cells.Bounds()) {
		old := pattern.Translate(pattern.Crop(u.view, cells.Bounds()), cells.Bounds().X, cells.Bounds().Y)
		combined, err := pattern.Combine(old, cells, op)
		if err == nil {
			editable.Flip(old)
			editable.Flip(combined)
		}
		return err
	}
	combined, err := pattern.Combine(u.view, cells, op)
	if err != nil {
		return err
	}
	return u.start(combined)
}

// hasRoomFor reports whether an edit is small, and lies where the engine can take it as it is.
func (u *Universe) hasRoomFor(edit pattern.Rect) bool {
	const bytesPerCell, longest = 4, 4096
	_, _, width, height, ok := edit.Int64()
	if !ok || edit.Empty() || u.moved || !engineRange.Contains(edit) || max(width, height) > longest {
		return false
	}
	margin := int64(512 + 4*u.rule.Reach()) // an engine takes whole squares
	return u.engine.Bytes()+bytesPerCell*(width+margin)*(height+margin) <= u.options.Memory
}

func (o Options) withDefaults() Options {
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
func (u *Universe) Rule() rule.Rule { return u.rule.Rule }

// Board returns the universe's board.
func (u *Universe) Board() rule.Board { return u.options.Board }

// Engine returns the engine that holds the cells now, which is never Auto.
func (u *Universe) Engine() Engine { return u.chosen.name }

// General reports whether the general engine stands in for that one, which lacks the rule or the board.
// It is slower.
func (u *Universe) General() bool { return u.chosen.general }

// Generation returns the number of the current generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(u.generation) }

// Population returns the number of cells that are not dead.
func (u *Universe) Population() *big.Int { return u.view.Population() }

// Living returns the cells that are truly alive, until the next step. They are the pattern's
// own, unless under B0 those are the holes in a bounded board.
func (u *Universe) Living() pattern.Pattern {
	return u.rule.Living(u, u.generation)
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
	if jumper, ok := u.engine.(engine.Jumper); ok {
		return jumper.Snapshot()
	}
	return pattern.Within(u.view, u.Bounds())
}
