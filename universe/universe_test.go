package universe

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

const (
	glider     = ".O. ..O OOO"
	rPentomino = ".OO OO. .O."
	acorn      = ".O..... ...O... OO..OOO"
	diehard    = "......O. OO...... .O...OOO"
)

func start(t *testing.T, cells pattern.Pattern, options Options) *Universe {
	t.Helper()
	u, err := New(cells, options)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func stepped(t *testing.T, cells pattern.Pattern, options Options, n uint64) *Universe {
	t.Helper()
	u := start(t, cells, options)
	if err := u.Step(t.Context(), n); err != nil {
		t.Fatal(err)
	}
	return u
}

func torus(width, height int64) Options {
	return Options{Board: rule.Board{Topology: rule.Torus, Width: width, Height: height}}
}

func power(exponent uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), exponent) }

func TestBlinkerTurnsUprightOnTheNaiveEngine(t *testing.T) {
	got := stepped(t, patterntest.Picture(`
		...
		OOO
		...`), Options{Engine: Naive}, 1)
	patterntest.AssertSame(t, got, patterntest.Picture(`
		.O.
		.O.
		.O.`))
}

func TestMethuselahsEndAsTheyAreKnownTo(t *testing.T) {
	for _, c := range []struct {
		picture    string
		generation uint64
		population int64
	}{{rPentomino, 1103, 116}, {acorn, 5206, 633}, {diehard, 129, 2}, {diehard, 130, 0}} {
		if got := stepped(t, patterntest.Picture(c.picture), Options{}, c.generation).Population(); got.Int64() != c.population {
			t.Errorf("%s has %v cells at %d, want %d", c.picture, got, c.generation, c.population)
		}
	}
}

func TestMemoryFollowsTheLiveArea(t *testing.T) {
	cells := patterntest.Picture(glider)
	for run := range pattern.Runs(patterntest.Picture(glider), pattern.NewRect(-1e9, -1e9, 2e9, 2e9)) {
		cells.SetRun(run)
	}
	u := stepped(t, cells, Options{Engine: Tiles, Memory: 256 << 10}, 100_000)
	if want := pattern.NewRect(25_000, 25_000, 1e9+3, 1e9+3); !u.Bounds().Equal(want) {
		t.Errorf("the gliders are in %v, want %v", u.Bounds(), want)
	}
}

func TestAGliderFarFromTheOriginStillGlides(t *testing.T) {
	far := power(100)
	further := new(big.Int).Add(far, big.NewInt(2))
	for _, engine := range []Engine{Auto, Tiles, Naive} {
		got := stepped(t, pattern.Translate(patterntest.Picture(glider), far, far), Options{Engine: engine}, 8)
		patterntest.AssertSame(t, got, pattern.Translate(patterntest.Picture(glider), further, further))
	}
}

func TestASnapshotStaysBehind(t *testing.T) {
	u := start(t, patterntest.Picture(glider), Options{})
	snapshot := u.Snapshot()
	if err := u.Step(t.Context(), 5); err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, snapshot, patterntest.Picture(glider))
}

func TestWhatCannotRunIsRefused(t *testing.T) {
	for name, options := range map[string]Options{
		"cells off the board":   torus(2, 2),
		"a board with no size":  torus(0, 0),
		"dense on the plane":    {Engine: Dense},
		"tiles on a torus":      {Engine: Tiles, Board: torus(9, 9).Board},
		"an unknown engine":     {Engine: "steam"},
		"a negative generation": {Generation: big.NewInt(-1)},
	} {
		if _, err := New(patterntest.Picture(glider), options); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	var tooLarge *memory.LimitError
	if _, err := New(patterntest.Picture(glider), torus(limit.BoardSide, limit.BoardSide)); !errors.As(err, &tooLarge) {
		t.Errorf("the largest torus: got %v, want a memory error", err)
	}
}

func TestRunningOutOfMemoryLeavesAWholeGeneration(t *testing.T) {
	seeds := Options{Rule: rule.MustParse("Seeds"), Engine: Tiles}
	tight := seeds
	tight.Memory = 200 << 10
	u := start(t, patterntest.Picture(acorn), tight)
	var tooLarge *memory.LimitError
	if err := u.Step(t.Context(), 10_000); !errors.As(err, &tooLarge) {
		t.Fatalf("got %v, want a memory error", err)
	}
	patterntest.AssertSame(t, u, stepped(t, patterntest.Picture(acorn), seeds, u.Generation().Uint64()))
}

func TestAnEndedContextTakesNoStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	u := start(t, patterntest.Picture(acorn), Options{})
	if err := u.Step(ctx, 100); !errors.Is(err, context.Canceled) || u.Generation().Sign() != 0 {
		t.Errorf("got %v at generation %v", err, u.Generation())
	}
}

func TestCombiningInPlaceEqualsStartingAgain(t *testing.T) {
	soup, block := pattern.Soup(70, 70, 0.4, 2), pattern.Soup(20, 20, 1, 0)
	for _, o := range []Options{{Engine: HashLife}, {Engine: Tiles}, {Board: rule.Board{Topology: rule.Torus, Width: 150, Height: 150}}, under(t, "Star Wars"), under(t, "Star Wars:P301,200"), under(t, "B03/S23:K150*,150"), under(t, "R2,C2,S5-9,B6-8")} {
		for op := range pattern.Not + 1 {
			u := stepped(t, soup, o, 40)
			want, _ := pattern.Combine(u, block, op)
			if err := errors.Join(u.Combine(block, op), u.Step(t.Context(), 40)); err != nil || u.Generation().Int64() != 80 {
				t.Fatal(u.Generation(), err)
			}
			patterntest.AssertSame(t, u, stepped(t, want, o, 40))
		}
	}
	u := start(t, block, Options{Board: rule.Board{Topology: rule.Walls, Width: 50, Height: 50}})
	if u.Combine(soup, pattern.Or) == nil || u.Combine(patterntest.Picture("2"), pattern.Or) == nil || !pattern.Equal(u, block) {
		t.Error("cells off the board, or in a state that the rule lacks, were taken")
	}
}

func TestTheReportSaysWhenTheGeneralEngineStandsIn(t *testing.T) {
	for notation, want := range map[string]bool{"Life": false, "Life:T9,9": false, "Life:K9*,9": true, "B456/S34L": true} {
		if got := start(t, new(pattern.Bitmap), under(t, notation)).General(); got != want {
			t.Errorf("%s: got %v", notation, got)
		}
	}
}

func TestExplainGivesTheSumThatTheRuleMakes(t *testing.T) {
	for _, c := range []struct {
		notation string
		cell     uint8
		others   uint8
		want     int
	}{
		{"R1,C2,S1,B1,NW199909999", 1, 1, -3},
		{"R1,C3,S1,B1,NW111121111,013", 1, 2, 2 + 3*3},
		{"LifeInvestigator", 0, 17, 3}, {"LifeInvestigator", 1, 17, 0}, {"LifeInvestigator", 1, 18, 3},
		{"LifeHistory", 1, 2, 0}, {"LifeSuper", 0, 25, 3},
	} {
		var cells pattern.Bitmap
		cells.Set(0, 0, c.cell)
		cells.SetRun(pattern.Run{X: -1, Y: 1, Length: 3, State: c.others})
		if fate, err := start(t, &cells, under(t, c.notation)).Explain(new(big.Int), new(big.Int)); err != nil || fate.Neighbours != c.want {
			t.Errorf("%+v gives %+v, %v", c, fate, err)
		}
	}
}

func TestATurnedMachineOfWiresWorksAsBefore(t *testing.T) {
	file, err := format.Read(strings.NewReader("x = 5, y = 5, rule = Nobili32\n2.L2K$2.L.J$MIpAIJ$J.L$J2K!"), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i := range 8 {
		turned := func(p pattern.Pattern) pattern.Pattern {
			p, _ = pattern.Turn(p, file.Rule, i/2, i%2 == 1)
			return p
		}
		for n := range uint64(16) {
			o := Options{Rule: file.Rule}
			patterntest.AssertSame(t, stepped(t, turned(file.Cells), o, n), turned(stepped(t, file.Cells, o, n)))
		}
	}
}

func TestNoGenerationsAndAnUnknownOpDoNotPanic(t *testing.T) {
	u := start(t, patterntest.Picture("OOO"), Options{Engine: HashLife})
	if u.Advance(t.Context(), nil) != nil || u.Generation().Sign() != 0 || u.Combine(u, 9) == nil {
		t.Error("nil should be no generations, and 9 no way of combining")
	}
}
