// Package rule says what a rule and a board are, as plain data, and parses and
// prints their notations.
package rule

import (
	"errors"
	"fmt"
	"strings"
)

// A Rule gives a cell's next state from the cells around it. State 0 is dead.
type Rule interface {
	// String returns the canonical notation, which Parse accepts.
	String() string
	// States returns how many states a cell has, from 2 to 256.
	States() int
	// Reach returns how many rows and columns away a cell's furthest neighbour is.
	Reach() int
	// Next returns the next state of the cell in the middle of n.
	Next(n *Neighbourhood) uint8
}

// A Neighbourhood is a view of one cell and those within a rule's reach of it.
type Neighbourhood struct {
	Cells  []uint8 // states, row by row
	Stride int     // the distance in Cells between a cell and the one below it
	Centre int     // the index in Cells of the cell whose fate is asked
}

// At returns the state of the cell dx to the right of the centre and dy below it.
func (n *Neighbourhood) At(dx, dy int) uint8 {
	return n.Cells[n.Centre+dy*n.Stride+dx]
}

// errOtherFamily is a family's answer to text that is not in its notation.
var errOtherFamily = errors.New("not this family's notation")

// families holds the parser of each notation. A parser gets the text in upper
// case, without spaces or a board.
var families = []func(text string) (Rule, error){
	parseLifeLike,
}

// Parse reads a rule's notation or name, and the board suffix that may follow
// it, as in "B3/S23:T20,12". Without a suffix the board is the plane.
func Parse(text string) (Rule, Board, error) {
	notation, suffix, bounded := strings.Cut(text, ":")
	r, err := parseNotation(strings.TrimSpace(notation))
	if err != nil {
		return nil, Board{}, err
	}
	if !bounded {
		return r, Board{}, nil
	}
	board, err := parseSuffix(suffix)
	if err != nil {
		return nil, Board{}, err
	}
	return r, board, nil
}

// MustParse returns the rule that text names, and panics if there is none or if
// text also names a board. It is meant for rules written in a program's source.
func MustParse(text string) Rule {
	r, err := parseNotation(text)
	if err != nil {
		panic(err)
	}
	return r
}

// Format returns the notation of a rule on a board, which Parse and Golly read.
func Format(r Rule, board Board) string {
	return r.String() + board.suffix()
}

func parseNotation(text string) (Rule, error) {
	notation := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	if preset, ok := presetNamed(text); ok {
		notation = preset.Notation
	}
	for _, parse := range families {
		r, err := parse(notation)
		switch {
		case err == nil:
			return r, nil
		case !errors.Is(err, errOtherFamily):
			return nil, fmt.Errorf("rule %.60q: %w", text, err)
		}
	}
	return nil, unknownRule(text)
}
