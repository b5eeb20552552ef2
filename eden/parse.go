package eden

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/petri-life/petri/internal/spec"
)

type doubtfulError struct{ error }

func (doubtfulError) Is(target error) bool { return target == spec.ErrNotGrid }

func doubtf(format string, args ...any) error { return doubtfulError{fmt.Errorf(format, args...)} }

// ParseGrid reads a grid that is written as rows ("010,101,010", or with blanks or line
// ends between them) or as all the cells of a square ("010101010"). The square's side or
// area may come first or last. A lone row or column ends in a comma.
//
// alive is the symbol of a live cell, or 0 to go by the usual pairs, such as 0 and 1 or
// a dot and X. A question mark is a cell of any state.
func ParseGrid(text string, alive rune) (Grid, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	words, err := splitWords(text, alive)
	if err != nil {
		return Grid{}, err
	}
	if len(words) == 0 {
		return Grid{}, errEmpty
	}
	var size string
	onlyRows := alive != ',' && strings.HasSuffix(strings.TrimSpace(text), ",")
	if !onlyRows {
		size, words = takeSize(words, strings.Contains(text, ","), alive)
	}
	cells, err := readCells(strings.Join(words, ""), alive)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{length(words[0]), len(words), cells}
	for i, word := range words {
		if length(word) != g.Width {
			return Grid{}, fmt.Errorf("the rows are ragged: row %d has length %d but the rows above have %d; make every row equally long", i+1, length(word), g.Width)
		}
	}
	side, square := root(len(cells))
	switch {
	case size != "" && !sizeAgrees(size, words):
		return Grid{}, fmt.Errorf("the size %.20s disagrees with the %d cells given; it must be the side or the area of their square", size, len(cells))
	case onlyRows || min(g.Width, g.Height) > 1:
	case square:
		g.Width, g.Height = side, side
	case g.Height == 1:
		return Grid{}, fmt.Errorf("a length of %d cells is not a square number; for a rectangle, end each row with a comma", len(cells))
	}
	return g, g.validate()
}

func length(word string) int { return utf8.RuneCountInString(word) }

func root(area int) (side int, exact bool) {
	side = int(math.Sqrt(float64(area)))
	return side, side*side == area
}

func allOfLength(words []string, n int) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return length(word) != n })
}

// splitWords cuts text at blanks, commas and semicolons. Where there are several lines,
// one with a separator after each cell is one word.
func splitWords(text string, alive rune) (words []string, err error) {
	separates := func(r rune) bool { return r != alive && (unicode.IsSpace(r) || r == ',' || r == ';') }
	text = strings.TrimSpace(text)
	several := strings.Contains(text, "\n")
	// In a drawing, blanks can stand for dead cells, and skipping them would misread it.
	onlyLive := !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune(liveSymbols, r) })
	for line := range strings.Lines(text) {
		fields := strings.FieldsFunc(line, separates)
		switch {
		case len(fields) == 0 && several && (onlyLive || !strings.ContainsAny(text, "01")):
			return nil, doubtf("a blank line lies between the rows; write every cell, the dead ones too")
		case several && onlyLive && !strings.Contains(text, "1") && strings.ContainsAny(strings.TrimRight(line, " \t\r\n"), " \t"):
			return nil, doubtf("blanks might be meant as cells; draw a dead cell as a dot")
		case several && len(fields) > 1 && allOfLength(fields, 1):
			words = append(words, strings.Join(fields, ""))
		default:
			words = append(words, fields...)
		}
	}
	return words, nil
}

// takeSize removes the first or last word if that is a size. A word such as 10 could be
// either a size or a row, so the reading that makes a square wins.
func takeSize(words []string, commas bool, alive rune) (size string, rest []string) {
	n := len(words)
	if n == 1 || allOfLength(words, n) {
		return "", words
	}
	readings := []struct {
		size string
		rest []string
	}{{words[0], words[1:]}, {words[n-1], words[:n-1]}}
	for _, r := range readings {
		if isNumber(r.size) && sizeAgrees(r.size, r.rest) {
			return r.size, r.rest
		}
	}
	if allOfLength(words, length(words[0])) && (n > 2 || length(words[0]) > 1 || alive != 0) {
		return "", words
	}
	for _, r := range readings {
		noRow := strings.Trim(r.size, "01") != "" || n == 2 && !commas && length(r.rest[0]) > len(r.size)+1
		if (isNumber(r.size) || r.size == "0") && noRow {
			return r.size, r.rest
		}
	}
	return "", words
}

func isNumber(word string) bool { return word[0] != '0' && strings.Trim(word, "0123456789") == "" }

func sizeAgrees(size string, words []string) bool {
	n, err := strconv.Atoi(size)
	side, square := root(length(strings.Join(words, "")))
	shaped := len(words) == 1 || allOfLength(words, side) || allOfLength(words, 1)
	return err == nil && square && shaped && (n == side || n == side*side)
}

// Any of deadSymbols with any of liveSymbols is a known pair.
const (
	deadSymbols = "0.-_b·□░⬜"
	liveSymbols = "1XxOo*#+@■█⬛"
)

func readCells(text string, alive rune) ([]cellValue, error) {
	var used []rune
	for _, symbol := range text {
		if symbol != alive && symbol == '?' || slices.Contains(used, symbol) {
			continue
		}
		if used = append(used, symbol); len(used) > 2 {
			return nil, doubtf("the grid has three symbols, %q, %q and %q; use one for alive, one for dead and ? for either", used[0], used[1], used[2])
		}
	}
	alive, err := liveSymbol(used, alive)
	if err != nil {
		return nil, err
	}
	var cells []cellValue
	for _, symbol := range text {
		switch symbol {
		case alive:
			cells = append(cells, liveCell)
		case '?':
			cells = append(cells, anyCell)
		default:
			cells = append(cells, deadCell)
		}
	}
	return cells, nil
}

// liveSymbol settles which of at most two symbols is alive, or returns -1 if neither is.
func liveSymbol(used []rune, chosen rune) (rune, error) {
	if chosen != 0 {
		if len(used) == 2 && !slices.Contains(used, chosen) {
			return 0, doubtf("the live symbol %q is neither of the grid's, %q and %q", chosen, used[0], used[1])
		}
		return chosen, nil
	}
	live := slices.IndexFunc(used, func(r rune) bool { return strings.ContainsRune(liveSymbols, r) })
	dead := slices.IndexFunc(used, func(r rune) bool { return strings.ContainsRune(deadSymbols, r) })
	switch {
	case len(used) == 2 && min(live, dead) < 0:
		return 0, doubtf("cannot tell which of %q and %q is alive; name it with --alive", used[0], used[1])
	case len(used) == 1 && max(live, dead) < 0:
		return 0, doubtf("cannot tell whether %q is alive; name the live symbol with --alive", used[0])
	case live < 0:
		return -1, nil
	}
	return used[live], nil
}
