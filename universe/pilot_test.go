package universe

import (
	"context"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestATrialBeginsOnlyWhenItCouldPay(t *testing.T) {
	e := stepped(t, pattern.Soup(200, 200, 0.4, 1), Options{Engine: Tiles}, 16).engine.(*tiles.Engine)
	for _, c := range []struct {
		name  string
		pilot pilot
		left  float64
		want  bool
	}{
		{"a long run", pilot{lastRate: 1e-5}, 1e9, true},
		{"a short run", pilot{lastRate: 1e-5}, 100, false},
		{"before the first stage", pilot{}, 1e9, false},
		{"soon after a failed trial", pilot{lastRate: 1e-5, elapsed: 3, nextTrial: 4}, 1e9, false},
		{"long after one", pilot{lastRate: 1e-5, elapsed: 5, nextTrial: 4}, 1e9, true},
	} {
		if got := c.pilot.wantsTrial(e, c.left); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestATrialEndsOnlyWhenTilesWouldDoBetter(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*pilot)
		want   bool
	}{
		{"far behind", func(*pilot) {}, true},
		{"behind within the allowance", func(p *pilot) { p.deficit = 0.01 }, false},
		{"behind, but faster by now", func(p *pilot) { p.lastRate = p.tileRate / 2 }, false},
		{"too large for tiles", func(p *pilot) { p.cost.Bytes = 1 << 30 }, false},
		{"after tiles ran out of memory", func(p *pilot) { p.tilesFailed = true }, false},
	} {
		// No survey is due, so the engine is not consulted.
		p := pilot{cost: engine.Cost{Load: 1e-6, Bytes: 1000}, blocks: 100, tileRate: 1e-4, lastRate: 1e-3, deficit: 5, recountAt: math.Inf(1)}
		c.change(&p)
		if got := p.endsTrial(new(hashlife.Engine), 1e6, Options{Memory: 1 << 30}, rule.Life()); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestALeadIsBankedOnlyUpToTheTrialsLength(t *testing.T) {
	p := pilot{tileRate: 0.25, elapsed: 10, trialBegan: 10}
	p.record(big.NewInt(4), 3*time.Second)
	if p.deficit != 2 || p.lastRate != 0.75 {
		t.Errorf("after a slow stage: %+v", p)
	}
	p.record(power(5000), time.Second)
	if p.deficit != -4 {
		t.Errorf("after a long jump: %+v", p)
	}
}

func TestACalmPatternGetsALargerAllowanceAndNoneIsEndless(t *testing.T) {
	calm, busy := pilot{calm: true, trialBegan: 8}, pilot{trialBegan: 8}
	if a, b := calm.allowance(10, 0), busy.allowance(10, 0); a <= b {
		t.Errorf("calm gets %v and busy %v", a, b)
	}
	if got := calm.allowance(1e100, 0); got > calm.trialBegan {
		t.Errorf("a trial may waste %v seconds after a run of %v", got, calm.trialBegan)
	}
}

func TestMovingBetweenEnginesKeepsTheCells(t *testing.T) {
	for _, at := range []*big.Int{big.NewInt(-37), power(100)} {
		soup := pattern.Translate(pattern.Soup(90, 70, 0.4, 5), at, new(big.Int).Neg(at))
		u := start(t, soup, Options{Engine: Tiles})
		for _, kind := range []Engine{HashLife, Tiles, HashLife, Tiles} {
			if e, ok := u.engine.(*hashlife.Engine); ok {
				e.Shrink()
			}
			if !u.change(t.Context(), kind) || u.Engine() != kind {
				t.Fatalf("on %s, want %s", u.Engine(), kind)
			}
			if err := u.Step(t.Context(), 101); err != nil {
				t.Fatal(err)
			}
			patterntest.AssertSame(t, u, stepped(t, soup, Options{Engine: Tiles}, u.Generation().Uint64()))
		}
	}
}

func TestAnInterruptedMoveLeavesThePatternWhereItWas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	u := start(t, patterntest.Picture(acorn), Options{})
	if u.change(ctx, HashLife) || u.Engine() != Tiles {
		t.Errorf("moved to %s", u.Engine())
	}
	patterntest.AssertSame(t, u, patterntest.Picture(acorn))
}

func TestManyShortStepsOfRegularGrowthReachHashLife(t *testing.T) {
	line := patterntest.Picture("OOOOOOOO.OOOOO...OOO......OOOOOOO.OOOOO") // two switch engines
	u := start(t, line, Options{Threads: 1})
	for i := 0; i < 1<<17 && u.Engine() != HashLife; i++ {
		if err := u.Step(t.Context(), 32); err != nil {
			t.Fatal(err)
		}
	}
	if u.Engine() != HashLife {
		t.Errorf("at generation %v it is still on %s", u.Generation(), u.Engine())
	}
}
