package workspace

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestACycleIsNoticedHoweverFarApartTheFramesAre(t *testing.T) {
	for picture, period := range map[string]int64{"OOO": 2, ".O. ..O OOO": 64, "..O....O.. OO.OOOO.OO ..O....O..": 15} {
		cells, err := (&format.File{Cells: patterntest.Picture(picture)}).OnBoard(rule.Board{Topology: rule.Torus, Width: 16, Height: 16})
		if period == 15 {
			cells, err = cells.OnBoard(rule.Board{})
		}
		if err != nil {
			t.Fatal(err)
		}
		w, err := New(cells, universe.Options{})
		for frame := 0; frame < 20 && err == nil; frame++ {
			err = w.Advance(t.Context(), big.NewInt(1<<40))
		}
		if want := (Ending{outcome.Oscillator, period}); err != nil || w.Ending() != want {
			t.Errorf("%s: got %v, %v; want %v", picture, w.Ending(), err, want)
		}
	}
}

// Whatever mix of copies and patches the history holds, it must act as a list of whole states.
func TestUndoAndRedoVisitTheStatesThatWere(t *testing.T) {
	for seed, notation := range slices.Repeat([]string{"Life", "WireWorld", "/2/3:T12,12"}, 20) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		w := workspaceOf(t, notation, patterntest.Picture("OOO .O."))
		state := func() string {
			var text strings.Builder
			text.WriteString(w.Flat().Bounds().String())
			format.Write(&text, w.File(), format.RLE)
			return text.String()
		}
		var past, future []string
		open := false // whether a stroke that goes on joins the last step
		for i := range 80 {
			x, y, before := random.Int64N(9)-4, random.Int64N(9)-4, state()
			stroke := Stroke{X: big.NewInt(x), Y: big.NewInt(y), Dx: y, Dy: x, State: 1}
			travel := func(from, to *[]string, do func() error) {
				want := before
				if n := len(*from); n > 0 {
					want, *from, *to, open = (*from)[n-1], (*from)[:n-1], append(*to, before), false
				}
				if err := do(); err != nil || state() != want {
					t.Fatalf("%s, seed %d, move %d: got %s%v, want %s", notation, seed, i, state(), err, want)
				}
			}
			undoable := func(err error) {
				if err == nil {
					past, future, open = append(past, before), nil, true
				} else if state() != before {
					t.Fatalf("%s, seed %d, move %d: %v, and yet it changed", notation, seed, i, err)
				}
			}
			edit := func(err error) {
				if state() != before {
					undoable(err)
				}
			}
			switch random.IntN(12) {
			case 0:
				stroke.First, open = true, false
				edit(w.Draw(stroke))
			case 1:
				if err := w.Draw(stroke); !open {
					edit(err)
				}
			case 2:
				edit(w.Erase(pattern.NewRect(x, y, 3, 3)))
			case 3:
				_, err := w.Turn(pattern.NewRect(x, y, 4, 2), Rotate)
				edit(err)
			case 4:
				w.Hold(patterntest.Picture("OO.O"), pattern.Rect{})
				edit(errors.Join(w.MoveHeld(stroke.X, stroke.Y, true), w.Drop()))
				w.Discard()
			case 5:
				w.Advance(t.Context(), big.NewInt(2))
			case 6:
				undoable(w.GoTo(t.Context(), new(big.Int).Add(w.Generation(), big.NewInt(x))))
			case 7:
				steps := len(w.past)
				if err := w.Reset(); len(w.past) != steps || state() != before {
					undoable(err)
				}
			case 8, 9, 10:
				travel(&past, &future, w.Undo)
			default:
				travel(&future, &past, w.Redo)
			}
		}
	}
}

func TestGoingBackAndOnAgainPassesThroughEditsAndResetStopsAtTheLast(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("OO O."))
	is := func(picture string, err error) {
		t.Helper()
		if patterntest.AssertSame(t, w.Flat(), patterntest.Picture(picture)); err != nil {
			t.Fatal(err)
		}
	}
	blinker := Stroke{X: big.NewInt(5), Y: big.NewInt(1), Dx: 2, State: 1, First: true}
	const edited, later = "OO...... OO...OOO", "OO....O OO....O ......O"
	is(later, errors.Join(w.Advance(t.Context(), big.NewInt(2)), w.Draw(blinker), w.Advance(t.Context(), big.NewInt(3))))
	is("OO OO", w.GoTo(t.Context(), big.NewInt(1)))
	is("OO O.", w.Scrub(t.Context(), big.NewInt(0), false))
	if first, last := w.Span(); first.Sign() != 0 || last.Int64() != 5 || w.CanGoBack() {
		t.Errorf("the run spans %v to %v", first, last)
	}
	is(later, w.Undo())
	is("OO O.", w.Redo())
	is(later, w.Advance(t.Context(), big.NewInt(3)))
	is(edited, w.Reset())
	is(edited, w.Reset())
	is("OO O.", w.GoTo(t.Context(), big.NewInt(0)))
	is(edited, w.GoTo(t.Context(), big.NewInt(2)))
}

func TestAResetThatChangesNothingIsNoStep(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture("OOO"))
	if err := w.Reset(); err != nil || w.CanUndo() {
		t.Fatal("there is something to undo", err)
	}
	if err := errors.Join(w.Advance(t.Context(), big.NewInt(1)), w.Reset(), w.Reset(), w.Undo()); err != nil || w.Generation().Int64() != 1 {
		t.Error("Undo led to generation", w.Generation(), err)
	}
}

func BenchmarkAStrokeAndItsUndoOnAHundredMillionCells(b *testing.B) {
	file, err := source.Open(source.Named(patterntest.Golly(b, "Patterns/HashLife/metapixel-parity64.mc.gz")), source.Options{})
	if err != nil {
		b.Fatal(err)
	}
	w, err := New(file, universe.Options{})
	if err != nil {
		b.Fatal(err)
	}
	for i := int64(0); b.Loop(); i++ {
		if err := errors.Join(w.Draw(Stroke{X: big.NewInt(i), Y: big.NewInt(7), State: 1, First: true}), w.Undo()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestATreeIsEditedWithoutBeingCopied(t *testing.T) {
	var dot pattern.Bitmap
	dot.Set(0, 0, 1)
	var cells pattern.Pattern
	cells, err := quadtree.NewStore(math.MaxInt64).Add(&dot)
	for level := range 40 { // each doubles the cells
		if err == nil {
			cells, err = pattern.Combine(cells, pattern.Translate(cells, big.NewInt(4<<level), new(big.Int)), pattern.Or)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	w := workspaceOf(t, "Life", cells)
	if err := w.Draw(Stroke{X: big.NewInt(1), Y: big.NewInt(0), State: 1, First: true}); err != nil || w.Alive().Int64() != 1<<40+1 {
		t.Fatal(w.Alive(), err)
	}
	if w.past[0].file != nil || w.copied != nil || w.Undo() != nil || !pattern.Equal(w.Flat(), cells) {
		t.Error("the stroke took a copy, or was not undone")
	}
}
