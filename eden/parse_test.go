package eden

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/spec"
)

func parse(t *testing.T, text string) Grid {
	t.Helper()
	g, err := ParseGrid(text, 0)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return g
}

func TestSpellings(t *testing.T) {
	ten := strings.Repeat("0110100101,", 9) + "0110100101"
	flat := strings.ReplaceAll(ten, ",", "")
	for want, spellings := range map[string][]string{
		"010,101,010": {"010,101,010", "010101010", "010 101 010", "\ufeff010\r\n101\r\n010\r\n", "3 010101010", "010101010 3",
			"9 010101010", "3\n010\n101\n010", "0 1 0\n1 0 1\n0 1 0", "0,1,0\n1,0,1\n0,1,0", "0 1 0 1 0 1 0 1 0",
			".X.,X.X,.X.", ".O.O.O.O.", ".*.*.*.*.", ".#.#.#.#.", "bobobobob", "-+-+-+-+-", "□■□■□■□■□"},
		ten:       {"10 " + flat, flat + " 100", "10 " + ten},
		"10,11":   {"10 11", "2 1011", "1011 4"},
		"100,101": {"100 101"},
		"1":       {"1", "1 1", "X"},
		"0":       {"0", "1 0", "0 1", "."},
		"11,11":   {"OOOO", "##,##"},
		"?1,0?":   {"?X,.?"},
		"0101,":   {"0101,"},
		"0,1,0,":  {"0,1,0"},
	} {
		for _, text := range spellings {
			if got := parse(t, text); got.String() != want || !reflect.DeepEqual(got, parse(t, want)) {
				t.Errorf("%q is read as %v; want %s", text, got, want)
			}
		}
	}
}

func TestAnySymbolCanBeAlive(t *testing.T) {
	for text, alive := range map[string]rune{"ab,ba": 'a', "0110": '0', "27 72": '2', "2 éaaé": 'é'} {
		if got, err := ParseGrid(text, alive); err != nil || got.String() != "10,01" {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
	if _, err := ParseGrid("ab,ba", 'c'); err == nil {
		t.Error("a live symbol that is neither of the grid's is accepted")
	}
}

func TestEachBadGridHasItsOwnMessage(t *testing.T) {
	for _, c := range []struct {
		text, want string
		doubtful   bool
	}{
		{"01010", "not a square", false},
		{"010,10,010", "row 2 has length 2", false},
		{"10 101", "ragged", false},
		{"4 010101010", "size 4 disagrees with the 9 cells", false},
		{"010101010 10", "size 10 disagrees", false},
		{" \n", "empty", false},
		{strings.Repeat("0", 201*201), "201x201", false},
		{"210,101,010", "three symbols", true},
		{"glider", "three symbols", true},
		{"XO,OX", "--alive", true},
		{"OO\n\nOO", "blank line", true},
		{"O\n O\nO", "blanks", true},
	} {
		_, err := ParseGrid(c.text, 0)
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, spec.ErrNotGrid) != c.doubtful {
			t.Errorf("%.20q gives %v; want %q, doubtful %v", c.text, err, c.want, c.doubtful)
		}
	}
}

// String returns the rows with commas between them, which ParseGrid reads.
func (g Grid) String() string {
	text := strings.Join(g.Rows(), ",")
	if min(g.Width, g.Height) == 1 && g.Width != g.Height {
		return text + "," // or it would be taken for the cells of a square
	}
	return text
}
