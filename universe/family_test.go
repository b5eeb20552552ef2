package universe

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func under(t *testing.T, notation string) Options {
	r, board, err := rule.Parse(notation)
	if err != nil {
		t.Fatal(err)
	}
	return Options{Rule: r, Board: board}
}

func TestABlockLivesForItsLifetime(t *testing.T) {
	for generation, want := range []string{"11 11", "22 22", "33 33", "44 44", "55 55", ""} {
		patterntest.AssertSame(t, stepped(t, patterntest.Picture("OO OO"), under(t, "B3/S23/A5"), uint64(generation)), patterntest.Picture(want))
	}
}

func TestRule30sCentreColumn(t *testing.T) {
	u, column := stepped(t, patterntest.Picture("O"), under(t, "W30"), 15), ""
	for y := range int64(16) {
		column += fmt.Sprint(pattern.At(u, new(big.Int), big.NewInt(y)))
	}
	if column != "1101110011000101" {
		t.Errorf("got %s", column)
	}
}

func TestAnOddRuleDrawsARowAtATimeOnARing(t *testing.T) {
	u := stepped(t, patterntest.Picture("O"), under(t, "W1:T5,0"), 3)
	patterntest.AssertSame(t, pattern.Crop(u, u.Bounds()), patterntest.Picture("..O.. O...O ..O.. O...O"))
}

func TestABoundedBoardHasItsTruePopulation(t *testing.T) {
	glider := patterntest.Picture(".O. ..O OOO")
	for notation, want := range map[string]int64{"AntiLife": 5, "AntiLife:T10,10": 95, "B0/S:T10,10": 78} {
		generations := uint64(4)
		if want == 78 { // all but the glider and its 17 neighbours
			generations = 1
		}
		if got := stepped(t, glider, under(t, notation), generations).Living().Population(); got.Int64() != want {
			t.Errorf("%s: got %v, want %d", notation, got, want)
		}
	}
}

func TestTheEndUnderARuleThatAlternatesIsThatOfTheLiveCells(t *testing.T) {
	for _, c := range []struct {
		notation, picture string
		kind              string
		period            uint64
	}{
		{"B0/S:T4,4", ".", outcome.Periodic, 2},
		{"Strobe:P4,4", ".", outcome.Periodic, 2},
		{"B0/S2:T2,2", "O. .O", outcome.Periodic, 2},
		{"B0/S2:T4,2", "O.O. O.O.", outcome.Still, 1}, // each live cell sees the other of its column twice
		{"BBM", ".OO .OO", outcome.Still, 1},
	} {
		o := under(t, c.notation)
		left, top := o.Board.Corner()
		u := start(t, pattern.Translate(patterntest.Picture(c.picture), big.NewInt(left), big.NewInt(top)), o)
		end, err := u.UntilStable(t.Context(), 10)
		if err != nil || end.Kind != c.kind || end.Period != c.period || u.Generation().Uint64() != end.Since.Uint64()+c.period {
			t.Errorf("%s: got %+v at generation %v, %v", c.notation, end, u.Generation(), err)
		}
	}
}

// The holes of a range rule with B0 are checked against its live cells, stepped one by one.
func TestARangeRuleWithB0KeepsItsLiveCells(t *testing.T) {
	for _, notation := range []string{"R2,C2,S4-7,B0,5-6:T12,11", "R2,C2,S0-17,20-24,B0-16,21-24:T12,11", "R2,C0,M1,S5..13,B0..4,NN:T12,11"} {
		o := under(t, notation)
		area := pattern.Area(o.Board)
		u := start(t, pattern.Translate(pattern.Soup(12, 11, 0.3, 5), area.X, area.Y), o)
		for range 3 {
			now, next, n := pattern.Crop(u.Living(), area), new(pattern.Bitmap), rule.NewNeighbourhood(o.Rule)
			for cell := range int64(12 * 11) {
				for i := range int64(25) {
					n.Cells[i] = now.At((cell%12+i%5+10)%12, (cell/12+i/5+9)%11)
				}
				next.Set(cell%12, cell/12, o.Rule.Next(n))
			}
			if err := u.Step(t.Context(), 1); err != nil {
				t.Fatal(err)
			}
			patterntest.AssertSame(t, pattern.Crop(u.Living(), area), next)
		}
	}
}

func TestEveryEngineNameRunsOrSaysWhyNot(t *testing.T) {
	cells := pattern.Soup(4, 4, 0.5, 1)
	for notation, runs := range map[string][]Engine{
		"345/2/4": {Tiles, HashLife}, "WireWorld:K9*,9": {Dense}, "B456/S34L": {Tiles}, "Bugs": {Tiles}, "Life:T0,9": {Tiles}, "B03/S23": {Tiles, HashLife},
	} {
		o := under(t, notation)
		want := stepped(t, cells, o, 3)
		for _, o.Engine = range []Engine{Dense, Tiles, HashLife} {
			if _, err := New(cells, o); (err == nil) != (o.Engine == runs[0] || o.Engine == runs[len(runs)-1]) {
				t.Errorf("%s on %s: %v", notation, o.Engine, err)
			} else if err == nil {
				patterntest.AssertSame(t, stepped(t, cells, o, 3), want)
			}
		}
	}
}

func TestAStateThatTheRuleLacksIsRefused(t *testing.T) {
	if _, err := New(patterntest.Picture("13"), under(t, "/2/3")); err == nil {
		t.Error("state 3 was taken under a rule of three states")
	}
}
