package analysis

import (
	"context"
	"math/big"
	"slices"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func optionsFor(t *testing.T, notation string) Options {
	t.Helper()
	r, board, err := rule.Parse(notation)
	if err != nil {
		t.Fatal(err)
	}
	return Options{Options: universe.Options{Rule: r, Board: board, Threads: 1}, Limit: 128}
}

func identified(t *testing.T, p pattern.Pattern, o Options) Result {
	t.Helper()
	result, err := Identify(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// firstRepeat finds a pattern's cycle the slow way, by remembering every generation.
func firstRepeat(t *testing.T, p pattern.Pattern, o Options) (since, period int64, shift point) {
	u, err := universe.New(p, o.Options)
	c := compiled.Of(o.Rule, o.Board)
	var history []cells // of the true cells
	for now := int64(0); err == nil && now <= o.Limit*3/4; now, err = now+1, u.Step(context.Background(), 1) {
		history = append(history, appendCells(nil, u.Living(), u.Living().Bounds(), 0))
	}
	if err != nil {
		t.Fatal(err)
	}
	blinks := c.Period == 2 && !c.HasReadings() && !o.Board.Bounded()
	for period := int64(1); 3*period < int64(len(history)); period++ {
		last := int64(len(history)) - 1 - period
		shift, _ := history[last].shiftTo(history[last+period])
		across := shift.x != 0 && o.Board.Width != 0 || shift.y != 0 && o.Board.Height != 0
		if across || blinks && period%2 != 0 || !c.HasReadings() && !c.Lattice.Allows(shift.x, shift.y) {
			continue
		}
		since := last + 1
		for since > 0 && slices.Equal(history[since-1].moved(shift), history[since-1+period]) {
			since--
		}
		if since+period <= o.Limit/4 {
			return since, period, shift
		}
	}
	return 0, 0, point{}
}

func TestSoupsOfEveryFamilyRepeatAsTheSlowWayFinds(t *testing.T) {
	for _, notation := range []string{
		"B013568/S01", "B013568/S01:T8,8", "AntiLife", "tlife", "B2/S34H", "B456/S34L", "B2/S12LE", "/2/3", "B3/S23/A7",
		"R2,C0,M1,S5..9,B7..8,NM", "B3/S23|B3/S12", "B2o/S2m34H", "R2,C2,S2-3,B3,N@54422A", "B3/S23:T6,0", "B3/S23:P0,6", "B3/S23:K6*,6", "B3/S23:S6", "W4:T6,6",
		"BBM:T6,6", "B013568/S01:P6,6", "B02/S2:T4,4",
	} {
		o, compared := optionsFor(t, notation), 0
		for seed := range uint64(16) {
			soup := pattern.Translate(pattern.Soup(4, 3, 0.55, seed), big.NewInt(-2), big.NewInt(-2))
			since, period, shift := firstRepeat(t, soup, o)
			if period == 0 {
				continue
			}
			compared++
			got := identified(t, soup, o)
			if got.Since.Int64() != since || got.Kind != outcome.Extinct && got.Period != period || (point{got.Dx, got.Dy}) != shift {
				t.Errorf("%s, seed %d: got %+v; want period %d from %d, moving %v", notation, seed, got, period, since, shift)
			}
			if got.Apgcode == "" || o.Board.Topology != rule.Plane {
				continue
			}
			if decoded, err := ParseApgcode(got.Apgcode); err != nil || identified(t, decoded, o).Apgcode != got.Apgcode {
				t.Errorf("%s: %s does not spell itself (%v)", notation, got.Apgcode, err)
			}
		}
		if compared == 0 {
			t.Errorf("%s: no soup repeats", notation)
		}
	}
}

func TestAnObjectHasOneApgcodeInEveryTurnAndPhase(t *testing.T) {
	for notation, code := range map[string]string{
		"B2/S34H": "xp12_387", "B456/S34L": "xq12_1be2mks8", "/2/3": "xq1_03_3", "B013568/S01": "xq2_16", "Bugs": "xq6_gsvvvvvvsgz37foggof73",
	} {
		o := optionsFor(t, notation)
		object, _ := ParseApgcode(code)
		for i, turn := range compiled.OnPlane(o.Rule).Grid.Turns() {
			o.Generation = nil
			u, err := universe.New(appendCells(nil, object, object.Bounds(), 0).turned(turn).bitmap(), o.Options)
			if err != nil || u.Step(t.Context(), uint64(i)) != nil {
				t.Fatal(err)
			}
			o.Generation = u.Generation()
			if got := identified(t, u.Snapshot(), o); got.Apgcode != code || len(got.Objects) != 1 || got.Since.Int64() != int64(i) {
				t.Errorf("%s in turn %d is %+v", code, i, got)
			}
			if seen, err := Locate(t.Context(), u, o.Rule, o.Board); err != nil || len(seen) != 1 || seen[0].Apgcode != code {
				t.Errorf("%s in turn %d is located as %v, %v", code, i, seen, err)
			}
		}
	}
}

func TestGlidersThatPartOnATubeAreAsh(t *testing.T) {
	o := optionsFor(t, "B3/S23:T8,0")
	o.Limit = 2000
	got := identified(t, patterntest.Picture("OOO\nO..\n.O.\n...\n...\n...\n.O.\n..O\nOOO"), o)
	if got.Kind != outcome.Ash || len(got.Objects) != 1 || got.Objects[0] != (Object{"xq4_153", 2, 4, true}) {
		t.Errorf("got %+v", got)
	}
}

// Under BBM a lone ball flies one cell along a diagonal in every generation, and a square
// of four stays wherever it lies.
func TestAPeriodIsThatOfTheTrueCells(t *testing.T) {
	block := pattern.Translate(patterntest.Picture("OO OO"), big.NewInt(1), big.NewInt(0))
	for _, c := range []struct {
		notation      string
		cells         pattern.Pattern
		kind          string
		period, speed int64
		apgcode       string
	}{
		{"BBM", block, outcome.StillLife, 1, 0, "xs4_33"},
		{"BBM:T8,8", block, outcome.StillLife, 1, 0, "xs4_33"},
		{"BBM", patterntest.Picture("O"), outcome.Spaceship, 1, 1, "xq1_1"},
		{"BBM:T8,8", patterntest.Picture("O"), outcome.Oscillator, 8, 0, ""},
		{"BBM:T8,8", &pattern.Bitmap{}, outcome.Extinct, 0, 0, ""},
		{"Strobe:T4,4", &pattern.Bitmap{}, outcome.Oscillator, 2, 0, ""},
		{"Strobe:P4,4", &pattern.Bitmap{}, outcome.Oscillator, 2, 0, ""},
		{"B0/S2:T4,4", pattern.Translate(patterntest.Picture("OOOO .... OOOO"), big.NewInt(-2), big.NewInt(-2)), outcome.StillLife, 1, 0, ""},
	} {
		o := optionsFor(t, c.notation)
		got := identified(t, c.cells, o)
		if got.Kind != c.kind || got.Period != c.period || max(got.Dx, -got.Dx) != c.speed || got.Apgcode != c.apgcode || got.Since.Sign() != 0 {
			t.Errorf("%s: got %+v; want a %s of period %d", c.notation, got, c.kind, c.period)
		}
		for claim := int64(1); claim <= 8; claim++ {
			want := outcome.Unknown
			if claim%max(c.period, 1) == 0 {
				want = c.kind
			}
			if got, err := CheckPeriod(t.Context(), c.cells, claim, o.Options); err != nil || got.Kind != want {
				t.Errorf("%s, a %s: period %d gives %+v, %v", c.notation, c.kind, claim, got, err)
			}
		}
	}
}

func TestAnOddPeriodIsNoneWhereSpaceBlinks(t *testing.T) {
	for period, want := range map[int64]string{3: outcome.Unknown, 6: outcome.Extinct} {
		if got, err := CheckPeriod(t.Context(), &pattern.Bitmap{}, period, optionsFor(t, "Strobe").Options); err != nil || got.Kind != want {
			t.Errorf("period %d: got %+v, %v", period, got, err)
		}
	}
}

func TestMarksDoNotCountButWallsAndKillersDo(t *testing.T) {
	for _, c := range []struct {
		notation, picture string
		kind              string
		population        int64
	}{
		{"LifeHistory", "21. .43 511", outcome.Spaceship, 5},
		{"LifeHistory|B38/S23History", "21. .43 511", outcome.Spaceship, 5},
		{"LifeSuper", ".9.8 ..9. 999.", outcome.Spaceship, 5},
		{"LifeInvestigator", ".1. ..1 111", outcome.Spaceship, 5},
		{"LifeHistory", "222 242", outcome.Extinct, 0},
		{"LifeHistory", "136", outcome.StillLife, 1},     // the wall alone
		{"LifeInvestigator", "6", outcome.Oscillator, 1}, // a killer that blinks
	} {
		if got := identified(t, patterntest.Picture(c.picture), optionsFor(t, c.notation)); got.Kind != c.kind || got.Population.Int64() != c.population {
			t.Errorf("%s under %s is %+v, want %s of %d cells", c.picture, c.notation, got, c.kind, c.population)
		}
	}
}
