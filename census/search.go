// Package census runs random soups to their end on the plane, and counts what they leave.
//
// The count of a range of soups depends on nothing but the search and the range, and
// counts add up in any order. So the work can be split, repeated and resumed freely.
package census

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A Search is an endless list of soups under a rule.
type Search struct {
	Rule     rule.Rule // of two states, or Generations; nil means Life
	Symmetry string    // how a soup is laid out, by Catagolue's name; "" means C1
	Seed     string
	// ShipsOnly is for a rule that Check finds explosive. The soups are small, and only the spaceships that they give off are counted.
	ShipsOnly bool
}

// settled returns the search with its defaults filled in, and a table as a MAP, which
// unlike a name means the same on every machine.
func (s Search) settled() Search {
	if s.Rule == nil {
		s.Rule = rule.Life()
	}
	if s.Symmetry == "" {
		s.Symmetry = C1
	}
	if table := compiled.OnPlane(s.Rule).Table; table != nil && s.Rule.States() == 2 {
		s.Rule = table.AsMap()
	}
	return s
}

func (s Search) validate() error {
	c := compiled.OnPlane(s.Rule)
	if known, err := ParseSymmetry(s.Symmetry); err != nil || known != s.Symmetry {
		return fmt.Errorf("unknown symmetry %.60q", s.Symmetry)
	}
	switch {
	case s.Rule.States() != 2 && !decays(c):
		return fmt.Errorf("a census is for rules of two states and Generations rules, and %.60v has %d states of another kind", s.Rule, s.Rule.States())
	case c.Rows != spec.NoRows:
		return fmt.Errorf("the rule %v has one dimension and leaves no objects to count", s.Rule)
	case !slices.Contains(symmetriesOn(c.Grid), s.Symmetry):
		return fmt.Errorf("the rule %.60v has a %v grid, which lacks the symmetry %s; choose from %s", s.Rule, c.Grid, s.Symmetry, strings.Join(symmetriesOn(c.Grid), ", "))
	case !utf8.ValidString(s.Seed):
		return errors.New("the seed must be text in UTF-8")
	}
	return c.Check()
}

// decays reports whether a rule's further states are only the ages of dying cells.
func decays(c *compiled.Rule) bool {
	return (c.Family == spec.Generations || c.Family == spec.Range) && !c.Marked()
}

// String returns a phrase such as `B3/S23, C1, seed "abc"`. Two searches have the same
// one only if they have the same soups and rule.
func (s Search) String() string {
	w := s.written()
	if w.ShipsOnly {
		w.Symmetry += ", ships only"
	}
	return fmt.Sprintf("%s, %s, seed %q", w.Rule, w.Symmetry, w.Seed)
}

type writtenSearch struct {
	Rule      string `json:"rule"`
	Symmetry  string `json:"symmetry"`
	Seed      string `json:"seed"`
	ShipsOnly bool   `json:"shipsOnly,omitempty"`
}

func (s Search) written() writtenSearch {
	s = s.settled()
	return writtenSearch{s.Rule.String(), s.Symmetry, s.Seed, s.ShipsOnly}
}

// MarshalJSON returns an object of the rule, the symmetry and the seed, and ShipsOnly if that is set.
func (s Search) MarshalJSON() ([]byte, error) { return json.Marshal(s.written()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Search) UnmarshalJSON(text []byte) error {
	var w writtenSearch
	if err := json.Unmarshal(text, &w); err != nil {
		return err
	}
	r, _, err := rule.Parse(w.Rule)
	if err != nil {
		return err
	}
	*s = Search{r, w.Symmetry, w.Seed, w.ShipsOnly}
	return s.validate()
}
