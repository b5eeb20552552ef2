package workspace

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func named(t *testing.T, text string) source.Rule {
	r, err := source.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// welcome returns a workspace as a visitor first finds it.
func welcome(t *testing.T, board rule.Board) *Workspace {
	w := workspaceOf(t, "Life", &pattern.Bitmap{})
	if _, err := w.Show(named(t, "Life"), source.Board{}, board); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestEveryNamedRuleShowsItselfOnAnUntouchedBoard(t *testing.T) {
	for _, board := range []rule.Board{torus(64), torus(24), {}} {
		w := welcome(t, board)
		for _, p := range Presets() {
			if board != torus(64) && worldOf(named(t, p.Notation)) != likeLife {
				continue // it brings its own board
			}
			effect, err := w.Choose(named(t, p.Notation), source.Board{}, board)
			err = errors.Join(err, w.Advance(t.Context(), big.NewInt(7)))
			changing := w.Ending().Kind == "" || w.Ending().Period > 1 || w.Ending().Kind == outcome.Spaceship
			before := cellsOf(w)
			if err = errors.Join(err, w.Advance(t.Context(), big.NewInt(1))); err != nil || effect != "" || !changing || cellsOf(w) == before {
				t.Errorf("%s on %v: %q, %v, and by generation 8 %v", p.Name, board, effect, err, w.Ending())
			}
			if err := w.Advance(t.Context(), big.NewInt(32)); err != nil || w.Alive().Sign() == 0 {
				t.Errorf("%s on %v is dead by generation 40: %v", p.Name, board, err)
			}
		}
	}
}

func TestEveryExampleBelongsToANamedRule(t *testing.T) {
	for name := range examples {
		if !slices.ContainsFunc(Presets(), func(p Preset) bool { return p.Name == name }) {
			t.Error(name)
		}
	}
}

func TestADrawingIsKeptUnderARuleLikeLifeAndComesBackFromAnyOther(t *testing.T) {
	for _, others := range [][]string{{"fire"}, {"Rule 30"}, {"Critters"}, {"4555"}, {"epidemic", "Clouds", "traffic"}} {
		w := welcome(t, torus(16))
		if err := errors.Join(w.Draw(dotAt(6, true)), w.Advance(t.Context(), big.NewInt(4))); err != nil {
			t.Fatal(err)
		}
		drawing := w.Flat().Snapshot()
		var effects []Effect
		for _, name := range slices.Concat([]string{"HighLife"}, others, []string{"Life"}) {
			effect, err := w.Choose(named(t, name), source.Board{}, torus(64))
			if effects = append(effects, effect); err != nil {
				t.Fatal(name, err)
			}
		}
		if want := slices.Concat([]Effect{"", Replaced}, make([]Effect, len(others)-1), []Effect{Restored}); !slices.Equal(effects, want) {
			t.Errorf("%v: got %q, want %q", others, effects, want)
		}
		if patterntest.AssertSame(t, w.Flat(), drawing); w.Flat().Board() != torus(16) || w.Generation().Int64() != 4 {
			t.Errorf("%v: back on %v at generation %v", others, w.Flat().Board(), w.Generation())
		}
		if err := w.Reset(); err != nil || w.Alive().Int64() != 6 || w.Provenance() != Drawn {
			t.Errorf("%v: Reset gives %v cells, %v", others, w.Alive(), err)
		}
	}
}

func TestTypingAModelsParameterDoesWhatItsSliderDoes(t *testing.T) {
	for _, c := range []struct{ model, name, value string }{
		{"epidemic", "vaccinated", "0.6"}, {"epidemic", "recovery", "0.5"}, {"fire", "growth", "0"}, {"heat", "seed", "7"},
	} {
		typed, slid := welcome(t, torus(16)), welcome(t, torus(16))
		for _, w := range []*Workspace{typed, slid} {
			_, err := w.SetRule(named(t, c.model), source.Board{Flat: new(torus(40))})
			if err = errors.Join(err, w.Advance(t.Context(), big.NewInt(3))); err != nil {
				t.Fatal(err)
			}
		}
		_, err := typed.SetRule(named(t, c.model+","+c.name+"="+c.value), source.Board{})
		if err = errors.Join(err, slid.Adjust(c.name, c.value, true)); err != nil || cellsOf(typed) != cellsOf(slid) {
			t.Errorf("%v: %v, or the cells differ", c, err)
		}
		if counts, _ := typed.Flat().Readings(); c.name == "vaccinated" && (counts[4].Int64() < 900 || counts[4].Int64() > 1020) {
			t.Errorf("%v of 1600 are vaccinated", counts[4])
		}
	}
}

func TestPercolationByTheSlidersIsBetweenWallsAndLitOnTheLeft(t *testing.T) {
	slid, typed := welcome(t, torus(16)), welcome(t, torus(16))
	_, err := slid.SetRule(named(t, "fire"), source.Board{})
	_, typedErr := typed.SetRule(named(t, "fire,growth=0,lightning=0"), source.Board{})
	if err := errors.Join(err, typedErr, slid.Adjust("lightning", "0", true), slid.Adjust("growth", "0", true)); err != nil {
		t.Fatal(err)
	}
	if slid.Flat().Board().Topology != rule.Walls || cellsOf(slid) != cellsOf(typed) {
		t.Errorf("on %v, or with other cells", slid.Flat().Board())
	}
}

func TestTrafficGoesOnOrSaysWhyNotOnAnotherBoard(t *testing.T) {
	w := welcome(t, torus(16))
	_, err := w.SetRule(named(t, "traffic"), source.Board{})
	if err = errors.Join(err, w.Advance(t.Context(), big.NewInt(200))); err != nil {
		t.Fatal(err)
	}
	if _, err := w.SetRule(source.Rule{}, source.Board{Flat: &rule.Board{Topology: rule.Walls, Width: 100, Height: 100}}); err == nil {
		t.Error("a road between walls is no ring")
	}
	effect, err := w.SetRule(source.Rule{}, source.Board{Flat: new(torus(100))})
	if err = errors.Join(err, w.Advance(t.Context(), big.NewInt(150))); err != nil || effect != Restarted {
		t.Fatal(effect, err)
	}
	if counts, flow := w.Flat().Readings(); counts[0].Int64() != 80 || flow == 0 {
		t.Errorf("the road has %v, with a flow of %v", counts, flow)
	}
}

func TestAWireIsBranchedFromOneOfItsCellsAndATapErases(t *testing.T) {
	w := workspaceOf(t, "WireWorld", pattern.Restate(patterntest.Picture("OOO"), func(uint8) uint8 { return 3 }))
	from := Stroke{X: big.NewInt(1), Y: big.NewInt(0), State: 3, First: true}
	if err := w.Draw(from); err != nil || w.Alive().Int64() != 2 {
		t.Fatal(w.Alive(), err)
	}
	from.Dy, from.First = 2, false
	if err := w.Draw(from); err != nil || w.Brush() != 3 {
		t.Fatal(w.Brush(), err)
	}
	patterntest.AssertSame(t, w.Flat(), pattern.Restate(patterntest.Picture("OOO .O. .O."), func(uint8) uint8 { return 3 }))
}

func TestCrittersAreShownAndDrawnAgainstTheirBackground(t *testing.T) {
	w := welcome(t, torus(16))
	if _, err := w.Choose(named(t, "Critters"), source.Board{}, rule.Board{}); err != nil {
		t.Fatal(err)
	}
	shown := func() int64 { return w.Flat().Compiled.Steady(w.Flat().Universe).Population().Int64() }
	for range 4 { // Critters conserves what differs from the background
		before := shown()
		if err := errors.Join(w.Advance(t.Context(), big.NewInt(1)), w.Draw(Stroke{X: big.NewInt(-40), Y: big.NewInt(10*w.Generation().Int64() - 45), Dx: 2, State: 1, First: true})); err != nil || shown() != before+3 {
			t.Fatalf("generation %v shows %d cells after %d and three more: %v", w.Generation(), shown(), before, err)
		}
	}
}

func TestAGliderOnATorusIsASpaceshipThatGoesRound(t *testing.T) {
	w := welcome(t, torus(16))
	for range 4 { // astride the edges too
		id, err := w.Identify(t.Context())
		if err = errors.Join(err, w.Advance(t.Context(), big.NewInt(15))); err != nil || id.Period != 64 || id.WithoutEdges == nil ||
			id.WithoutEdges.Known.Name != "glider" || id.WithoutEdges.Period != 4 {
			t.Fatalf("generation %v: %s %v", w.Generation(), id.Sentence(), err)
		}
	}
	if id, err := welcome(t, torus(24)).Identify(t.Context()); err != nil || id.WithoutEdges != nil {
		t.Errorf("the edges do nothing to a pulsar: %s %v", id.Sentence(), err)
	}
}

func TestWhatWasLentComesBackWhole(t *testing.T) {
	w := welcome(t, torus(16))
	lesson := func() error { return w.Open(workspaceOf(t, "Life", patterntest.Picture("OOO")).File()) }
	w.Lend()
	if err := errors.Join(lesson(), w.TakeBack()); err != nil || w.Provenance() != Example || w.IsLent() {
		t.Fatal(w.Provenance(), err)
	}
	err := w.Draw(dotAt(6, true))
	_, modelErr := w.SetRule(named(t, "fire"), source.Board{Flat: new(torus(8))})
	w.Lend()
	err = errors.Join(err, modelErr, lesson(), w.Draw(dotAt(6, true)))
	w.Lend()
	if err = errors.Join(err, lesson(), w.TakeBack()); err != nil || w.Alive().Int64() != 4 || w.TakeBack() != nil {
		t.Fatal(w.Alive(), err)
	}
	if effect, err := w.SetRule(named(t, "Life"), source.Board{}); err != nil || effect != Restored || w.Alive().Int64() != 6 {
		t.Errorf("%q, %v, with %v cells", effect, err, w.Alive())
	}
}
