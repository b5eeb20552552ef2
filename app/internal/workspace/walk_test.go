package workspace

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A shortContext ends once it has been asked some times, as a slice of time may at any point.
type shortContext struct {
	context.Context
	left *int
}

func (c shortContext) Err() error {
	if *c.left--; *c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// An action is something that a visitor can do. Unless it leaves the piece, that is settled first.
type action struct {
	name        string
	leavesPiece bool
	do          func() error
}

func actionsOn(w *Workspace, random *rand.Rand, rules []source.Rule) []action {
	near := func() int64 { return random.Int64N(9) - 4 }
	area := func() pattern.Rect { return pattern.NewRect(near()-2, near()-2, near()+6, near()+6) }
	slice := func() context.Context { return shortContext{context.Background(), new(random.IntN(6))} }
	finish := func(err error) error {
		if errors.Is(err, context.DeadlineExceeded) {
			return w.Resume(context.Background())
		}
		return err
	}
	run := func() error { return finish(w.Advance(slice(), big.NewInt(random.Int64N(5)))) }
	draw := func(first bool) error {
		return w.Draw(Stroke{X: big.NewInt(near()), Y: big.NewInt(near()), Dx: near(), Dy: near(), State: 1, First: first})
	}
	return []action{
		{"draw", false, func() error { return draw(true) }},
		{"draw on", false, func() error { return draw(false) }},
		{"run", false, func() error { w.Checkpoint(); return run() }},
		{"run on", false, run},
		{"scrub", false, func() error { return finish(w.Scrub(slice(), big.NewInt(random.Int64N(12)), near() < 0)) }},
		{"reset", false, w.Reset},
		{"retract", false, w.Retract},
		{"lend", false, func() error { w.Lend(); return nil }},
		{"take back", false, w.TakeBack},
		{"rule", false, func() error { _, err := w.SetRule(rules[random.IntN(len(rules))], source.Board{}); return err }},
		{"erase outside", false, func() error { return w.EraseOutside(area()) }},
		{"invert", false, func() error { return w.Invert(area(), 2) }},
		{"turn", false, func() error { _, err := w.Turn(area(), Rotate); return err }},
		{"lift", false, func() error { return w.Lift(area()) }},
		{"paste", false, func() error { _, err := w.Copy(area()); return errors.Join(err, w.Paste()) }},
		{"undo", true, w.Undo},
		{"undo", true, w.Undo},
		{"redo", true, w.Redo},
		{"nudge", true, func() error { return w.NudgeHeld(near(), near()) }},
		{"turn piece", true, func() error { return w.TurnHeld(Rotate) }},
		{"step piece", true, func() error { return w.StepHeld(context.Background()) }},
		{"mode", true, func() error { return w.SetMode([]Mode{Or, Xor, Copy}[random.IntN(3)]) }},
		{"stamp", true, w.Stamp},
		{"let go", true, w.LetGo},
	}
}

func textOf(t *testing.T, file *format.File) string {
	var text strings.Builder
	as := format.RLE3
	if file.Space == nil {
		as, file = format.RLE, &format.File{Cells: file.Cells, Rule: file.Rule, Board: file.Board, Generation: file.Generation}
		text.WriteString(file.Cells.Bounds().String())
	}
	if _, err := format.Write(&text, file, as); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// However the workspace comes to a generation, its cells are those of a plain run from the last
// change by hand, and no change on the timeline is passed over.
func TestAnyWayToAGenerationGivesTheSameCells(t *testing.T) {
	notations := []string{"Life", "B03/S23", "B0123478/S01234678", "B456/S34L", "B2/S34H", "/2/3", "Critters:T14,14", "W30", "fire", "traffic", "3D4,5/5"}
	for seed := range uint64(4 * len(notations)) {
		random := rand.New(rand.NewPCG(seed, 0))
		var rules []source.Rule
		for _, notation := range []string{notations[int(seed)%len(notations)], "HighLife"} {
			rules = append(rules, named(t, notation))
		}
		file := &format.File{Cells: pattern.Soup(5, 5, 0.5, seed), Rule: rule.Life(), Board: []rule.Board{{}, torus(14)}[seed%2]}
		w, err := New(file, universe.Options{Threads: 1})
		if err == nil {
			_, err = w.SetRule(rules[0], source.Board{})
		}
		if err != nil {
			t.Fatal(seed, err)
		}
		made, actions := map[int]*format.File{w.Edition(): w.run.snapshot()}, actionsOn(w, random, rules)
		var done []string
		check := func() {
			if made[w.Edition()] == nil {
				made[w.Edition()] = w.run.snapshot()
			}
			plain, err := Start(made[w.Edition()], universe.Options{Threads: 1})
			if err == nil {
				err = plain.Advance(t.Context(), minus(w.Generation(), plain.Generation()))
			}
			if from, _ := w.timeline.around(w.Generation()); from != w.origin {
				err = fmt.Errorf("the change in generation %v was passed over", from.generation)
			}
			if err != nil || textOf(t, w.run.File()) != textOf(t, plain.File()) {
				t.Fatalf("seed %d, after %q: %v, or other cells", seed, done, err)
			}
		}
		for range 60 {
			a := actions[random.IntN(len(actions))]
			if done = append(done, a.name); !a.leavesPiece && w.Settle() != nil {
				continue
			}
			check()
			before := textOf(t, w.run.File())
			if err := a.do(); err != nil && textOf(t, w.run.File()) != before {
				t.Fatalf("seed %d, after %q: the cells changed in spite of %v", seed, done, err)
			}
			check()
		}
	}
}
