package source

import (
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// A Rule is one that a user has named, for two dimensions or for three. The zero value is none.
type Rule struct {
	Flat   rule.Rule
	Suffix rule.Board // the board that the flat one came with
	Space  *space.Rule
}

// ParseRule reads a notation, a name, or the path or name of a .rule file.
func ParseRule(text string) (r Rule, err error) {
	if space.IsRule(text) {
		inSpace, err := space.ParseRule(text)
		return Rule{Space: &inSpace}, err
	}
	r.Flat, r.Suffix, err = format.ParseRule(text)
	return r, err
}

// HasStart reports whether the rule comes with a starting pattern, as Wolfram's and the models do.
func (r Rule) HasStart() bool { return r.Flat != nil && compiled.OnPlane(r.Flat).HasStart() }

// A Board is one that a user has named, as each number of dimensions reads it: "torus:20" suits
// both. The zero value is none.
type Board struct {
	Flat     *rule.Board
	Space    *volume.Board
	NotSpace error // why three dimensions cannot have it
}

// ParseBoard reads a board that suits two dimensions, three or both.
func ParseBoard(text string) (b Board, err error) {
	flat, notFlat := rule.ParseBoard(text)
	if notFlat == nil {
		b.Flat = &flat
	}
	inSpace, notSpace := volume.ParseBoard(text)
	if b.NotSpace = notSpace; notSpace == nil {
		b.Space = &inSpace
	}
	switch {
	case notFlat == nil || notSpace == nil:
		return b, nil
	case HasThreeSides(text):
		return b, notSpace
	}
	return b, notFlat
}

// HasThreeSides reports whether a size, or a board with one, is meant for three dimensions.
func HasThreeSides(text string) bool {
	return strings.Count(strings.ToLower(text), "x")+strings.Count(text, "×") >= 2
}

// SizeOr returns the board's size in three dimensions, or another if it has none.
func (b Board) SizeOr(usual space.Size) space.Size {
	if b.Space == nil || b.Space.Size == (space.Size{}) {
		return usual
	}
	return b.Space.Size
}

// Flat returns what the options ask of a flat pattern. A rule's suffix outranks the board.
func (o Options) Flat() format.Options {
	flat := format.Options{Rule: o.Rule.Flat, Board: o.Board.Flat, Memory: o.Memory, Seed: o.Seed}
	if o.Rule.Suffix.Topology != rule.Plane {
		flat.Board = &o.Rule.Suffix
	}
	return flat
}

// OnlyForSpace returns the rule or the board that makes sense only in three dimensions, as in
// "rule 3D4,5/5", or else "".
func (o Options) OnlyForSpace() string {
	switch {
	case o.Rule.Space != nil:
		return "rule " + o.Rule.Space.String()
	case o.Board.Space != nil && o.Board.Flat == nil:
		return "board " + o.Board.Space.String()
	}
	return ""
}

// A MismatchError says that something was asked for that suits only the other number of dimensions.
type MismatchError struct {
	Err error
	// The rest lets a front end name the option in its own way. Option is what was asked for:
	// as OnlyForSpace gives it if Flat is set, and otherwise "board" or "".
	Option string
	Flat   string // the name of the pattern, if that has two dimensions
}

func (e MismatchError) Error() string { return e.Err.Error() }

// Unwrap returns what does not suit.
func (e MismatchError) Unwrap() error { return e.Err }

// CheckFlat returns a MismatchError unless the options suit a flat pattern of some name.
func (o Options) CheckFlat(name string) error {
	if what := o.OnlyForSpace(); what != "" {
		asked := message.Phrase("board %v", o.Board.Space)
		if o.Rule.Space != nil {
			asked = message.Phrase("rule %v", o.Rule.Space)
		}
		err := message.Errorf("the %s is for three dimensions, and %s has two; it is flat, so take an RLE3 file or a soup instead", asked, name)
		return MismatchError{Err: err, Option: what, Flat: name}
	}
	return nil
}

// CheckSpace returns a MismatchError unless the options suit three dimensions.
func (o Options) CheckSpace() error {
	switch {
	case o.Rule.Flat != nil:
		return MismatchError{Err: message.Errorf("the rule %v is for two dimensions, and the pattern has three; give one like 3D4,5/5", o.Rule.Flat)}
	case o.Board.NotSpace != nil:
		return MismatchError{Err: o.Board.NotSpace, Option: "board"}
	}
	return nil
}
