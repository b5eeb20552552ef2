package universe_test

import (
	"bytes"
	"fmt"
	"math/big"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func running(f *format.File, threads int) *universe.Universe {
	return must(universe.New(f.Cells, universe.Options{Rule: f.Rule, Board: f.Board, Generation: f.Generation, Threads: threads}))
}

func startOf(notation string, args ...any) *format.File {
	r, board, err := rule.Parse(fmt.Sprintf(notation, args...))
	o := format.Options{Rule: must(r, err)}
	if board.Sized() {
		o.Board = &board
	}
	return must(format.Start(o))
}

func model(notation string, args ...any) *universe.Universe {
	return running(startOf(notation, args...), 1)
}

func after(t *testing.T, u *universe.Universe, generations uint64) *universe.Universe {
	if err := u.Step(t.Context(), generations); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestJamsMoveBackwards(t *testing.T) {
	u := after(t, model("traffic"), 300)
	stopped := func(x, y int64) bool { return pattern.At(u, big.NewInt((x+450)%300-150), big.NewInt(y)) == 1 }
	var behind, ahead int
	for i := range int64(300 * 20) {
		if x, y := i%300-150, 100+i/300*9; stopped(x, y) {
			behind, ahead = behind+map[bool]int{true: 1}[stopped(x-10, y+18)], ahead+map[bool]int{true: 1}[stopped(x+10, y+18)]
		}
	}
	if behind < 3*ahead {
		t.Errorf("a stopped car is followed %d times by one behind it, and %d times by one ahead", behind, ahead)
	}
}

func TestModelsConserveWhatMoves(t *testing.T) {
	particles := func(counts []*big.Int) string { return fmt.Sprint(counts[1:]) }
	cars := func(counts []*big.Int) string { return counts[0].String() }
	birds := func(counts []*big.Int) string {
		sum := 0
		for state, count := range counts {
			sum += int(count.Int64()) * (state&1 + state>>1&1 + state>>2&1 + state>>3)
		}
		return fmt.Sprint(sum)
	}
	for notation, amount := range map[string]func([]*big.Int) string{
		"sand:P41,35": particles, "sand:T30": particles, "gas:P41,35": particles, "gas:T30,34": particles, "heat,radius=9:P23": particles,
		"heat,radius=9:T22": particles, "traffic:T71,0": cars, "traffic,speed=8:T5,3": cars, "flock:P21": birds, "flock:T21": birds,
	} {
		u := model("%s", notation)
		first, want := u.Snapshot(), amount(countsOf(u))
		if got := amount(countsOf(after(t, u, 151))); got != want || pattern.Equal(u, first) {
			t.Errorf("%s went from %s to %s", notation, want, got)
		}
	}
}

func TestSandFallsBesideAWallAndSettles(t *testing.T) {
	f := must(format.Read(bytes.NewBufferString("x = 3, y = 4, rule = sand:P3,4\nA.A2$2.B!"), format.Options{}))
	u := after(t, running(f, 1), 20)
	patterntest.AssertSame(t, pattern.Crop(u, pattern.Area(f.Board)), patterntest.Picture("... ... ..2 11."))
}

// saved returns a universe as it comes back from a file.
func saved(u *universe.Universe, as format.Format, o format.Options) *universe.Universe {
	var text bytes.Buffer
	must(format.Write(&text, &format.File{Cells: u, Rule: u.Rule(), Board: u.Board(), Generation: u.Generation()}, as))
	return running(must(format.Read(&text, o)), 2)
}

func TestTheGasRunsBackToItsExactStart(t *testing.T) {
	for notation, generations := range map[string]uint64{"gas:P61,47": 201, "gas:T50,30": 100} {
		start := startOf("%s", notation)
		later := after(t, running(start, 1), generations)
		backwards := saved(later, format.RLE, format.Options{Rule: rule.MustParse("gas,reverse=1")})
		patterntest.AssertSame(t, after(t, backwards, generations), start.Cells)
	}
}

func TestASavedRunOnTwoThreadsIsAnUnbrokenOneOnOne(t *testing.T) {
	for _, notation := range []string{
		"fire,lightning=0.001,seed=%d:T600", "epidemic,seed=%d:T50", "traffic,seed=%d", "sand,seed=%d:P31", "gas,seed=%d:T30", "heat,seed=%d:P70", "flock,seed=%d:P30",
	} {
		want := after(t, model(notation, 5), 12)
		for _, as := range []format.Format{format.RLE, format.Macrocell} {
			patterntest.AssertSame(t, after(t, saved(after(t, model(notation, 5), 5), as, format.Options{}), 7), want)
		}
		if pattern.Equal(after(t, model(notation, 6), 12), want) {
			t.Errorf("%s ignores its seed", notation)
		}
	}
}

func TestSettledSandIsStill(t *testing.T) {
	if end, err := model("sand:P20").UntilStable(t.Context(), 1000); err != nil || end.Kind != outcome.Still || end.Since.Int64() < 20 {
		t.Errorf("got %+v, %v", end, err)
	}
}

func countsOf(u *universe.Universe) []*big.Int {
	counts, _ := u.Readings()
	return counts
}
