package compiled

import (
	"fmt"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// HasStart reports whether the rule comes with a starting pattern, as Wolfram's and the models do.
func (c *Rule) HasStart() bool { return c.Model != nil || c.Family == spec.Wolfram }

// Home returns the board for that pattern, if none is asked for.
func (c *Rule) Home() rule.Board {
	if c.Model == nil {
		return rule.Board{}
	}
	home := c.Model.About().Home
	if home.Walls {
		return rule.Board{Topology: rule.Walls, Width: home.Width, Height: home.Height}
	}
	return rule.Board{Topology: rule.Torus, Width: home.Width, Height: home.Height}
}

// Start returns a cell's state in that pattern. It is asked about the cells of the board, or
// in one dimension of its first row; on the plane only about (0, 0).
func (c *Rule) Start(x, y int64) uint8 {
	switch {
	case c.Model != nil:
		return c.Model.Start(x, y, model.Board{Width: c.Board.Width, Height: c.Board.Height, Walls: c.Board.Topology == rule.Walls})
	case x == 0:
		return 1
	}
	return 0
}

// Measure returns the number that sums up a model's generation, or nil if it has none.
func (c *Rule) Measure() *model.Measure {
	if c.Model == nil {
		return nil
	}
	return c.Model.About().Measure
}

// Adjusted returns a model with one parameter, or its "seed", set to a number.
func (c *Rule) Adjusted(name, value string) (rule.Rule, error) {
	if c.Model == nil {
		return nil, message.Errorf("the rule %.60v has no parameters", c)
	}
	r, _, err := rule.Parse(c.Model.With(name, value))
	return r, err
}

// Seeded returns a model with another seed, and any other rule as it is.
func (c *Rule) Seeded(seed uint64) rule.Rule {
	if seeded, err := c.Adjusted("seed", fmt.Sprint(seed)); err == nil {
		return seeded
	}
	return c.Rule
}
