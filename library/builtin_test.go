package library

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/eden"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func builtInNamed(t *testing.T, name string) Entry {
	t.Helper()
	e, ok := Find(BuiltIn(), name)
	if !ok {
		t.Fatalf("the library has no %q", name)
	}
	return e
}

func fileOf(t *testing.T, e Entry) *format.File {
	t.Helper()
	file, err := e.Read(format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func fateOf(t *testing.T, cells pattern.Pattern, r rule.Rule, board ...rule.Board) analysis.Result {
	t.Helper()
	result, err := analysis.Identify(t.Context(), cells, analysis.Options{Options: universe.Options{Rule: r, Board: cmp.Or(board...), Threads: 1}})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// oriented returns a small pattern in one of its eight orientations, 0 to 7.
func oriented(p pattern.Pattern, orientation int) pattern.Pattern {
	bounds := p.Bounds()
	from, to := pattern.Crop(p, bounds), new(pattern.Bitmap)
	for y := range bounds.Height.Int64() {
		for x := range bounds.Width.Int64() {
			u, v := x, y
			if orientation&1 != 0 {
				u = -u
			}
			if orientation&2 != 0 {
				v = -v
			}
			if orientation&4 != 0 {
				u, v = v, u
			}
			to.Set(u, v, from.At(x, y))
		}
	}
	return to
}

func TestEveryStatedFactIsRecomputed(t *testing.T) {
	type facts struct {
		Kind                  string
		Since, Period, Dx, Dy int64
		Apgcode, Engine       string
	}
	for _, e := range BuiltIn() {
		stated := facts{e.kind, e.since, e.period, e.dx, e.dy, e.apgcode, e.engine}
		if stated == (facts{}) {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			file := fileOf(t, e)
			r := fateOf(t, file.Cells, file.Rule, file.Board)
			found := facts{r.Kind, r.Since.Int64(), r.Period, r.Dx, r.Dy, r.Apgcode, r.Engine}
			if e.apgcode == "" { // left out where it is that of ash, or of a pattern without its marks
				found.Apgcode = ""
			}
			if found != stated {
				t.Errorf("the library states %+v\nbut Identify finds %+v", stated, found)
			}
		})
	}
}

func TestMethuselahsEndWithTheirPublishedPopulations(t *testing.T) {
	for name, want := range map[string]int64{"r-pentomino": 116, "acorn": 633, "rabbits": 1744, "diehard": 0} {
		file := fileOf(t, builtInNamed(t, name))
		if got := fateOf(t, file.Cells, file.Rule).Population; got.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("%s ends with %v cells, want %d", name, got, want)
		}
	}
}

func TestGardensOfEdenHaveNoPredecessor(t *testing.T) {
	for _, e := range BuiltIn() {
		if e.Family != "garden-of-eden" {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			file := fileOf(t, e)
			grid, _, err := new(eden.Options).Ask(file, file.Frame)
			if err != nil {
				t.Fatal(err)
			}
			result, err := eden.Decide(t.Context(), grid, eden.Options{Rule: file.Rule})
			if err != nil || result.Verdict != eden.Created {
				t.Errorf("the verdict is %v, with error %v", result.Verdict, err)
			}
		})
	}
}

func TestEveryEntryIsComplete(t *testing.T) {
	kindOf := map[string]string{"still-life": outcome.StillLife, "oscillator": outcome.Oscillator, "spaceship": outcome.Spaceship}
	for _, e := range BuiltIn() {
		if e.Title == "" || e.polishTitle == "" {
			t.Errorf("%s needs a title in both languages", e.Name)
		}
		if !strings.HasSuffix(e.Description, ".") || !strings.HasSuffix(e.polishDescription, ".") || e.Description == e.polishDescription {
			t.Errorf("%s needs whole sentences in both languages", e.Name)
		}
		if !slices.Contains(families(), e.Family) {
			t.Errorf("%s has the unknown family %q", e.Name, e.Family)
		}
		if want, ok := kindOf[e.Family]; ok && (e.kind != want || e.since != 0) {
			t.Errorf("%s is in the family %s but is %q from generation %d", e.Name, e.Family, e.kind, e.since)
		}
		file := fileOf(t, e)
		if len(file.Warnings) > 0 || file.Cells.Bounds().Empty() {
			t.Errorf("%s has %v cells and the warnings %q", e.Name, file.Cells.Population(), file.Warnings)
		}
		if e.Rule != rule.Format(file.Rule, file.Board) {
			t.Errorf("%s spells its rule %q, want %q", e.Name, e.Rule, file.Rule)
		}
		if isLife := e.Rule == rule.Life().String(); isLife == (e.Family == "other-rule") {
			t.Errorf("%s is in the family %s but has the rule %s", e.Name, e.Family, e.Rule)
		}
	}
}

func TestEveryFamilyIsStocked(t *testing.T) {
	entries := BuiltIn()
	if len(entries) < 120 {
		t.Errorf("the library has only %d patterns", len(entries))
	}
	for _, family := range families() {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Family == family }) {
			t.Errorf("no pattern is in the family %s", family)
		}
	}
}

func TestNoTwoEntriesShareANameOrAnApgcode(t *testing.T) {
	owners := map[string]string{}
	claim := func(key string, e Entry) {
		if owner, taken := owners[key]; taken && owner != e.Name {
			t.Errorf("%s and %s share %q", owner, e.Name, key)
		}
		owners[key] = e.Name
	}
	for _, e := range BuiltIn() {
		for _, name := range e.names() {
			claim(names.Key(name), e)
		}
		if e.apgcode != "" {
			claim(e.apgcode+" in "+e.Rule, e)
		}
	}
}

func TestNamesResolveWhateverTheCaseSpacingOrDiacritics(t *testing.T) {
	for want, spellings := range map[string][]string{
		"block": {"blok"}, "beehive": {"ul", "Bee Hive"}, "loaf": {"bochenek"}, "pond": {"staw"},
		"tub": {"koniczynka"}, "blinker": {"migacz"}, "toad": {"ropucha"}, "beacon": {"latarnia"},
		"pulsar": nil, "pentadecathlon": nil, "glider": {"szybowiec"}, "diehard": {"die hard"},
		"lwss":              {"lekki statek kosmiczny", "lightweight spaceship"},
		"gosper-glider-gun": {"działo szybowców Gospera", "dzialo_szybowcow_gospera", " Gosper  glider gun "},
		"r-pentomino":       {"R pentomino", "rpentomino"},
		"acorn":             {"żołądź", "zoladz", "z\u0307oła\u0328dz\u0301"},
	} {
		for _, spelling := range append(spellings, want) {
			for _, name := range []string{spelling, strings.ToUpper(spelling)} {
				if got := builtInNamed(t, name).Name; got != want {
					t.Errorf("%q is %s, want %s", name, got, want)
				}
			}
		}
	}
}

func TestPatternsAreRecognisedInAnyPhaseAndOrientation(t *testing.T) {
	for name, phases := range map[string]int{
		"eater": 1, "toad": 2, "pulsar": 3, "pentadecathlon": 15, "glider": 4, "lwss": 4, "loafer": 7, "jellyfish": 7,
		"gosper-glider-gun": 30, "blinker-puffer": 8, "r-pentomino": 1, "diehard": 1,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := fileOf(t, builtInNamed(t, name))
			u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Threads: 1})
			if err != nil {
				t.Fatal(err)
			}
			for phase := range phases {
				for orientation := range 8 {
					if phases > 8 && orientation != phase%8 {
						continue // a long period meets every orientation even so
					}
					cells := oriented(u, orientation)
					if got, _ := Recognise(cells, file.Rule, fateOf(t, cells, file.Rule)); got.Name != name {
						t.Fatalf("phase %d in orientation %d is recognised as %q", phase, orientation, got.Name)
					}
				}
				if err := u.Step(t.Context(), 1); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestAStrangerIsNotRecognised(t *testing.T) {
	var twoBlocks pattern.Bitmap
	twoBlocks.DrawBits(0, 0, 0b11000000011)
	twoBlocks.DrawBits(0, 1, 0b11000000011)
	if e, ok := Recognise(&twoBlocks, rule.Life(), fateOf(t, &twoBlocks, rule.Life())); ok {
		t.Errorf("two distant blocks are recognised as %s", e.Name)
	}
}

func TestThereIsAnOscillatorOfEveryPeriodUpTo42(t *testing.T) {
	for period := int64(2); period <= 42; period++ {
		if !slices.ContainsFunc(BuiltIn(), func(e Entry) bool { return e.Family == "oscillator" && e.period == period }) {
			t.Errorf("no oscillator has period %d", period)
		}
	}
}

func TestGunsOfPeriodsUnder78FireOneGliderInEach(t *testing.T) {
	for _, e := range BuiltIn() {
		if e.Family != "gun" || e.period >= 78 {
			continue
		}
		u, err := universe.New(fileOf(t, e).Cells, universe.Options{Threads: 1})
		if err != nil {
			t.Fatal(err)
		}
		var populations [2]int64
		for i := range populations {
			if err := u.Step(t.Context(), uint64(4*e.period)); err != nil {
				t.Fatal(err)
			}
			populations[i] = u.Population().Int64()
		}
		if gain := populations[1] - populations[0]; gain != 4*5 {
			t.Errorf("%s gains %d cells in four periods, where four gliders have 20", e.Name, gain)
		}
	}
}
