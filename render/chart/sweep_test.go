package chart

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func sweep(t *testing.T, s Sweep, o universe.Options) (*Results, string) {
	t.Helper()
	r, err := s.Run(t.Context(), o, nil)
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	if err := r.WriteCSV(&table); err != nil {
		t.Fatal(err)
	}
	return r, table.String()
}

func TestASweepIsItsRunsOneByOne(t *testing.T) {
	board := rule.Board{Topology: rule.Torus, Width: 24, Height: 24}
	want := "vaccinated,seed,empty,susceptible,infected,recovered,vaccinated cells\n"
	for _, run := range [][2]any{{0, 5}, {0, 6}, {0.7, 5}, {0.7, 6}} {
		start, err := format.Start(format.Options{Rule: rule.MustParse(fmt.Sprintf("epidemic,vaccinated=%v,seed=%v", run[0], run[1])), Board: &board})
		if err != nil {
			t.Fatal(err)
		}
		u, err := universe.New(start.Cells, universe.Options{Rule: start.Rule, Board: board})
		if err != nil || u.Step(t.Context(), 100) != nil {
			t.Fatal("the run fails", err)
		}
		n, _ := u.Readings()
		want += fmt.Sprintf("%v,%v,%v,%v,%v,%v,%v\n", run[0], run[1], n[0], n[1], n[2], n[3], n[4])
	}
	for _, threads := range []int{1, 0} {
		s := Sweep{Parameter: "vaccinated", Values: []float64{0, 0.7}, Seeds: 2, Generations: big.NewInt(100)}
		r, got := sweep(t, s, universe.Options{Rule: rule.MustParse("epidemic,seed=5"), Board: board, Threads: threads})
		if got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
		c, err := Spread(r, threads == 1, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := words(t, c); !slices.Contains(got, "Share vaccinated (mean and range of 2 seeds)") || !slices.Contains(got, "0.3") || !slices.Contains(got, "recovered") {
			t.Errorf("got %q", got)
		}
	}
}

func TestAParameterThatAddsStatesKeepsTheColumns(t *testing.T) {
	// 30 cars that are 10 cells apart and never dawdle all reach the top speed.
	s := Sweep{Parameter: "speed", Values: []float64{1, 2}, Generations: big.NewInt(10)}
	_, got := sweep(t, s, universe.Options{Rule: rule.MustParse("traffic,slowdown=0,density=0.1")})
	if got != "speed,seed,road,stopped,speed 1,speed 2,flow\n1,1,270,0,30,0,0.1\n2,1,270,0,0,30,0.2\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestLogarithmicTimeHasSamplesInEveryDecade(t *testing.T) {
	u, err := universe.New(patterntest.Picture(".O. ..O OOO"), universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := RecordLogTime(t.Context(), u, pattern.Rect{}, big.NewInt(1e12), nil)
	if err != nil {
		t.Fatal(err)
	}
	byDigits := make([]int, 14)
	for _, sample := range s {
		byDigits[len(sample.Generation.String())]++
	}
	if slices.Min(byDigits[1:13]) < 10 || len(s) > 2000 || s[len(s)-1].Generation.Int64() != 1e12 {
		t.Errorf("the decades have %v samples", byDigits)
	}
	c, err := Population(s, false, Options{LogTime: true})
	if err != nil {
		t.Fatal(err)
	}
	if got := words(t, c); !slices.Contains(got, "Generation (logarithmic)") || !slices.Contains(got, "100") || !slices.Contains(got, "1e+12") {
		t.Errorf("got %q", got)
	}
}
