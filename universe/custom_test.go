package universe

import (
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// lifeUnless is Life, except that a cell dies where and when a function says so.
type lifeUnless func(n *rule.Neighbourhood) bool

func (lifeUnless) String() string { return "mine" }
func (lifeUnless) States() int    { return 2 }
func (lifeUnless) Reach() int     { return 1 }

func (dies lifeUnless) Next(n *rule.Neighbourhood) uint8 {
	if dies(n) {
		return 0
	}
	return rule.Life().Next(n)
}

func TestACustomRuleSeesTheTruePlaceAndGeneration(t *testing.T) {
	blocks := patterntest.Picture("OO...OO OO...OO")
	for name, c := range map[string]struct {
		dies lifeUnless
		left string
	}{
		"once":         {func(n *rule.Neighbourhood) bool { return n.Generation == 3321 }, ""},
		"in one place": {func(n *rule.Neighbourhood) bool { return n.Generation == 3321 && n.X > 3 }, "OO OO"},
		"never":        {func(*rule.Neighbourhood) bool { return false }, "OO...OO OO...OO"},
	} {
		for _, board := range []rule.Board{{}, {Topology: rule.Torus, Width: 16, Height: 6}} {
			t.Run(name+" on "+board.String(), func(t *testing.T) {
				patterntest.AssertSame(t, stepped(t, blocks, Options{Rule: c.dies, Board: board}, 4000), patterntest.Picture(c.left))
			})
		}
	}
}

func TestHashLifeRunsACustomRuleOnlyIfThatReadsNothingButCells(t *testing.T) {
	for _, dies := range []lifeUnless{
		func(n *rule.Neighbourhood) bool { return n.Generation%7 == 3 },
		func(n *rule.Neighbourhood) bool { return n.Generation > 100_000 },
		func(n *rule.Neighbourhood) bool { return n.X < -500 },
		func(n *rule.Neighbourhood) bool { return (n.X+n.Y)%2 == 0 },
	} {
		if _, err := New(new(pattern.Bitmap), Options{Rule: dies, Engine: HashLife}); err == nil || !strings.Contains(err.Error(), "everywhere and always") {
			t.Errorf("got %v", err)
		}
	}
	plain := Options{Rule: lifeUnless(func(*rule.Neighbourhood) bool { return false }), Engine: HashLife}
	if got := stepped(t, patterntest.Picture(".O. ..O OOO"), plain, 1<<40).Bounds().X; got.Int64() != 1<<38 {
		t.Errorf("the glider is at %v", got)
	}
}
