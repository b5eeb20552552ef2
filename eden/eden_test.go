package eden

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

const gardenOfEden = "0101110100,0010101001,1011100110,0101111101,1001001111,1111001001,1011111010,0110011101,1001010100,0010111010"

var life = Options{Rule: rule.Life()}

func TestKnownVerdicts(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(patterntest.Shared(t, "eden/cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		g := parse(t, fields[2])
		if patterntest.Racing() && len(g.cells) > 11*11 {
			continue // the run without the race detector decides these
		}
		t.Run(fields[0], func(t *testing.T) {
			t.Parallel()
			got, err := Decide(t.Context(), g, Options{})
			if err != nil || string(got.Verdict) != fields[1] || got.Verdict == Evolved && !becomes(got.Predecessor, g, life) {
				t.Errorf("got %v, %v; want %s", got, err, fields[1])
			}
		})
	}
}

func TestRandomGridsAgreeWithCaDiCaL(t *testing.T) {
	t.Parallel()
	cadical := patterntest.Program(t, "cadical")
	random, seen := rand.New(rand.NewPCG(2, 0)), map[Verdict]int{}
	kinds := []Options{{}, {Topology: rule.Torus}, {Topology: rule.Walls}, {Isolated: true, Margin: 1}, {Back: 2}}
	for i := range 50 {
		kind := kinds[i%len(kinds)]
		g, o := randomProblem(random, 4-kind.Back+random.IntN(2), 4-kind.Back+random.IntN(2), kind)
		got, err := Decide(t.Context(), g, o)
		peer := exec.Command(cadical, "-q", "-n")
		peer.Stdin = strings.NewReader(dimacs(t, g, o))
		output, _ := peer.Output() // its exit status is its answer, and never 0
		want := map[string]Verdict{"s SATISFIABLE\n": Evolved, "s UNSATISFIABLE\n": Created}[string(output)]
		if err != nil || got.Verdict != want || want == Evolved && !becomes(got.Predecessor, g, o) {
			t.Fatalf("%v with %+v is %v, %v; CaDiCaL says %q", g, o, got, err, output)
		}
		seen[want]++
	}
	if min(seen[Created], seen[Evolved]) < 5 {
		t.Errorf("the sample is lopsided: %v", seen)
	}
}

func TestEvolvedGridHasNoOrphan(t *testing.T) {
	if _, err := Orphan(t.Context(), parse(t, "11,11"), life); err == nil {
		t.Error("a block has an orphan")
	}
}

func TestCancelledSearchNeverGuesses(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g := parse(t, gardenOfEden)
	if got, err := Decide(ctx, g, Options{Progress: func(int64, int) { cancel() }}); got.Verdict != Unknown || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", got.Verdict, err)
	}
	if got, err := Orphan(ctx, g, life); !reflect.DeepEqual(got, g) || !errors.Is(err, context.Canceled) {
		t.Errorf("the orphan so far is %v, %v; want the whole grid", got, err)
	}
}

func TestCancelledFewestKeepsItsBest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g, o := randomProblem(rand.New(rand.NewPCG(3, 0)), 14, 14, Options{})
	o.Rule = rule.Life()
	o.Progress = func(_ int64, best int) {
		if best > 0 {
			cancel()
		}
	}
	if got, err := Fewest(ctx, g, o); got.Verdict != Evolved || !errors.Is(err, context.Canceled) || !becomes(got.Predecessor, g, o) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSearchesAtOnceGiveWhatTheyGiveAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	var searches []func()
	for range 8 {
		g, o := randomProblem(random, 6, 6, Options{})
		want, _ := Decide(t.Context(), g, o)
		searches = append(searches, func() {
			if got, err := Decide(t.Context(), g, o); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v gives %v, %v; alone it gives %v", g, got, err, want)
			}
		})
	}
	var running sync.WaitGroup
	for _, search := range append(searches, searches...) {
		running.Go(search)
	}
	running.Wait()
}
