package enginetest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Soups never repeat themselves, so they do not show whether an engine takes one square for
// another. These patterns are sparse and made of copies of themselves at every scale.

// jumpsLikeAnAdditiveRule runs rules under which a cell becomes a weighted sum of its left
// and right neighbours, modulo the number of states. Plain arithmetic gives the answer.
func (s Subject) jumpsLikeAnAdditiveRule(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, states := range []int{2, 3, 4, 5, 5, 5, 5, 7, 7, 9} {
		left, right := 1+random.IntN(states-1), 1+random.IntN(states-1)
		config := engine.Config{Rule: compiled.OnPlane(additive(t, states, left, right)), Threads: 1 + random.IntN(2)}
		generations := 4000 + random.IntN(2000)
		if patterntest.Racing() {
			generations /= 16
		}
		if !s.Runs(config.Rule) {
			continue
		}
		row, next := make([]int, 2*generations+7), make([]int, 2*generations+7)
		copy(row[generations+2:], []int{1, random.IntN(states), random.IntN(states)})
		e := s.start(t, rowOf(row), config)
		step(t, e, uint64(generations))
		for range generations {
			for x := 1; x < len(row)-1; x++ {
				next[x] = (left*row[x-1] + right*row[x+1]) % states
			}
			row, next = next, row
		}
		patterntest.AssertSame(t, e, rowOf(row))
	}
}

func additive(t *testing.T, states, left, right int) rule.Rule {
	var text strings.Builder
	fmt.Fprintf(&text, "@RULE Sum\n@TABLE\nn_states:%d\nneighborhood:oneDimensional\nsymmetries:none\n", states)
	for i := range states * states * states {
		cell, west, east := i/states/states, i/states%states, i%states
		fmt.Fprintf(&text, "%d,%d,%d,%d\n", cell, west, east, (left*west+right*east)%states)
	}
	r, err := rule.ParseTable([]byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func rowOf(states []int) *pattern.Bitmap {
	var cells pattern.Bitmap
	for x, state := range states {
		cells.Set(int64(x-len(states)/2), 0, uint8(state))
	}
	return &cells
}

// selfSimilar has a replicator, a Sierpinski triangle or a stream of ships for each family.
var selfSimilar = []struct{ notation, picture string }{
	{"B1357/S1357", "OO O."},
	{"B36/S23", "..OOO .O..O O...O O..O. OOO.."},
	{"B1e/S", "O"},
	{"B13/S13V", "OO"},
	{"B135/S135H", "O"},
	{"B02468/S1357", "O"},
	{"B13/S13LE", "O"},
	{"MAPAAD//w", "OO .O"},
	{"/2/3", "11...... 22...... ........ ......21 ......21"},
	{"/1e/7", "1"},
	{"B1357/S1357/A3", "1"},
	{"R1,C0,M0,S2..3,B3..3,NM", ".OO OO. .O."},
	{"WireWorld", ".21.......... 3..3333333333 .33.........."},
	{"LifeHistory", ".1. ..3 151"},
	{"B1357/S1357History", "13 5."},
	{"LifeSuper", ".9. ..7 999"},
	{"B1e/SInvestigator", "1....6"},
	{"JvN29", "1...... 9999991"},
	{"B12o/S2pH", "O"},
	{"B1e/S|B1c/S", "OO"},
	{"R1,C0,M0,S1..1,B1..1,N3", "O"},
	{"W90", "O"},
	{"W150", "OO"},
}

// jumpsLikeItsPeer takes one long step in each family, and compares with an engine that
// goes a generation at a time.
func (s Subject) jumpsLikeItsPeer(t *testing.T) {
	for _, c := range selfSimilar {
		config := engine.Config{Rule: compiled.OnPlane(rule.MustParse(c.notation)), Threads: 1}
		if !s.Runs(config.Rule) {
			continue
		}
		t.Run(c.notation, func(t *testing.T) {
			generations := uint64(515)
			if patterntest.Racing() {
				generations = 67
			}
			got, want := s.start(t, patterntest.Picture(c.picture), config), Subject{Maker: s.Peer}.start(t, patterntest.Picture(c.picture), config)
			step(t, got, generations)
			step(t, want, generations)
			patterntest.AssertSame(t, got, want)
			if want.Population().Sign() == 0 {
				t.Error("the pattern died out, and so shows nothing")
			}
		})
	}
}
