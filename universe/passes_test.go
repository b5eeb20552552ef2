package universe

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// The glider's corner is at (2, 2), and moves one cell right and down in four generations.
func TestAGliderPassesAPlaceAsItsCornerArrives(t *testing.T) {
	torus := rule.Board{Topology: rule.Torus, Width: 20, Height: 20}
	for _, c := range []struct {
		board          rule.Board
		at, generation int64
		want           string
	}{
		{rule.Board{}, 6, 100, "[16]"},
		{rule.Board{}, 1e9 + 2, 1e12, "[4000000000]"},
		{rule.Board{}, 6, 15, "[]"},
		{torus, 6, 200, "[16 96 176]"},
	} {
		u, err := New(patterntest.Picture(".O. ..O OOO"), Options{Board: c.board})
		if err != nil {
			t.Fatal(err)
		}
		passes, err := u.Passes(t.Context(), pattern.NewRect(c.at, c.at, 3, 3), big.NewInt(c.generation))
		if err != nil || fmt.Sprint(passes) != c.want || u.Generation().Int64() != c.generation {
			t.Errorf("%+v gives %v, %v", c, passes, err)
		}
	}
}

// This rule is Life with live and dead swapped, so its holes move as Life's glider does.
func TestAHoleInALiveBackgroundPassesOnAnyBoard(t *testing.T) {
	antiLife, _, err := rule.Parse("B0123478/S01234678")
	if err != nil {
		t.Fatal(err)
	}
	for _, board := range []rule.Board{{}, {Topology: rule.Torus, Width: 40, Height: 40}, {Topology: rule.Walls, Width: 40, Height: 40}} {
		u, err := New(patterntest.Picture(".O. ..O OOO"), Options{Rule: antiLife, Board: board})
		if err != nil {
			t.Fatal(err)
		}
		if passes, err := u.Passes(t.Context(), pattern.NewRect(6, 6, 3, 3), big.NewInt(50)); err != nil || fmt.Sprint(passes) != "[16]" {
			t.Errorf("%v gives %v, %v", board, passes, err)
		}
	}
}

func TestAGliderPassesAPlaceBeyondAnyInteger(t *testing.T) {
	u, _ := New(patterntest.Picture(".O. ..O OOO"), Options{})
	far := new(big.Int).Lsh(big.NewInt(1), 70)
	passes, err := u.Passes(t.Context(), pattern.NewRect(2, 2, 3, 3).Translate(far, far), new(big.Int).Lsh(far, 10))
	if err != nil || len(passes) != 1 || passes[0].Cmp(new(big.Int).Lsh(far, 2)) != 0 {
		t.Errorf("got %v, %v", passes, err)
	}
}

func TestWatchingAPlaceReportsProgress(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	u, _ := New(patterntest.Picture("OOO"), Options{Progress: func(Progress) { cancel() }})
	if _, err := u.Passes(ctx, pattern.NewRect(0, 0, 3, 3), big.NewInt(1e15)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Under each rule a lone cell spreads as far in one generation as the rule reaches.
func TestNoJumpOutrunsTheFastestFront(t *testing.T) {
	for text, want := range map[string]string{
		"B12345678/S012345678":        "[100]",
		"R5,C0,M1,S1..121,B1..121,NM": "[20]",
		"W254":                        "[100]",
	} {
		r, _, err := rule.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		u, _ := New(patterntest.Picture("O"), Options{Rule: r})
		if passes, err := u.Passes(t.Context(), pattern.NewRect(100, 100, 1, 1), big.NewInt(110)); err != nil || fmt.Sprint(passes) != want {
			t.Errorf("%s gives %v, %v", text, passes, err)
		}
	}
}
