package analysis

import (
	"context"
	"math/big"
	"testing"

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
	traits := rule.TraitsOf(rule.Relative(o.Rule, o.Board))
	var history []cells
	for now := int64(0); err == nil && now <= o.Limit/4; now, err = now+1, u.Step(context.Background(), 1) {
		history = append(history, appendCells(nil, u, u.Bounds(), 0))
		for then, earlier := range history[:now] {
			shift, same := earlier.shiftTo(history[now])
			across := shift.x != 0 && o.Board.Width != 0 || shift.y != 0 && o.Board.Height != 0
			if period := now - int64(then); same && !across && period%int64(traits.Period) == 0 && traits.Lattice.Allows(shift.x, shift.y) {
				return int64(then), period, shift
			}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return 0, 0, point{}
}

func TestSoupsOfEveryFamilyRepeatAsTheSlowWayFinds(t *testing.T) {
	for _, notation := range []string{
		"B013568/S01", "B013568/S01:T8,8", "AntiLife", "tlife", "B2/S34H", "B456/S34L", "B2/S12LE", "/2/3", "B3/S23/A7",
		"R2,C0,M1,S5..9,B7..8,NM", "LifeHistory", "B3/S23:T6,0", "B3/S23:P0,6", "B3/S23:K6*,6", "B3/S23:S6", "W4:T6,6",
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
			if got.Since.Int64() != since || got.Kind != Extinct && got.Period != period || (point{got.Dx, got.Dy}) != shift {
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
		for i, turn := range turnsOf(rule.TraitsOf(o.Rule).Grid) {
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

func TestARuleHasOnlyItsOwnSymmetries(t *testing.T) {
	for notation, want := range map[string]int{"tlife": 8, "B13/S13V": 8, "B2/S34H": 12, "WireWorld": 8, "Bugs": 8, "W30": 1, "W90": 2} {
		if got := len(symmetries(rule.MustParse(notation))); got != want {
			t.Errorf("%s has %d symmetries; want %d", notation, got, want)
		}
	}
}

func TestGlidersThatPartOnATubeAreAsh(t *testing.T) {
	o := optionsFor(t, "B3/S23:T8,0")
	o.Limit = 2000
	got := identified(t, patterntest.Picture("OOO\nO..\n.O.\n...\n...\n...\n.O.\n..O\nOOO"), o)
	if got.Kind != Ash || len(got.Objects) != 1 || got.Objects[0] != (Object{"xq4_153", 2, 4, true}) {
		t.Errorf("got %+v", got)
	}
}

func TestAnOddPeriodIsNoneWhereSpaceBlinks(t *testing.T) {
	for period, want := range map[int64]Kind{3: Unknown, 6: Extinct} {
		if got, err := CheckPeriod(t.Context(), &pattern.Bitmap{}, period, optionsFor(t, "Strobe").Options); err != nil || got.Kind != want {
			t.Errorf("period %d: got %+v, %v", period, got, err)
		}
	}
}
