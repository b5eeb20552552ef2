package compiled

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Background is what empty space does. Under a two-state notation with B0 it comes alive.
// As in Golly, a pattern is then the cells that differ from it, on every board, and it also
// lies beyond a board's walls.
type Background uint8

// The backgrounds.
const (
	Dead     Background = iota
	Alive               // always
	Blinking            // alive in odd generations
)

// Holes reports whether, in a generation, a pattern's cells are the holes in a live
// background. Nil is generation 0.
func (c *Rule) Holes(generation *big.Int) bool {
	return c.Background == Alive || c.Background == Blinking && c.Phase(generation) == 1
}

// Living returns the cells that count as alive in a generation. They are the pattern's own,
// unless those are the holes in a bounded board.
func (c *Rule) Living(p pattern.Pattern, generation *big.Int) pattern.Pattern {
	if c.Board.Bounded() && c.Holes(generation) {
		return pattern.Invert(p, pattern.Area(c.Board))
	}
	return p
}

// Blinks reports whether empty space comes alive and dies again, generation by generation.
func (c *Rule) Blinks() bool { return c.Background == Blinking || c.Family == spec.Block && c.Stirs }

// Flipped reports whether most of a board is alive under a block rule that fills empty blocks,
// as it is in every other generation of Critters.
func (c *Rule) Flipped(p pattern.Pattern) bool {
	if c.Family != spec.Block || !c.Stirs || !c.Board.Bounded() {
		return false
	}
	counts := Tally(p, pattern.Area(c.Board), c.States())
	return counts[1].Cmp(counts[0]) > 0
}

// Steady returns a pattern as a viewer shows it, which is what differs from the background.
// A whole board that flashes can bring on a seizure.
func (c *Rule) Steady(p pattern.Pattern) pattern.Pattern {
	if !c.Flipped(p) {
		return p
	}
	area := pattern.Area(c.Board)
	var steady pattern.Bitmap
	walls := pattern.Restate(p, func(state uint8) uint8 { return state &^ 1 })
	for _, part := range []pattern.Pattern{pattern.Invert(p, area), walls} {
		for run := range pattern.Runs(part, area) {
			steady.SetRun(run)
		}
	}
	return pattern.Translate(&steady, area.X, area.Y)
}

// subtractBackground makes Step the rule of the cells that differ from the background.
func (c *Rule) subtractBackground() {
	if !c.Stirs || c.States() != 2 || !slices.Contains([]spec.Family{spec.LifeLike, spec.TwoState, spec.Range}, c.Family) {
		return
	}
	full := rule.NewNeighbourhood(c)
	for i := range full.Cells {
		full.Cells[i] = 1
	}
	if c.Stirs = false; c.Next(full) == 1 {
		c.Background, c.Step = Alive, invert(c.Rule, 1, 1)
		return
	}
	c.Background, c.Period = Blinking, 2
	c.Step = blinker{c.Rule, [2]rule.Rule{invert(c.Rule, 0, 1), invert(c.Rule, 1, 0)}}
}

func (c *Rule) findPhases() (phases []*Rule) {
	both, ok := c.Step.(interface{ Phases() [2]rule.Rule })
	if !ok {
		return []*Rule{c}
	}
	for _, step := range both.Phases() {
		phase := *c
		phase.Step, phase.Period = step, 1
		phase.Circuit = sync.OnceValue(func() *circuit.Circuit { return circuitOf(step) })
		phase.Phases = func() []*Rule { return []*Rule{&phase} }
		phases = append(phases, &phase)
	}
	return phases
}

// An invertible rule does what invert does, in its own family.
type invertible interface {
	Inverted(now, next uint8) rule.Rule
}

// invert returns a two-state rule with dead and alive swapped in the cells that it reads
// if now is 1, and in those that it makes if next is 1.
func invert(r rule.Rule, now, next uint8) rule.Rule {
	switch r := r.(type) {
	case rule.LifeLike:
		if now == 1 {
			reversed := func(c rule.Counts) rule.Counts { return rule.Counts(bits.Reverse32(uint32(c)) >> (32 - 9)) }
			r = rule.LifeLike{Birth: reversed(r.Survival), Survival: reversed(r.Birth)}
		}
		const everyCount = 1<<9 - 1
		return rule.LifeLike{Birth: r.Birth ^ everyCount*rule.Counts(next), Survival: r.Survival ^ everyCount*rule.Counts(next)}
	case invertible:
		return r.Inverted(now, next)
	}
	return inverted{r, now, next}
}

type inverted struct {
	rule.Rule
	now, next uint8
}

func (r inverted) Next(n *rule.Neighbourhood) uint8 {
	first := n.Centre - r.Reach()*(n.Stride+1)
	actual := *n
	actual.Cells, actual.Centre = slices.Clone(n.Cells[first:2*n.Centre-first+1]), n.Centre-first
	for i := range actual.Cells {
		actual.Cells[i] ^= r.now
	}
	return r.Rule.Next(&actual) ^ r.next
}

func (r inverted) Circuit() *circuit.Circuit {
	return circuit.Build(func(b *circuit.Builder) []circuit.Wire {
		fires := b.Inline(circuitOf(r.Rule), func(cell circuit.Wire) circuit.Wire { return b.Xor(cell, circuit.Wire(r.now)) })
		return []circuit.Wire{b.Xor(fires[0], circuit.Wire(r.next))}
	})
}

// A blinker steps the cells that differ from a blinking background, by one rule in even
// generations and by another in odd ones.
type blinker struct {
	rule.Rule
	phases [2]rule.Rule
}

func (r blinker) Next(n *rule.Neighbourhood) uint8 { return r.phases[n.Generation&1].Next(n) }

func (r blinker) Phases() [2]rule.Rule { return r.phases }
