// Package census runs random soups to their end on the plane, and counts what they leave.
//
// The count of a range of soups depends on nothing but the search and the range, and
// counts add up in any order. So the work can be split, repeated and resumed freely.
package census

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/symmetry"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Search is an endless list of soups under a rule.
type Search struct {
	Rule     rule.Rule // of two states; nil means Life
	Symmetry string    // how a soup is made from a 16x16 square, by Catagolue's name; "" means C1
	Seed     string
}

// C1 is no symmetry at all.
const C1 = "C1"

type cell = symmetry.Cell

// ParseSymmetry returns the symmetry with a name, in either case.
func ParseSymmetry(name string) (string, error) {
	s, err := symmetry.Named(name)
	return s.Name, err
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
	case s.Rule.States() != 2:
		return fmt.Errorf("a census is for rules of two states, and %.60v has %d", s.Rule, s.Rule.States())
	case c.Rows != spec.NoRows:
		return fmt.Errorf("the rule %v has one dimension and leaves no objects to count", s.Rule)
	case c.Grid != grid.Square && s.Symmetry != C1:
		return fmt.Errorf("the symmetry %s is for squares, and the rule %.60v has a %v grid", s.Symmetry, s.Rule, c.Grid)
	case !utf8.ValidString(s.Seed):
		return errors.New("the seed must be text in UTF-8")
	}
	return c.Check()
}

// String returns a phrase such as `B3/S23, C1, seed "abc"`. Two searches have the same
// one only if they have the same soups and rule.
func (s Search) String() string {
	w := s.written()
	return fmt.Sprintf("%s, %s, seed %q", w.Rule, w.Symmetry, w.Seed)
}

type writtenSearch struct {
	Rule     string `json:"rule"`
	Symmetry string `json:"symmetry"`
	Seed     string `json:"seed"`
}

func (s Search) written() writtenSearch {
	s = s.settled()
	return writtenSearch{s.Rule.String(), s.Symmetry, s.Seed}
}

// MarshalJSON returns an object of the rule, the symmetry and the seed.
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
	*s = Search{r, w.Symmetry, w.Seed}
	return s.validate()
}

// Soup returns soup i, from 0: the SHA-256 of the seed and i in decimal, two bytes to a row
// with the highest bit on the left, at (0, 0). apgsearch has that bit on the right, so under
// a rule that a mirror changes, as on hexagons, its soups end differently.
func (s Search) Soup(i uint64) *pattern.Bitmap { return bitmapOf(s.appendSoup(nil, i)) }

// appendSoup may list a cell twice.
func (s Search) appendSoup(cells []cell, i uint64) []cell {
	const side = 16
	digest := sha256.Sum256(strconv.AppendUint([]byte(s.Seed), i, 10))
	shape, _ := symmetry.Named(cmp.Or(s.Symmetry, C1))
	for place := range int64(side * side) {
		c, bit := cell{X: place % side, Y: place / side}, place
		if shape.Diagonal && c.X < c.Y { // the lower half is a mirror image of the upper
			bit = c.X*side + c.Y
		}
		cells = append(cells, c)[:len(cells)+int(digest[bit/8]>>(7-bit%8)&1)]
	}
	for _, move := range shape.Moves {
		for _, c := range cells {
			cells = append(cells, move.Of(c))
		}
	}
	return cells
}
