package compiled

import (
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// marked is a rule that may end in History, Super or Investigator; see rule/marked.go.
type marked interface {
	Plain() rule.Rule
	StateUnder(other rule.Rule, state uint8) uint8
	Bare(has func(func(state uint8) bool) bool) rule.Rule
}

// Marked reports whether the rule is a plain one with marks.
func (c *Rule) Marked() bool {
	m, ok := c.Rule.(marked)
	return ok && m.Plain() != nil
}

// Plain returns the rule without any marks.
func (c *Rule) Plain() rule.Rule {
	if c.Marked() {
		return c.Rule.(marked).Plain()
	}
	return c.Rule
}

// Under returns a pattern without the marks that another rule lacks.
func (c *Rule) Under(other rule.Rule, p pattern.Pattern) pattern.Pattern {
	if other = OnPlane(other).Rule; !c.Marked() || other == c.Rule {
		return p
	}
	return pattern.Restate(p, func(state uint8) uint8 { return c.Rule.(marked).StateUnder(other, state) })
}

// Bare returns a pattern and a rule without the marks that make no difference to its live cells.
func (c *Rule) Bare(p pattern.Pattern) (pattern.Pattern, rule.Rule) {
	if !c.Marked() {
		return p, c.Rule
	}
	bare := c.Rule.(marked).Bare(func(wanted func(uint8) bool) bool {
		return !pattern.Restate(p, func(state uint8) uint8 {
			if wanted(state) {
				return 1
			}
			return 0
		}).Bounds().Empty()
	})
	return c.Under(bare, p), bare
}
