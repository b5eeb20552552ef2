package universe

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/dense"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/engine/mosaic"
	"github.com/petri-life/petri/internal/engine/naive"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// An Engine is a way of stepping. All give the same cells, at different speeds.
type Engine string

const (
	Auto     Engine = "auto"     // whichever suits the pattern
	Dense    Engine = "dense"    // every cell of a bounded board, hundreds at a time
	Tiles    Engine = "tiles"    // only the parts of the plane that are changing
	HashLife Engine = "hashlife" // jumps ahead on the plane, where a pattern repeats itself
	Naive    Engine = "naive"    // one cell at a time; the reference for the others
)

// An engine's name says what it does, and the mosaic does it where the faster one cannot.
var engines = []struct {
	kind Engine
	runs func(rule.Rule, rule.Board) bool
	make func(pattern.Pattern, engine.Config) (engine.Engine, error)
	// otherwise says why not, on the last line of a kind.
	otherwise string
}{
	{Dense, dense.Runs, dense.New, ""},
	{Dense, func(_ rule.Rule, b rule.Board) bool { return b.Bounded() }, mosaic.New, "needs a board with edges, such as a torus"},
	{Tiles, tiles.Runs, tiles.New, ""},
	{Tiles, func(_ rule.Rule, b rule.Board) bool { return !b.Bounded() }, mosaic.New, "runs only on the plane and on tubes; the dense engine runs boards with edges"},
	{HashLife, hashlife.Runs, hashlife.New, "runs only on the plane, under a rule of the eight nearest cells that is the same everywhere and always; leave the engine to Petri"},
	{Naive, func(rule.Rule, rule.Board) bool { return true }, naive.New, ""},
}

// Engines returns every Engine, Auto first.
func Engines() []Engine {
	kinds := []Engine{Auto}
	for _, e := range engines {
		kinds = append(kinds, e.kind)
	}
	return slices.Compact(kinds)
}

// ParseEngine returns the Engine with the given name, in either case.
func ParseEngine(name string) (Engine, error) {
	for _, kind := range Engines() {
		if strings.EqualFold(name, string(kind)) {
			return kind, nil
		}
	}
	return "", unknownEngine(name)
}

func unknownEngine(name string) error {
	var known []string
	for _, kind := range Engines() {
		known = append(known, string(kind))
	}
	return fmt.Errorf("unknown engine %.60q; choose from %s", name, strings.Join(known, ", "))
}

// firstEngine returns the engine that a run starts on.
func (u *Universe) firstEngine(cells pattern.Pattern) Engine {
	_, isTree := quadtree.Of(cells)
	switch {
	case u.options.Engine != Auto:
		return u.options.Engine
	case u.options.Board.Bounded():
		return Dense
	case (isTree || u.traits.States != nil) && u.hashable(): // tables are mostly for machines
		return HashLife
	}
	return Tiles
}

func (u *Universe) hashable() bool { return hashlife.Runs(u.law, u.Board()) }

// load puts cells on a new engine. If that fails the universe is as it was.
func (u *Universe) load(ctx context.Context, kind Engine, cells pattern.Pattern) error {
	x, y := new(big.Int), new(big.Int) // where the engine's (0, 0) is
	near := pattern.NewRect(-engine.Range, -engine.Range, 2*engine.Range, 2*engine.Range)
	if bounds := cells.Bounds(); kind != HashLife && !near.Contains(bounds) {
		if u.traits.Lattice == rule.Nowhere || u.Board().Topology != rule.Plane {
			return fmt.Errorf("the pattern (%v) is too far out for this rule and board", bounds)
		}
		x, y = new(big.Int).SetBit(bounds.X, 0, 0), new(big.Int).SetBit(bounds.Y, 0, 0) // some rules tell odd from even
		cells = pattern.Translate(cells, new(big.Int).Neg(x), new(big.Int).Neg(y))
		if !near.Contains(cells.Bounds()) {
			return fmt.Errorf("the pattern is over 2^%d cells across, too wide for the %s engine", max(bounds.Width.BitLen(), bounds.Height.BitLen())-1, kind)
		}
	}
	for _, e := range engines {
		if e.kind != kind {
			continue
		}
		o := u.options
		if runs := e.runs(u.law, o.Board); !runs && e.otherwise != "" {
			return fmt.Errorf("the %s engine %s", kind, e.otherwise)
		} else if !runs {
			continue
		}
		if ctx.Done() == nil { // it only marks the end of a slice of work, which can wait
			ctx = context.Background()
		} else {
			cells = interruptible{cells, ctx}
		}
		made, err := e.make(cells, engine.Config{Rule: u.law, Board: o.Board, Generation: lowWord(u.generation), Threads: o.Threads, Memory: o.Memory})
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		u.kind, u.engine, u.view, u.pace = kind, made, pattern.Translate(made, x, y), pace{}
		return nil
	}
	return unknownEngine(string(kind))
}

// lowWord returns a number modulo 2^64.
func lowWord(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}

// An interruptible is a pattern whose tiles stop coming when a context ends, so that
// copying a large one does not hold up Ctrl-C.
type interruptible struct {
	pattern.Pattern
	ctx context.Context
}

func (p interruptible) Tiles(window pattern.Rect) iter.Seq[pattern.Tile] {
	return func(yield func(pattern.Tile) bool) {
		for tile := range p.Pattern.Tiles(window) {
			if p.ctx.Err() != nil || !yield(tile) {
				return
			}
		}
	}
}

func (p interruptible) Bytes() int64 { return engine.BytesOf(p.Pattern) }
