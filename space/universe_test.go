package space

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
)

// baysGlider is b2o$b2o/o2bo$o2bo/$b2o!, with "/" between slices and spaces between rows.
const baysGlider = ".OO. .OO./O..O O..O/.... .OO."

func drawn(picture string, size Size, at Point) *Grid {
	g := newGrid(size)
	for z, slice := range strings.Split(picture, "/") {
		for y, row := range strings.Fields(slice) {
			for x, symbol := range row {
				g.Set(size.wrap(at.Add(Point{x, y, z})), symbol == 'O')
			}
		}
	}
	return g
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func after(t *testing.T, cells *Grid, n uint64, o Options) *Grid {
	t.Helper()
	u := must(New(cells, o))
	if err := u.Step(t.Context(), n); err != nil {
		t.Fatal(err)
	}
	return u.Cells()
}

func TestBaysGliderMovesDownAndNearer(t *testing.T) {
	for _, naive := range []bool{false, true} {
		got := after(t, drawn(baysGlider, Cube(12), Point{4, 4, 4}), 4, Options{Rule: ruleOf(t, "3D4,5/5"), Naive: naive})
		if !got.Equal(drawn(baysGlider, Cube(12), Point{4, 5, 3})) {
			t.Errorf("with naive %v it has %d cells in %+v", naive, got.Population(), fmt.Sprint(got.Bounds()))
		}
	}
}

func TestOneCellBearsItsNeighbourhood(t *testing.T) {
	for letter, picture := range map[string]string{
		"":  "OOO OOO OOO/OOO O.O OOO/OOO OOO OOO",
		"F": "... .O. .../.O. O.O .O./... .O. ...",
		"C": "O.O ... O.O/... ... .../O.O ... O.O",
		"E": ".O. O.O .O./O.O ... O.O/.O. O.O .O.",
		"H": "... .OO .O./.OO O.O OO./.O. OO. ...",
	} {
		if !after(t, drawn("O", Cube(5), Point{2, 2, 2}), 1, Options{Rule: ruleOf(t, "3D/1"+letter)}).Equal(drawn(picture, Cube(5), Point{1, 1, 1})) {
			t.Errorf("the neighbourhood %q is not %s", letter, picture)
		}
	}
}

func TestDenseAgreesWithNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 300 {
		r := Rule{neighbourhood: []neighbourhood{moore, faces, corners, edges, hexahedral}[trial%5]}
		most := len(r.neighbourhood.offsets())
		r.survival, r.birth = random.Uint32()&span(0, most), random.Uint32()&span(1, most)
		if back := ruleOf(t, r.String()); back != r {
			t.Fatalf("%v parses back as %v", r, back)
		}
		size := Size{[]int{1, 2, 3, 17, 63, 64, 65, 128, 131}[random.IntN(9)], 1 + random.IntN(5), 1 + random.IntN(8)}
		density := []float64{0.003, 0.2, 0.5, 0.9}[random.IntN(4)]
		cells, o := must(Soup(size, density, random.Uint64(), 0)), Options{Rule: r, Walls: random.IntN(2) == 0}
		got := after(t, cells, 3, o)
		if o.Naive = true; !got.Equal(after(t, cells, 3, o)) {
			t.Fatalf("trial %d: the engines differ under %v on %v", trial, r, board{size, o.Walls})
		}
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	cells := must(Soup(Size{3, 130, 200}, 0.3, 1, 0))
	o := Options{Rule: ruleOf(t, "4555"), Threads: 3}
	if o.threads(cells) != 3 {
		t.Fatal("the board is too small for three threads")
	}
	if !after(t, cells, 2, o).Equal(after(t, cells, 2, Options{Rule: o.Rule, Naive: true})) {
		t.Error("three threads differ from the naive engine")
	}
}

func TestAdvanceSkipsWholeTripsRoundTheTorus(t *testing.T) {
	cells, o := drawn(baysGlider, Cube(10), Point{}), Options{Rule: ruleOf(t, "4555")}
	for _, n := range []*big.Int{big.NewInt(70), big.NewInt(1001), new(big.Int).Lsh(big.NewInt(1), 70)} {
		u := must(New(cells, o))
		err := u.Advance(t.Context(), n)
		if want := after(t, cells, new(big.Int).Mod(n, big.NewInt(40)).Uint64(), o); err != nil || u.Generation().Cmp(n) != 0 || !u.Cells().Equal(want) {
			t.Errorf("for %v it reaches generation %v in %+v, with error %v", n, u.Generation(), fmt.Sprint(u.Cells().Bounds()), err)
		}
	}
}

func TestACancelledRunStandsAtAWholeGeneration(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cells, r := must(Soup(Cube(20), 0.3, 1, 0)), ruleOf(t, "4555")
	u := must(New(cells, Options{Rule: r, Progress: func(u *Universe) {
		if u.Generation().Int64() == 3 {
			cancel()
		}
	}}))
	if err := u.Step(ctx, 100); !errors.Is(err, context.Canceled) || u.Generation().Int64() != 3 || !u.Cells().Equal(after(t, cells, 3, Options{Rule: r})) {
		t.Errorf("it stands at generation %v, with error %v", u.Generation(), err)
	}
}

func TestABoardOverTheMemoryLimitIsRefused(t *testing.T) {
	_, huge := NewGrid(Cube(limit.SpaceSide), 0)
	_, tight := New(newGrid(Cube(64)), Options{Memory: 64 << 10})
	for _, err := range []error{huge, tight} {
		if _, ok := errors.AsType[*memory.LimitError](err); !ok {
			t.Errorf("got %v", err)
		}
	}
}

func TestASoupHasItsDensity(t *testing.T) {
	for _, density := range []float64{0, 0.25, 1} {
		if got := float64(must(Soup(Size{70, 30, 30}, density, 1, 0)).Population()) / 63000; got < density*0.97 || got > density*1.03 {
			t.Errorf("a soup of density %v has %v", density, got)
		}
	}
}

func TestIdentify(t *testing.T) {
	const blinker = "OOO/OOO"
	for _, c := range []struct {
		name, rule, picture string
		at                  Point
		limit, since        int64
		want                Result
	}{
		{"glider", "4555", baysGlider, Point{4, 4, 4}, 4, 0, Result{outcome.Spaceship, nil, 4, Point{0, 1, -1}, 10}},
		{"glider across the corner", "4555", baysGlider, Point{-2, -1, -1}, 99, 0, Result{outcome.Spaceship, nil, 4, Point{0, 1, -1}, 10}},
		{"glider and a spark", "4555", baysGlider + "////O", Point{}, 99, 1, Result{outcome.Spaceship, nil, 4, Point{0, 1, -1}, 10}},
		{"glider in a hurry", "4555", baysGlider, Point{}, 3, 3, Result{Kind: outcome.Unknown, Population: 10}},
		{"cube", "5766", "OO OO/OO OO", Point{}, 99, 0, Result{outcome.StillLife, nil, 1, Point{}, 8}},
		{"blinker", "5766", blinker, Point{}, 99, 0, Result{outcome.Oscillator, nil, 2, Point{}, 6}},
		{"blinkers that swap looks", "5766", ". OOO/. OOO/////.O .O .O/.O .O .O", Point{}, 99, 0, Result{outcome.Oscillator, nil, 2, Point{}, 12}},
		{"one cell", "5766", "O", Point{}, 99, 1, Result{Kind: outcome.Extinct}},
	} {
		got := must(Identify(t.Context(), drawn(c.picture, Cube(12), c.at), c.limit, Options{Rule: ruleOf(t, c.rule), Generation: big.NewInt(100)}))
		since := got.Since.Int64() - 100
		if got.Since = nil; got != c.want || since != c.since {
			t.Errorf("%s: got %+v since %d, want %+v since %d", c.name, got, since, c.want, c.since)
		}
	}
}

func TestAGliderSettlesOnlyByGoingRoundOrHittingAWall(t *testing.T) {
	cells, o := drawn(baysGlider, Cube(12), Point{4, 4, 4}), Options{Rule: ruleOf(t, "4555")}
	if r := must(Settle(t.Context(), cells, 100, o)); r.Kind != outcome.Oscillator || r.Period != 48 {
		t.Errorf("on a torus it is %+v", r)
	}
	o.Walls = true
	if r := must(Identify(t.Context(), cells, 100, o)); r.Kind == outcome.Spaceship || r.Kind == outcome.Unknown || r.Since.Sign() == 0 {
		t.Errorf("within walls it is %+v", r)
	}
}
