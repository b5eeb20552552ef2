// Package census runs random soups to their end on the plane, and counts what they leave.
//
// The count of a range of soups depends on nothing but the search and the range, and
// counts add up in any order. So the work can be split, repeated and resumed freely.
package census

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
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

type cell struct{ x, y int64 }

// A move takes a cell to its image in a mirror, or after a turn. With a gap of 1 the
// axes lie between cells, and with 0 through them.
type move func(cell) cell

func flipped(gap int64) move  { return func(c cell) cell { return cell{c.x, -gap - c.y} } }
func mirrored(gap int64) move { return func(c cell) cell { return cell{-gap - c.x, c.y} } }
func halfTurn(gap int64) move { return func(c cell) cell { return cell{-gap - c.x, -gap - c.y} } }
func turned(gap int64) move   { return func(c cell) cell { return cell{c.y, -gap - c.x} } }

// symmetries give the moves that each in turn double the cells. Those with a diagonal
// first replace the square's lower half by a mirror image of the upper.
var symmetries = []struct {
	name     string
	diagonal bool
	moves    []move
}{
	{C1, false, nil},
	{"C2_1", false, []move{halfTurn(0)}},
	{"C2_4", false, []move{halfTurn(1)}},
	{"C4_1", false, []move{halfTurn(0), turned(0)}},
	{"C4_4", false, []move{halfTurn(1), turned(1)}},
	{"D2_+1", false, []move{flipped(0)}},
	{"D2_+2", false, []move{flipped(1)}},
	{"D2_x", true, nil},
	{"D4_+1", false, []move{flipped(0), mirrored(0)}},
	{"D4_+2", false, []move{flipped(0), mirrored(1)}},
	{"D4_+4", false, []move{flipped(1), mirrored(1)}},
	{"D8_1", true, []move{flipped(0), mirrored(0)}},
	{"D8_4", true, []move{flipped(1), mirrored(1)}},
}

// ParseSymmetry returns the symmetry with a name, in either case.
func ParseSymmetry(name string) (string, error) {
	var known []string
	for _, s := range symmetries {
		if known = append(known, s.name); strings.EqualFold(name, s.name) {
			return s.name, nil
		}
	}
	return "", fmt.Errorf("unknown symmetry %.60q; choose from %s", name, strings.Join(known, ", "))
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
	digest, symmetry := sha256.Sum256(strconv.AppendUint([]byte(s.Seed), i, 10)), symmetries[0]
	for _, known := range symmetries {
		if known.name == s.Symmetry {
			symmetry = known
		}
	}
	for place := range int64(side * side) {
		c, bit := cell{place % side, place / side}, place
		if symmetry.diagonal && c.x < c.y {
			bit = c.x*side + c.y
		}
		cells = append(cells, c)[:len(cells)+int(digest[bit/8]>>(7-bit%8)&1)]
	}
	for _, move := range symmetry.moves {
		for _, c := range cells {
			cells = append(cells, move(c))
		}
	}
	return cells
}
