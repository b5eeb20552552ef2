package rule

import (
	"fmt"
	"regexp"
	"strings"
)

var suffixNotation = regexp.MustCompile(`^([TP])(\d+)(?:,(\d+))?$`)

// otherBoards names the boards of Golly's that Petri lacks, by their letter.
var otherBoards = map[string]string{"K": "the Klein bottle", "C": "the cross-surface", "S": "the sphere"}

// parseSuffix reads Golly's notation for a board, which follows a rule and a
// colon: T20,12 is a torus, P20,12 has walls, and a side of 0 is infinite.
func parseSuffix(text string) (Board, error) {
	suffix := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	fail := func(problem string) (Board, error) {
		return Board{}, fmt.Errorf("board %.60q: %s", ":"+text, problem)
	}
	match := suffixNotation.FindStringSubmatch(suffix)
	switch {
	case suffix == "":
		return Board{}, nil
	case otherBoards[suffix[:1]] != "":
		return fail(otherBoards[suffix[:1]] + " is not supported")
	case suffix[0] == 'T' && strings.ContainsAny(suffix, "+-"):
		return fail("a torus with shifted edges is not supported")
	case match == nil:
		return fail("write :T20,12 for a torus or :P20,12 for walls")
	}
	board := sizedBoard(Torus, match[2], match[3])
	if match[1] == topologies[Walls].letter {
		board.Topology = Walls
	}
	if !board.Sized() {
		return Board{}, nil
	}
	if board.Width == 0 || board.Height == 0 {
		return fail("a tube or strip, infinite in one direction, is not supported")
	}
	if err := board.Validate(); err != nil {
		return fail(err.Error())
	}
	return board, nil
}

func (b Board) suffix() string {
	if !b.Bounded() {
		return ""
	}
	return fmt.Sprintf(":%s%d,%d", topologies[b.Topology].letter, b.Width, b.Height)
}
