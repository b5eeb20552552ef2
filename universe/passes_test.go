package universe

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// The glider's corner is at (2, 2), and moves one cell right and down in four generations.
func TestAGliderPassesAPlaceAsItsCornerArrives(t *testing.T) {
	torus := rule.Board{Topology: rule.Torus, Width: 20, Height: 20}
	for _, c := range []struct {
		board          rule.Board
		at, generation int64
		want           string
	}{
		{rule.Board{}, 6, 100, "[16]"},
		{rule.Board{}, 1e9 + 2, 1e12, "[4000000000]"},
		{rule.Board{}, 6, 15, "[]"},
		{torus, 6, 200, "[16 96 176]"},
	} {
		u, err := New(patterntest.Picture(".O. ..O OOO"), Options{Board: c.board})
		if err != nil {
			t.Fatal(err)
		}
		passes, err := u.Passes(t.Context(), pattern.NewRect(c.at, c.at, 3, 3), big.NewInt(c.generation))
		if err != nil || fmt.Sprint(passes) != c.want || u.Generation().Int64() != c.generation {
			t.Errorf("%+v gives %v, %v", c, passes, err)
		}
	}
}
