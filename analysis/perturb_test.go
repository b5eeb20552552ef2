package analysis

import (
	"fmt"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestABlockHealsFromTheLossOfAnyCell(t *testing.T) {
	variants, err := Perturb(t.Context(), patterntest.Picture("OO OO"), Options{}, nil)
	if err != nil || len(variants) != 16 {
		t.Fatalf("%d variants, %v", len(variants), err)
	}
	for _, v := range variants {
		inside := v.X.BitLen() <= 1 && v.Y.BitLen() <= 1 && v.X.Sign() >= 0 && v.Y.Sign() >= 0
		if v.Added == inside || inside && (v.Apgcode != "xs4_33" || v.Since.Int64() != 1) {
			t.Errorf("(%v, %v): %+v", v.X, v.Y, v)
		}
	}
}

func TestVariantsAreTheSameOnAnyNumberOfThreads(t *testing.T) {
	on := func(threads int) string {
		variants, err := Perturb(t.Context(), patterntest.Picture(".O. ..O OOO"), Options{Options: universe.Options{Threads: threads}}, nil)
		return fmt.Sprint(variants, err)
	}
	if one, two := on(1), on(2); one != two {
		t.Errorf("%s\n%s", one, two)
	}
}

func TestTheRingAroundAPatternWrapsOrStopsAtTheEdges(t *testing.T) {
	for topology, want := range map[rule.Topology]int{rule.Torus: 16, rule.Walls: 9} {
		board := universe.Options{Board: rule.Board{Topology: topology, Width: 4, Height: 4}}
		if variants, err := Perturb(t.Context(), patterntest.Picture("OO OO"), Options{Options: board}, nil); len(variants) != want {
			t.Errorf("%v: %d variants, %v", topology, len(variants), err)
		}
	}
}
