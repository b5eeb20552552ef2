package universe

import (
	"context"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A stage is made-up engines that take made-up time on a clock of their own.
type stage struct {
	clock time.Time
	// jumpSeconds is what a jump of so many generations takes.
	jumpSeconds func(generations float64) float64
	heat        float64
	overrated   float64 // how many times too high the forecast for tiles is, beyond the first
	trials      int
}

const secondsOnTiles = 1e-4 // for a generation

type (
	fakeMaker struct {
		*stage
		jumps bool
	}
	fakeEngine struct {
		*pattern.Bitmap
		*stage
	}
	fakeTiles  struct{ fakeEngine }
	fakeJumper struct{ fakeEngine }
)

func (s *stage) spend(seconds float64) { s.clock = s.clock.Add(time.Duration(seconds * 1e9)) }

func (fakeMaker) Runs(*compiled.Rule) bool { return true }

func (m fakeMaker) Cost(*compiled.Rule) (engine.Cost, error) {
	return engine.Cost{Load: 1e-6, Generation: (1 + m.overrated) * secondsOnTiles / 100, Bytes: 1000}, nil
}

func (m fakeMaker) New(pattern.Pattern, engine.Config) (engine.Engine, error) {
	e := fakeEngine{new(pattern.Bitmap), m.stage}
	if m.jumps {
		m.trials++
		return fakeJumper{e}, nil
	}
	return fakeTiles{e}, nil
}

func (e fakeEngine) Step(_ context.Context, n uint64) (uint64, error) {
	e.spend(float64(n) * secondsOnTiles)
	return n, nil
}

func (e fakeJumper) Jump(_ context.Context, exponent int) error {
	e.spend(e.jumpSeconds(math.Ldexp(1, exponent)))
	return nil
}

func (fakeEngine) Fingerprint() uint64                       { return 0 }
func (fakeTiles) Blocks() float64                            { return 100 }
func (e fakeTiles) Heat() float64                            { return e.heat }
func (fakeJumper) LongestJump(float64) int                   { return 0 }
func (fakeJumper) Survey(int) (float64, float64)             { return 100, 1 }
func (e fakeJumper) Snapshot() pattern.Pattern               { return e.Bitmap }
func (fakeJumper) Combine(pattern.Pattern, pattern.Op) error { return nil }
func (fakeJumper) Shrink()                                   {}

func (s *stage) start(t *testing.T, o Options) *Universe {
	fakes := []candidate{{Maker: fakeMaker{s, false}, name: Tiles}, {Maker: fakeMaker{s, true}, name: HashLife}}
	o.Threads = 1
	u, err := newUniverse(new(pattern.Bitmap), o, fakes, func() time.Time { return s.clock })
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func (s *stage) seconds() float64 { return s.clock.Sub(time.Time{}).Seconds() }

// play returns the engine that a run of Life ends on, and its seconds.
func (s *stage) play(t *testing.T, generations uint64) (Engine, float64) {
	u := s.start(t, Options{})
	if err := u.Step(t.Context(), generations); err != nil {
		t.Fatal(err)
	}
	return u.Engine(), s.seconds()
}

func TestAShortRunGetsNoTrial(t *testing.T) {
	s := &stage{heat: 1e6}
	if s.play(t, 1000); s.trials != 0 {
		t.Errorf("it got %d", s.trials)
	}
}

func TestAPatternThatRepeatsStaysOnHashLife(t *testing.T) {
	s := &stage{heat: 1e6, jumpSeconds: func(float64) float64 { return 0.01 }}
	if last, seconds := s.play(t, 1e12); last != HashLife || s.trials != 1 || seconds > 1 {
		t.Errorf("it ends on %s after %d trials and %v seconds", last, s.trials, seconds)
	}
}

func TestFailedTrialsCostChaosLittle(t *testing.T) {
	const generations = 1e6
	s := &stage{heat: 1e6, jumpSeconds: func(n float64) float64 { return 10 * secondsOnTiles * n }}
	if last, seconds := s.play(t, generations); last != Tiles || s.trials == 0 || seconds > 1.5*generations*secondsOnTiles {
		t.Errorf("it ends on %s after %d trials and %v seconds", last, s.trials, seconds)
	}
}

func TestATrialGoesOnWhileTilesWouldDoNoBetter(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*chooser)
		ends   bool
	}{
		{"far behind", func(*chooser) {}, true},
		{"behind within the allowance", func(p *chooser) { p.deficit = 0.01 }, false},
		{"behind, but faster by now", func(p *chooser) { p.lastRate = p.tileRate / 2 }, false},
		{"too large for tiles", func(p *chooser) { p.cost.Bytes = 1 << 30 }, false},
		{"after tiles ran out of memory", func(p *chooser) { p.tilesFailed = true }, false},
	} {
		p := chooser{cost: engine.Cost{Load: 1e-6, Bytes: 1000}, blocks: 100, tileRate: 1e-4, lastRate: 1e-3, deficit: 5}
		if c.change(&p); p.endsTrial(1e6, 1<<30) != c.ends {
			t.Errorf("%s: want %v", c.name, c.ends)
		}
	}
}

func TestTimeSavedCountsForAtMostTheTrialsLength(t *testing.T) {
	p := chooser{tileRate: 0.25, elapsed: 10, trialBegan: 10}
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
	calm, busy := chooser{calm: true, trialBegan: 8}, chooser{trialBegan: 8}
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
			if e, ok := u.engine.(engine.Jumper); ok {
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

func TestAForecastThatIsTooHighIsCorrectedByTryingTiles(t *testing.T) {
	const generations = 1e6
	s := &stage{overrated: 10, jumpSeconds: func(n float64) float64 { return 3 * secondsOnTiles * n }}
	u := s.start(t, Options{Rule: rule.MustParse("WireWorld")}) // which starts on HashLife
	if err := u.Step(t.Context(), generations); err != nil || u.Engine() != Tiles || s.seconds() > 1.5*generations*secondsOnTiles {
		t.Errorf("it ends on %s after %v seconds: %v", u.Engine(), s.seconds(), err)
	}
}

func TestTrialsUnderADearRuleShareOneAllowance(t *testing.T) {
	c := chooser{dear: true, steady: true, trialBegan: 10}
	first := c.allowance(10, 0)
	if c.wasted = first; first < 2 || c.allowance(10, 0) != 0 || c.allowance(30, 0) < first {
		t.Errorf("the first gets %v, the next %v, and one in a run that has grown %v", first, c.allowance(10, 0), c.allowance(30, 0))
	}
}

func TestHashLifeKeepsMuchMemoryOnlyIfItIsMuchFaster(t *testing.T) {
	c := chooser{dear: true, cost: engine.Cost{Load: 1e-6, Bytes: 1000}, blocks: 100, tileRate: 1e-4, lastRate: 0.9e-4}
	if !c.holdsTooMuch(100<<20, 1e6, 1<<30) || c.holdsTooMuch(1<<20, 1e6, 1<<30) {
		t.Error("at about the pace of tiles, memory should decide")
	}
	if c.lastRate /= 4; c.holdsTooMuch(100<<20, 1e6, 1<<30) {
		t.Error("it lost a pattern on which it is four times as fast")
	}
}
