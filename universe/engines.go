package universe

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/dense"
	"github.com/petri-life/petri/internal/engine/general"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/engine/naive"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/internal/spec"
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

// A candidate is one way of doing what an Engine's name says.
type candidate struct {
	engine.Maker
	name Engine
	// general marks the slower engine, which stands in for rules and boards that the others lack.
	general bool
	boards  func(rule.Board) bool // those on which it goes by the name; nil means all
}

// candidates are tried in order.
var candidates = []candidate{
	{Maker: dense.Maker{}, name: Dense},
	{Maker: general.Maker{}, name: Dense, general: true, boards: rule.Board.Bounded},
	{Maker: tiles.Maker{}, name: Tiles},
	{Maker: general.Maker{}, name: Tiles, general: true, boards: func(b rule.Board) bool { return !b.Bounded() }},
	{Maker: hashlife.Maker{}, name: HashLife},
	{Maker: naive.Maker{}, name: Naive},
}

// needs says why no candidate of a name may be found.
var needs = map[Engine]string{
	Dense:    "needs a board with edges, such as a torus",
	Tiles:    "runs only on the plane and on tubes; the dense engine runs boards with edges",
	HashLife: "runs only on the plane, under a rule of the eight nearest cells that is the same everywhere and always; leave the engine to Petri",
}

// candidate returns the first that has a name and runs the universe's rule.
func (u *Universe) candidate(name Engine) (candidate, bool) {
	for _, c := range u.candidates {
		if c.name == name && (c.boards == nil || c.boards(u.Board())) && c.Runs(u.stepped) {
			return c, true
		}
	}
	return candidate{}, false
}

func (u *Universe) canJump() bool {
	_, ok := u.candidate(HashLife)
	return ok
}

// Engines returns every Engine, Auto first.
func Engines() []Engine {
	kinds := []Engine{Auto}
	for _, c := range candidates {
		kinds = append(kinds, c.name)
	}
	return slices.Compact(kinds)
}

func unknownEngine(name string) error {
	var known []string
	for _, kind := range Engines() {
		known = append(known, string(kind))
	}
	return message.Errorf("unknown engine %.60q; choose from %s", name, strings.Join(known, ", "))
}

// firstEngine returns the engine that a run starts on.
func (u *Universe) firstEngine(cells pattern.Pattern) Engine {
	switch {
	case u.options.Engine != Auto:
		return u.options.Engine
	case u.options.Board.Bounded():
		return Dense
	case (quadtree.Behind(cells) || u.rule.Family == spec.Table) && u.canJump(): // tables are mostly for machines
		return HashLife
	}
	return Tiles
}

var engineRange = pattern.NewRect(-engine.Range, -engine.Range, 2*engine.Range, 2*engine.Range)

// load puts cells on a new engine. If that fails the universe is as it was.
func (u *Universe) load(ctx context.Context, kind Engine, cells pattern.Pattern) error {
	x, y := new(big.Int), new(big.Int) // where the engine's (0, 0) is
	if bounds := cells.Bounds(); kind != HashLife && !engineRange.Contains(bounds) {
		if u.rule.Lattice == grid.Nowhere || u.rule.Rows == spec.RowAtOnce {
			return message.Errorf("the pattern (%v) is too far out for this rule and board", bounds)
		}
		if u.Board().Width == 0 {
			x.SetBit(bounds.X, 0, 0) // some rules tell odd from even
		}
		if u.Board().Height == 0 {
			y.SetBit(bounds.Y, 0, 0)
		}
		cells = pattern.Translate(cells, new(big.Int).Neg(x), new(big.Int).Neg(y))
		if !engineRange.Contains(cells.Bounds()) {
			return message.Errorf("the pattern is over 2^%d cells across, too wide for the %s engine", max(bounds.Width.BitLen(), bounds.Height.BitLen())-1, kind)
		}
	}
	c, ok := u.candidate(kind)
	if !ok && needs[kind] != "" {
		return message.Errorf("the %s engine %s", kind, needs[kind])
	} else if !ok {
		return unknownEngine(string(kind))
	}
	if ctx.Done() == nil { // it only marks the end of a slice of work, which can wait
		ctx = context.Background()
	} else {
		cells = interruptible{cells, ctx}
	}
	made, err := c.New(cells, engine.Config{Rule: u.stepped, Generation: lowWord(u.generation), Threads: u.options.Threads, Memory: u.options.Memory})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	u.chosen, u.engine, u.view, u.pace = c, made, pattern.Translate(made, x, y), pace{}
	u.moved = x.Sign() != 0 || y.Sign() != 0
	return nil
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

func (p interruptible) Bytes() int64 { return memory.Of(p.Pattern) }
