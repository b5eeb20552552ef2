package universe

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func advanced(t *testing.T, cells pattern.Pattern, options Options, n *big.Int) *Universe {
	t.Helper()
	u := start(t, cells, options)
	if err := u.Advance(t.Context(), n); err != nil || u.Generation().Cmp(n) != 0 {
		t.Fatalf("reached generation %v of %v: %v", u.Generation(), n, err)
	}
	return u
}

func TestTheBreedersPopulationIsExactAtTwoToTheSixty(t *testing.T) {
	file, err := format.ReadFile(patterntest.Golly(t, "Patterns/Life/Breeders/breeder.lif"), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "1730765619511610185890564657000961"
	if got := advanced(t, file.Cells, Options{}, power(60)).Population(); got.String() != want {
		t.Errorf("got %v cells, want %s", got, want)
	}
}

func TestAGliderGoesAQuarterOfTwoToTheSeventyCells(t *testing.T) {
	for _, engine := range []Engine{Auto, HashLife} {
		got := advanced(t, patterntest.Picture(glider), Options{Engine: engine}, power(70))
		patterntest.AssertSame(t, got, pattern.Translate(patterntest.Picture(glider), power(68), power(68)))
	}
}

func TestABoardInACycleJumpsToTheRightPhase(t *testing.T) {
	// A glider crosses a cell in four generations, so it is home after 4*7*11.
	const period = 308
	for _, n := range []uint64{1e18, 1e18 + 1, 1e18 + 155} {
		got := advanced(t, patterntest.Picture(glider), torus(7, 11), new(big.Int).SetUint64(n))
		patterntest.AssertSame(t, got, stepped(t, patterntest.Picture(glider), torus(7, 11), n%period))
	}
}

func TestASoupOnABoardJumpsOnceItHasSettled(t *testing.T) {
	const n = 1e18 + 7
	for seed := range uint64(5) {
		soup := pattern.Soup(15, 15, 0.4, seed)
		end, err := start(t, soup, torus(31, 33)).UntilStable(t.Context(), 1e5)
		if err != nil || end.Kind == outcome.Unsettled {
			t.Fatalf("seed %d: %+v, %v", seed, end, err)
		}
		since := end.Since.Uint64()
		want := stepped(t, soup, torus(31, 33), since+(n-since)%end.Period)
		patterntest.AssertSame(t, advanced(t, soup, torus(31, 33), big.NewInt(n)), want)
	}
}
