package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

const glider = ".O. ..O OOO"

func still(t *testing.T, cells pattern.Pattern, running universe.Options, generations int64, o Options) (*Picture, error) {
	t.Helper()
	u, err := universe.New(cells, running)
	if err != nil {
		t.Fatal(err)
	}
	return Still(t.Context(), u, big.NewInt(generations), o)
}

func decodedPNG(t *testing.T, cells pattern.Pattern, running universe.Options, generations int64, o Options) image.Image {
	t.Helper()
	picture, err := still(t, cells, running, generations, o)
	var file bytes.Buffer
	if err != nil || picture.WritePNG(&file) != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// cellsIn reads a light picture back, by the middle pixel of each cell.
func cellsIn(img image.Image, scale int) string {
	var rows []string
	for y := scale / 2; y < img.Bounds().Dy(); y += scale {
		var row []byte
		for x := scale / 2; x < img.Bounds().Dx(); x += scale {
			if _, _, blue, _ := img.At(x, y).RGBA(); blue == 0xffff {
				row = append(row, '.')
			} else {
				row = append(row, 'O')
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestAStillPictureIsExactlyItsCells(t *testing.T) {
	walled := universe.Options{Board: rule.Board{Topology: rule.Walls, Width: 7, Height: 6}}
	for _, c := range []struct {
		running     universe.Options
		generations int64
		options     Options
		want        string
	}{
		{universe.Options{}, 0, Options{Scale: 1}, glider},
		{universe.Options{}, 1, Options{Scale: 7, Grid: true}, "O.O .OO .O."},
		{universe.Options{}, 0, Options{Scale: 2, Margin: 1}, "..... ..O.. ...O. .OOO. ....."},
		{universe.Options{}, 0, Options{Scale: 3, Region: pattern.NewRect(1, 1, 3, 2)}, ".O. OO."},
		{walled, 0, Options{Scale: 4}, "....... ....... ....... ....O.. .....O. ...OOO."},
	} {
		img := decodedPNG(t, patterntest.Picture(glider), c.running, c.generations, c.options)
		rows := strings.Fields(c.want)
		if got := cellsIn(img, c.options.Scale); got != c.want || img.Bounds().Size() != image.Pt(len(rows[0]), len(rows)).Mul(c.options.Scale) {
			t.Errorf("%+v: got %s in %v, want %s", c.options, got, img.Bounds(), c.want)
		}
	}
}

func TestTheMiddleOfABlinkerGrowsOldAndItsEndsDoNot(t *testing.T) {
	for generations, age := range map[int64]int{0: 1, 4: 5, 1000: display.Oldest} {
		img := decodedPNG(t, patterntest.Picture("OOO"), universe.Options{}, generations, Options{Scale: 1, Age: true}).(*image.Paletted)
		if want := []uint8{firstAgeInk, uint8(firstAgeInk + age - 1), firstAgeInk}; !bytes.Equal(img.Pix, want) {
			t.Errorf("generation %d: inks %v, want %v", generations, img.Pix, want)
		}
	}
}

func TestDensityAccountsForEveryCell(t *testing.T) {
	soup := pattern.Translate(pattern.Soup(700, 300, 0.3, 1), big.NewInt(-333), big.NewInt(1<<40+5))
	tree, err := quadtree.NewStore(1 << 30).Add(soup)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := soup.Population().Float64()
	for _, p := range []pattern.Pattern{soup, tree} {
		for _, dots := range []int{2, 5, 40, 400, 1000} {
			view, got := display.Closest(p.Bounds(), dots, dots), 0.0
			for _, share := range view.Density(p) {
				got += math.Ldexp(float64(share), 2*view.Zoom)
			}
			if math.Abs(got-want) > 1 || view.Width > dots {
				t.Errorf("%T in %d dots: %v cells in %+v, want %v", p, dots, got, view, want)
			}
		}
	}
}

func TestAVastPatternIsShadedAndRefusedAtAFixedScale(t *testing.T) {
	pair := patterntest.Picture(glider + " . . . . OOO O.. .O.")
	img := decodedPNG(t, pair, universe.Options{}, 1<<50, Options{})
	if shown := strings.Count(cellsIn(img, 1), "O"); img.Bounds().Dx() > 1600 || shown == 0 {
		t.Errorf("%d pixels show gliders in %v", shown, img.Bounds())
	}
	_, err := still(t, pair, universe.Options{}, 0, Options{Scale: 1e6, Memory: 1 << 20})
	_, advice, _ := strings.Cut(fmt.Sprint(err), "; ")
	var instead int
	if _, unread := fmt.Sscanf(advice, "scale %d would do", &instead); unread != nil {
		t.Fatalf("got %v", err)
	}
	if _, err := still(t, pair, universe.Options{}, 0, Options{Scale: instead, Memory: 1 << 20}); err != nil || instead == 0 {
		t.Errorf("the advice was scale %d, which gives %v", instead, err)
	}
}

func TestSVGHoldsTheCellsAndKeepsItsTitleText(t *testing.T) {
	const title = `</title><script>alert("&")</script>`
	picture, err := still(t, patterntest.Picture(glider), universe.Options{}, 0, Options{Scale: 10, Title: title})
	var file bytes.Buffer
	if err != nil || picture.WriteSVG(&file) != nil {
		t.Fatal(err)
	}
	var got struct {
		Width int    `xml:"width,attr"`
		Title string `xml:"title"`
		Path  struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(file.Bytes(), &got); err != nil || got.Title != title || got.Width != 30 || got.Path.D != "M1 0h1v1h-1zM2 1h1v1h-1zM0 2h3v1h-3z" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func frames(t *testing.T, picture string, m Motion) (shown []string) {
	t.Helper()
	animation, err := Animate(t.Context(), patterntest.Picture(picture), universe.Options{}, m, Options{Scale: 2})
	var file bytes.Buffer
	if err != nil || gif.EncodeAll(&file, animation) != nil {
		t.Fatal(err)
	}
	if animation, err = gif.DecodeAll(&file); err != nil || len(animation.Image) > 1 && animation.LoopCount != 0 {
		t.Fatalf("it does not loop for ever: %v", err)
	}
	for _, frame := range animation.Image {
		shown = append(shown, cellsIn(frame, 2))
	}
	return shown
}

func TestAnOscillatorLoopsExactlyOnePeriod(t *testing.T) {
	if got := strings.Join(frames(t, "OOO", Motion{}), "|"); got != "... OOO ...|.O. .O. .O." {
		t.Errorf("got %s", got)
	}
}

func TestASpaceshipIsFollowedAtItsOwnPace(t *testing.T) {
	loop, followed := frames(t, glider, Motion{}), frames(t, glider, Motion{Generations: big.NewInt(40), Follow: true})
	if len(loop) != 4 || len(followed) != 41 {
		t.Fatalf("%d and %d frames", len(loop), len(followed))
	}
	for i, frame := range followed {
		if frame != loop[i%4] {
			t.Errorf("frame %d is %s, want %s", i, frame, loop[i%4])
		}
	}
}

func TestALongRunIsSampledAndEndsWhereAsked(t *testing.T) {
	if got := frames(t, "OOO", Motion{Generations: big.NewInt(1_000_001)}); len(got) > 1002 || got[len(got)-1] != ".O. .O. .O." {
		t.Errorf("%d frames, the last %s", len(got), got[len(got)-1])
	}
}
