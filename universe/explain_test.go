package universe

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestExplainGivesTheCause(t *testing.T) {
	for _, c := range []struct {
		picture, rule string
		want          Fate
	}{
		{"OOO ... ...", "Life", Fate{false, 3, true, outcome.Birth, 0, 1}},
		{"OO. ... ...", "Life", Fate{false, 2, false, outcome.Barren, 0, 0}},
		{"OO. .O. ...", "Life", Fate{true, 2, true, outcome.Survival, 1, 1}},
		{"O.. .O. ...", "Life", Fate{true, 1, false, outcome.Loneliness, 1, 0}},
		{"OOO OO. ...", "Life", Fate{true, 4, false, outcome.Overcrowding, 1, 0}},
		{"OOO .O. ...", "B3/S24", Fate{true, 3, false, outcome.Mismatch, 1, 0}},
		{"OO. .O. ...", "Seeds", Fate{true, 2, false, outcome.Mismatch, 1, 0}},
	} {
		u := start(t, patterntest.Picture(c.picture), Options{Rule: rule.MustParse(c.rule)})
		if got, err := u.Explain(big.NewInt(1), big.NewInt(1)); got != c.want || err != nil {
			t.Errorf("the middle of %s under %s: got %+v, %v", c.picture, c.rule, got, err)
		}
	}
}

func TestExplainLooksAcrossJoinedEdgesOnly(t *testing.T) {
	corners := pattern.Translate(patterntest.Picture("O..O .... .... O..O"), big.NewInt(-2), big.NewInt(-2))
	for topology, want := range map[rule.Topology]int{rule.Torus: 3, rule.Walls: 0} {
		u := start(t, corners, Options{Board: rule.Board{Topology: topology, Width: 4, Height: 4}})
		if got, err := u.Explain(big.NewInt(-2), big.NewInt(-2)); got.Neighbours != want || err != nil {
			t.Errorf("%v: got %+v, %v", topology, got, err)
		}
		if _, err := u.Explain(big.NewInt(2), big.NewInt(0)); err == nil {
			t.Errorf("%v: a cell off the board was explained", topology)
		}
	}
}
