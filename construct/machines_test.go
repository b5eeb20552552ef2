package construct

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/font"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEachLoopCloses(t *testing.T) {
	for i, l := range []loop{snarkLoop, gunLoop, printerLoop} {
		if track := l(1000); track.glider != ahead(0, 0) || track.length != l(0).length+8000 {
			t.Errorf("loop %d ends at %v after %d generations", i, track.glider, track.length)
		}
	}
}

// Each machine is tried as it is made. Its gliders are closest at the shortest periods.
func TestEveryPeriodFromTheFirstCanBeMade(t *testing.T) {
	last := int64(130)
	if patterntest.Racing() {
		last = 80
	}
	for period := int64(snarkRecovery); period < last; period++ {
		if _, err := Oscillator(t.Context(), period, Options{Threads: 1}); err != nil {
			t.Error("oscillator", period, err)
		}
		if _, err := Gun(t.Context(), period, Options{Threads: 1}); err != nil && (period >= syringeRecovery || period == 74 || period == 75) {
			t.Error("gun", period, err)
		}
	}
}

// inGolly returns a machine's cells as bgolly has them some generations on.
func inGolly(t *testing.T, m *Machine, generations int64) pattern.Pattern {
	in, out := filepath.Join(t.TempDir(), "in.mc"), filepath.Join(t.TempDir(), "out.mc")
	must(format.WriteFile(in, m.File, format.Macrocell))
	must(exec.Command(patterntest.Program(t, "bgolly"), "-q", "-q", "-a", "HashLife", "-m", fmt.Sprint(generations), "-o", out, in).Output())
	return must(format.ReadFile(out, format.Options{})).Cells
}

func samplePeriods(least int64, fixed ...int64) []int64 {
	random := rand.New(rand.NewPCG(20, 26))
	for _, most := range []int64{100, 1000, 1e4, 1e6, 1e9} {
		fixed = append(fixed, least+random.Int64N(most))
	}
	return fixed
}

func TestGollyFindsTheOscillatorsPeriods(t *testing.T) {
	for _, period := range samplePeriods(43, 1, 2, 15, 43, 150_000_034) {
		m := must(Oscillator(t.Context(), period, Options{}))
		if !pattern.Equal(inGolly(t, m, period), m.Cells) {
			t.Errorf("it does not return after %d", period)
		}
		for _, prime := range primeFactors(period) {
			if pattern.Equal(inGolly(t, m, period/prime), m.Cells) {
				t.Errorf("period %d returns after %d", period, period/prime)
			}
		}
	}
}

func TestGollyFindsOneGliderInEachPeriodOfAGun(t *testing.T) {
	for _, period := range samplePeriods(78, 30, 74, 78, 120) {
		m := must(Gun(t.Context(), period, Options{}))
		first, tenth := inGolly(t, m, 200+period), inGolly(t, m, 200+10*period)
		lost := must(pattern.Combine(first, tenth, pattern.Not))
		if gained := minus(tenth.Population(), first.Population()); gained.Int64() != 9*5 || !lost.Bounds().Empty() {
			t.Errorf("period %d gains %v cells in 9 periods, and loses %v", period, gained, lost.Population())
		}
	}
}

func TestWhatCannotBeMadeSaysWhatCan(t *testing.T) {
	ctx, o := t.Context(), Options{}
	refusal := func(_ *Machine, err error) string { return fmt.Sprint(err) }
	for want, got := range map[string]string{
		"made; choose from 1 to 10^15": refusal(Oscillator(ctx, 0, o)),
		"choose from 1 to 10^15":       refusal(Oscillator(ctx, LongestPeriod+1, o)),
		"74-75, or from 78 to 10^15":   refusal(Gun(ctx, 13, o)),
		"there is no letter 'Ж'; use":  refusal(Ticker(ctx, "Ж", o)),
		"nothing to print":             refusal(Ticker(ctx, " ", o)),
		"at most 100":                  refusal(Ticker(ctx, strings.Repeat("a", 101), o)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

// shipsAsDots reads the ships in the rows and columns of a text, and fails on anything else there.
func shipsAsDots(t *testing.T, cells pattern.Pattern, left, columns, rows int64) (dots *pattern.Bitmap) {
	dots = new(pattern.Bitmap)
	for i := range columns * rows {
		x, y := i%columns, i/columns
		switch cells := pattern.Crop(cells, pattern.NewRect(left+23*x, 25*y, 23, 25)).Population().Int64(); cells {
		case 11, 15: // the two sizes of a middleweight spaceship
			dots.Set(x, y, 1)
		case 0:
		default:
			t.Fatalf("dot (%d, %d) has %d cells", x, y, cells)
		}
	}
	return dots
}

func TestATickerPrintsItsTextAgainAndAgain(t *testing.T) {
	for text, want := range map[string]*pattern.Bitmap{
		"Hi": patterntest.Picture(`
			O...O...O.
			O...O.....
			O...O..OO.
			OOOOO...O.
			O...O...O.
			O...O...O.
			O...O..OOO`),
		".":                 patterntest.Picture("OO OO"),
		"Zażółć gęślą JAŹŃ": must(font.Set("Zażółć gęślą JAŹŃ")),
	} {
		m := must(Ticker(t.Context(), text, Options{}))
		want = pattern.Crop(want, want.Bounds())
		_, _, width, height, _ := want.Bounds().Int64()
		cells := must(Options{}.later(t.Context(), m.Cells, 3*m.Period))
		for copy := range int64(4) {
			patterntest.AssertSame(t, shipsAsDots(t, cells, -copy*m.Period/2, width, height), want)
		}
	}
}

func TestWhatMetacellsCannotActOutIsRefused(t *testing.T) {
	blinker, torus := patterntest.Picture("OOO"), rule.Board{Topology: rule.Torus, Width: 8, Height: 8}
	for want, file := range map[string]*format.File{
		"as in B36/S23":      {Cells: blinker, Rule: rule.MustParse("B2/S34H")},
		"a board with walls": {Cells: blinker, Rule: rule.Life(), Board: torus},
		"is empty":           {Cells: new(pattern.Bitmap), Rule: rule.Life()},
		"at most 16384":      {Cells: moved(blinker, 1<<50, 0), Rule: rule.Life()},
	} {
		if err := CheckMeta(file, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v lacks %q", err, want)
		}
	}
	if _, err := NewMetacell(t.Context(), blinker, Options{}); err != errNoMetapixel {
		t.Error(err)
	}
}
