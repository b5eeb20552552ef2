package chart

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"math/big"
	"slices"
	"testing"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

func record(t *testing.T, cells pattern.Pattern, generations *big.Int) Series {
	t.Helper()
	u, err := universe.New(cells, universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	series, err := Record(t.Context(), u, generations, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return series
}

func TestALongRunIsSampledFromEndToEnd(t *testing.T) {
	end := new(big.Int).Add(new(big.Int).Lsh(big.NewInt(1), 70), big.NewInt(1))
	s := record(t, patterntest.Picture(".O. ..O OOO"), end)
	if last := s[len(s)-1]; len(s) < 200 || len(s) > 600 || last.Generation.Cmp(end) != 0 || last.Population.Int64() != 5 {
		t.Errorf("%d samples, the last %v", len(s), last)
	}
}

func TestASawtoothShowsItsTeeth(t *testing.T) {
	file, err := format.ReadFile(patterntest.Shared(t, "collections/lifep.zip")+":SAWTOOT3.LIF", format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := record(t, file.Cells, big.NewInt(70_000))
	at := func(generation int) int64 { return s[generation*(len(s)-1)/70_000].Population.Int64() }
	if at(8_000) < at(2_000)+500 || at(55_000) > at(8_000)-500 || at(70_000) < at(55_000)+1500 {
		t.Errorf("populations %d, %d, %d, %d", at(2_000), at(8_000), at(55_000), at(70_000))
	}
}

// words returns the text of an SVG file, which must be well formed.
func words(t *testing.T, c *Chart) (found []string) {
	t.Helper()
	var file bytes.Buffer
	if err := c.WriteSVG(&file); err != nil {
		t.Fatal(err)
	}
	for decoder := xml.NewDecoder(&file); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			found = append(found, string(text))
		}
	}
}

const markup = `<script>$x & "y"$</script>`

func TestAChartHasLabelledAxesEvenWhenAllDies(t *testing.T) {
	for _, generations := range []int64{0, 5} {
		for logarithmic, label := range map[bool]string{false: "Population", true: "Population (logarithmic)"} {
			c, err := Population(record(t, patterntest.Picture("OO"), big.NewInt(generations)), logarithmic, Options{Title: markup})
			if err != nil {
				t.Fatal(err)
			}
			if got := words(t, c); !slices.Contains(got, label) || !slices.Contains(got, "Generation") || !slices.Contains(got, markup) {
				t.Errorf("got %q", got)
			}
		}
	}
}

func TestAMapOfFatesHasALegendAndItsColours(t *testing.T) {
	variants, err := analysis.Perturb(t.Context(), patterntest.Picture("OOO"), analysis.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	c, err := Fates(variants, new(big.Int), Options{Title: markup})
	if err != nil {
		t.Fatal(err)
	}
	if got := words(t, c); !slices.Contains(got, "extinct (7)") || !slices.Contains(got, markup) {
		t.Errorf("got %q", got)
	}
	var file bytes.Buffer
	if err := c.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	for i := range img.Bounds().Dx() * img.Bounds().Dy() {
		if img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx()) == kinds[0].colour {
			return
		}
	}
	t.Error("no pixel has the colour of extinction")
}
