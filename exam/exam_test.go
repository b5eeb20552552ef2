package exam

import (
	"bytes"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/universe"
)

func neighbours(rows []string, row, column int) (live int) {
	for _, dy := range []int{-1, 0, 1} {
		for _, dx := range []int{-1, 0, 1} {
			if (dx != 0 || dy != 0) && rows[(row+dy+12)%12][(column+dx+20)%20] == 'X' {
				live++
			}
		}
	}
	return live
}

// generations is what a pupil would write. The board is number 1.
func generations(board string, last int) [][]string {
	all := [][]string{nil, strings.Fields(board)}
	for len(all) <= last {
		now, next := all[len(all)-1], make([]string, 12)
		for row := range 12 {
			for column := range 20 {
				if n := neighbours(now, row, column); n == 3 || n == 2 && now[row][column] == 'X' {
					next[row] += "X"
				} else {
					next[row] += "."
				}
			}
		}
		all = append(all, next)
	}
	return all
}

func texts(t *testing.T, q Questions, boards int, seed uint64) (*Set, []string) {
	t.Helper()
	set, err := q.Make(t.Context(), boards, seed, universe.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, b := range set.Boards {
		var text bytes.Buffer
		if _, err := format.Write(&text, b.File, format.Grid); err != nil {
			t.Fatal(err)
		}
		all = append(all, text.String())
	}
	return set, all
}

func TestEveryBoardIsWorthSettingAndItsKeyIsRight(t *testing.T) {
	for count, q := range map[int]Questions{30: Original(), 3: {6, 10, big.NewInt(10), big.NewInt(7), big.NewInt(12)}} {
		set, boards := texts(t, q, count, 1)
		seen := map[string]bool{}
		for i, board := range boards {
			at := generations(board, int(q.Limit.Int64()))
			alive := func(generation int) int { return strings.Count(fmt.Sprint(at[generation]), "X") }
			repeat := 2
			for repeat < len(at) && fmt.Sprint(at[repeat]) != fmt.Sprint(at[repeat-1]) {
				repeat++
			}
			around := neighbours(at[q.CellGeneration.Int64()], int(q.Row-1), int(q.Column-1))
			if repeat == len(at) || repeat-1 <= int(q.CellGeneration.Int64()) || alive(repeat) == 0 || around == 0 || seen[board] {
				t.Fatalf("this repeats in generation %d, with %d neighbours:\n%s", repeat, around, board)
			}
			seen[board] = true
			a := set.Boards[i].Answers
			got, want := fmt.Sprint(a.Neighbours, a.Population, a.Repeat.Generation, a.Repeat.Population), fmt.Sprint(around, alive(int(q.CountGeneration.Int64())), repeat, alive(repeat))
			if got != want {
				t.Errorf("the key has %s; want %s for\n%s", got, want, board)
			}
		}
	}
}

func TestASeedFixesTheBoardsHoweverManyThereAre(t *testing.T) {
	_, few := texts(t, Original(), 2, 7)
	_, more := texts(t, Original(), 4, 7)
	_, other := texts(t, Original(), 2, 8)
	if few[0] != more[0] || few[1] != more[1] || few[0] == other[0] {
		t.Errorf("seed 7 gives %q and %q, and seed 8 %q", few, more, other)
	}
}

func TestQuestionsThatNoBoardSuitsAreRefused(t *testing.T) {
	tight, off := Original(), Original()
	tight.Limit, off.Row = big.NewInt(38), 13
	for want, q := range map[string]Questions{"at least 39": tight, "off the board": off, "needs a generation": {}} {
		if _, err := q.Make(t.Context(), 1, 1, universe.Options{}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}
