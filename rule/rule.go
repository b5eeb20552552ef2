// Package rule says what a rule and a board are, as plain data, and parses and
// prints their notations. Each family of rules has a file.
package rule

import (
	"errors"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/message"
)

// A Rule gives a cell's next state from the cells around it. State 0 is dead.
// Rules are safe for concurrent use, and are the same if their notations are.
type Rule interface {
	// String returns the canonical notation, which Parse accepts. For a table it is a name.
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

	// Where and when the cell is. HashLife does not run a rule that reads these.
	X, Y       int64
	Generation uint64 // modulo 2^64
	Board      Board
}

// NewNeighbourhood returns a view of dead cells, as large as a rule needs.
func NewNeighbourhood(r Rule) *Neighbourhood {
	side := 2*r.Reach() + 1
	return &Neighbourhood{Cells: make([]uint8, side*side), Stride: side, Centre: side * side / 2}
}

// At returns the state of the cell dx to the right of the centre and dy below it.
func (n *Neighbourhood) At(dx, dy int) uint8 {
	return n.Cells[n.Centre+dy*n.Stride+dx]
}

// errOtherFamily is a family's answer to text that is not in its notation.
var errOtherFamily = message.New("not this family's notation")

// families returns the parser of each notation. A parser gets the text without spaces or a board.
func families() []func(text string) (Rule, error) {
	return []func(text string) (Rule, error){
		parseAlternating,
		parseWireWorld,
		parseNeumann,
		parseMarked,
		parseModel,
		parseMargolus,
		func(text string) (Rule, error) { return parseTwoState(text) },
		parseGenerations,
		parseLifetime,
		parseLarger,
		parseWolfram,
	}
}

// Parse reads a rule's notation or name, and the board suffix that may follow
// it, as in "B3/S23:T20,12". Without a suffix the board is the plane.
func Parse(text string) (Rule, Board, error) {
	notation, suffix, _ := strings.Cut(text, ":")
	r, err := parseNotation(strings.TrimSpace(notation))
	if err != nil {
		return nil, Board{}, err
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
	notation := strings.Join(strings.Fields(text), "")
	if named, ok := notationNamed(text); ok {
		notation = named
	}
	for _, parse := range families() {
		r, err := parse(notation)
		switch {
		case err == nil:
			return r, nil
		case !errors.Is(err, errOtherFamily):
			return nil, message.Errorf("rule %.60q: %w", text, err)
		}
	}
	return nil, &unknownError{text}
}

// escaped makes a piece of a notation fit to stand in a message without quotes.
func escaped(text string) string {
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}
