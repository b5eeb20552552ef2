// Package compiled turns a rule and a board, once, into all that others need to know of
// them: the neighbours, the symmetries, the period, the background and how to step.
package compiled

import (
	"math/big"
	"sync"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Rule is a rule on a board. It is safe for concurrent use, and must not be changed.
//
// It is a rule.Rule itself, which Of takes without compiling it again. As that it answers
// for true cells. The Spec and Step are about a pattern's own cells, which under B0 are
// those that differ from the Background.
type Rule struct {
	rule.Rule
	spec.Spec
	Board      rule.Board
	Background Background
	Step       rule.Rule
	Model      *model.Instance // nil unless the Family is spec.Model
	Table      Table           // nil unless the Family is spec.Table

	// Circuit returns Step as gates, or nil if it has none of a useful size, or has Phases.
	Circuit func() *circuit.Circuit
	// Phases returns the rules that take turns from generation 0, or just this one.
	Phases func() []*Rule
	// Symmetries returns exactly the turns that leave the rule as it is, the idle one first.
	Symmetries func() []grid.Turn
}

// A Table is a rule of a .rule file.
type Table interface {
	// Text returns its file, or "" if it is built in.
	Text() string
	// Recoloured returns it with the colours and names of another file.
	Recoloured(text []byte) rule.Rule
	// AsMap returns one of two states in a notation.
	AsMap() rule.Rule
}

// A Step with no circuit may answer for many cells at once, sooner than it would for each.
type (
	// An AreaStepper stores the next states of a rectangle whose top left is the centre of n.
	AreaStepper interface {
		NextAll(next []uint8, stride, width, height int, n *rule.Neighbourhood)
	}
	// A RowStepper stores those of the cells of a row, from the centre of n, whose bits are set.
	RowStepper interface {
		NextSome(next []uint8, wanted uint64, n *rule.Neighbourhood)
	}
)

type modelled interface{ Model() *model.Instance }

// Of compiles a rule, or for nil Life. What takes long is put off until it is asked for.
func Of(r rule.Rule, board rule.Board) *Rule {
	if known, ok := r.(*Rule); ok {
		if known.Board != board {
			known = new(*known)
			known.Board, known.Phases = board, sync.OnceValue(known.findPhases)
		}
		return known
	}
	if r == nil {
		r = rule.Life()
	}
	c := &Rule{Rule: r, Spec: specOf(r), Board: board, Step: r}
	c.Table, _ = r.(Table)
	if m, ok := r.(modelled); ok {
		c.Model = m.Model()
	}
	if c.Neighbours == nil {
		c.Neighbours = c.wholeSquare
	}
	c.Neighbours = sync.OnceValue(c.Neighbours)
	c.subtractBackground()
	c.Circuit = sync.OnceValue(func() *circuit.Circuit { return circuitOf(c.Step) })
	c.Phases = sync.OnceValue(c.findPhases)
	c.Symmetries = sync.OnceValue(c.findSymmetries)
	return c
}

// CompiledSpec returns the Spec.
func (c *Rule) CompiledSpec() spec.Spec { return c.Spec }

// OnPlane is Of for what does not depend on the board.
func OnPlane(r rule.Rule) *Rule { return Of(r, rule.Board{}) }

func specOf(r rule.Rule) spec.Spec {
	switch r := r.(type) {
	case rule.LifeLike:
		return spec.Spec{Family: spec.LifeLike, Period: 1, Stirs: r.Birth.Has(0), Keeps: spec.KeepsAll}
	case spec.Described:
		return r.Spec()
	}
	return sampleSpec(r)
}

func circuitOf(r rule.Rule) *circuit.Circuit {
	switch r := r.(type) {
	case circuit.Wired:
		return r.Circuit()
	case rule.LifeLike:
		return circuit.Build(func(b *circuit.Builder) []circuit.Wire {
			var square []circuit.Wire
			for i := range 9 {
				square = append(square, b.Cell(0, i%3-1, i/3-1))
			}
			count := b.Count(square)
			return []circuit.Wire{b.Select(square[4], b.Test(count, 10, (r.Survival<<1).Has), b.Test(count, 9, r.Birth.Has))}
		})
	}
	return nil
}

func (c *Rule) wholeSquare() (neighbours []spec.Neighbour) {
	for dy := -c.Reach(); dy <= c.Reach(); dy++ {
		for dx := -c.Reach(); dx <= c.Reach(); dx++ {
			if dx|dy != 0 {
				neighbours = append(neighbours, spec.Neighbour{Dx: dx, Dy: dy, Weight: 1})
			}
		}
	}
	return neighbours
}

// NeighboursAt returns the neighbours of the cell at a place, of which only the lowest bits
// matter. A triangle that points up has them upside down.
func (c *Rule) NeighboursAt(x, y int64) []spec.Neighbour {
	neighbours := c.Neighbours()
	if c.Grid == grid.Triangular && (x+y)&1 != 0 {
		neighbours = append([]spec.Neighbour{}, neighbours...)
		for i := range neighbours {
			neighbours[i].Dy *= -1
		}
	}
	return neighbours
}

// LiveNeighbours returns the count that the rule makes around the middle of n.
func (c *Rule) LiveNeighbours(n *rule.Neighbourhood) (count int) {
	worth := c.Worth
	if n.At(0, 0) == 1 && c.WorthToLiving != nil {
		worth = c.WorthToLiving
	}
	for _, near := range c.NeighboursAt(n.X, n.Y) {
		if state := n.At(near.Dx, near.Dy); int(state) < len(worth) {
			count += near.Weight * worth[state]
		} else if state != 0 {
			count += near.Weight
		}
	}
	return count
}

// Weighted reports whether LiveNeighbours is other than a plain count of the cells around one,
// and whether the cell itself is a part of it.
func (c *Rule) Weighted() (weighted, withItself bool) {
	for state, worth := range c.Worth {
		weighted = weighted || worth > min(state, 1)
	}
	for _, near := range c.Neighbours() {
		weighted, withItself = weighted || near.Weight != 1, withItself || near.Dx|near.Dy == 0
	}
	return weighted || withItself, withItself
}

// Allows reports whether a pattern that is moved so has the same fate. Across a board's
// finite side no move counts, so what goes round it repeats only when it is back.
func (c *Rule) Allows(dx, dy int64) bool {
	return c.Lattice.Allows(dx, dy) && (dx == 0 || c.Board.Width == 0) && (dy == 0 || c.Board.Height == 0)
}

// Phase returns a generation modulo the rule's period, or 0 if it has none. Nil is generation 0.
func (c *Rule) Phase(generation *big.Int) int64 {
	if generation == nil || c.Period < 2 {
		return 0
	}
	return new(big.Int).Mod(generation, big.NewInt(int64(c.Period))).Int64()
}

// NeedsGeneration reports whether cells fare otherwise in a generation than in generation 0.
func (c *Rule) NeedsGeneration(generation *big.Int) bool {
	return c.Phase(generation) != 0 || c.Period == 0 && generation != nil && generation.Sign() != 0
}

// HasReadings reports whether the rule stands for something real, so that its states are worth counting.
func (c *Rule) HasReadings() bool { return c.Family == spec.Model || c.Family == spec.Block }

// Row returns the row that a rule draws at once in a generation, and for any other rule nothing.
func (c *Rule) Row(generation uint64) pattern.Rect {
	if c.Rows != spec.RowAtOnce {
		return pattern.Rect{}
	}
	left, _ := c.Board.Corner()
	return pattern.NewRect(left, spec.Row(c.Board.Height, generation), c.Board.Width, 1)
}

// Check returns an error if the rule makes no sense on the board.
func (c *Rule) Check() error {
	board, shifted := c.Board, c.Board.ShiftX != 0 || c.Board.ShiftY != 0
	var problem error
	switch joined := board.Topology == rule.Torus; {
	case c.Rows == spec.RowAtOnce && (!joined || board.Sized() && board.Width == 0 || shifted):
		problem = message.New("needs a ring, a row whose ends are joined; try --board ring:101")
	case c.Stirs && c.Rows == spec.NoRows && !board.Bounded():
		problem = message.New("brings empty space to life, so it needs a board with edges; try --board torus:100x100")
	case (board.Topology > rule.Walls || shifted) && (c.Reach() > 1 || c.Lattice != grid.Anywhere):
		problem = message.Errorf("cannot run on %s; try a plain torus or walls", Described(board))
	case joined && (c.Lattice == grid.Chequered || c.Lattice == grid.Blocks) && (board.Width|board.Height)&1 != 0:
		even := rule.Board{Topology: rule.Torus, Width: board.Width + board.Width&1, Height: board.Height + board.Height&1}
		problem = message.Errorf("needs a torus whose sides are even; try --board %v", even)
	default:
		return nil
	}
	return message.Errorf("the rule %.60v %w", c, problem)
}

// TableText returns the .rule file that a rule was read from, or "" if it needs none.
func (c *Rule) TableText() string {
	if c.Table == nil {
		return ""
	}
	return c.Table.Text()
}
