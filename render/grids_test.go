package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/gif"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func under(notation string) universe.Options {
	r, board, err := rule.Parse(notation)
	if err != nil {
		panic(err)
	}
	return universe.Options{Rule: r, Board: board}
}

func cellsAt(places ...[2]int64) *pattern.Bitmap {
	var cells pattern.Bitmap
	for _, at := range places {
		cells.Set(at[0], at[1], 1)
	}
	return &cells
}

func liveIn(img image.Image, within image.Rectangle) (pixels int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if img.(*image.Paletted).ColorIndexAt(x, y) == liveInk {
				pixels++
			}
		}
	}
	return pixels
}

func TestAHexagonsSixNeighboursRingIt(t *testing.T) {
	const scale = 40
	ring := cellsAt([2]int64{-1, -1}, [2]int64{0, -1}, [2]int64{-1, 0}, [2]int64{1, 0}, [2]int64{0, 1}, [2]int64{1, 1})
	img := decodedPNG(t, pattern.Translate(ring, big.NewInt(-70), big.NewInt(33)), under("B2/S34H"), 0, Options{Scale: scale})
	if want := image.Pt(3*scale, int(math.Ceil(5/math.Sqrt(3)*scale))); img.Bounds().Size() != want {
		t.Fatalf("the picture is %v, want %v", img.Bounds(), want)
	}
	area := 6 * math.Sqrt(3) / 2 * scale * scale
	left, all := liveIn(img, image.Rect(0, 0, 60, 116)), liveIn(img, img.Bounds())
	if math.Abs(float64(all)/area-1) > 0.01 || 2*left != all || liveIn(img, image.Rect(47, 45, 73, 71)) != 0 {
		t.Errorf("%d live pixels, %d of them on the left; want %.0f around a hole", all, left, area)
	}
}

func TestATrianglePointsDownWhereXPlusYIsEven(t *testing.T) {
	for at, down := range map[[2]int64]bool{{0, 0}: true, {1, 0}: false, {0, -1}: false, {-3, 5}: true} {
		img := decodedPNG(t, cellsAt(at), under("B456/S34L"), 0, Options{Scale: 50})
		top, all := liveIn(img, image.Rect(0, 0, 100, 43)), liveIn(img, img.Bounds())
		if img.Bounds().Size() != image.Pt(100, 87) || math.Abs(float64(all)/(2500*math.Sqrt(3))-1) > 0.01 || 2*top > all != down {
			t.Errorf("%v: %d of %d pixels are in the top half of %v", at, top, all, img.Bounds())
		}
	}
}

func TestNoCellIsLostHoweverSmallItIsDrawn(t *testing.T) {
	for _, notation := range []string{"B2/S34H", "B456/S34L"} {
		for _, far := range []int64{5, 700, 1501, 40_001} {
			cells := cellsAt([2]int64{0, 0}, [2]int64{far, 3}, [2]int64{1, far}, [2]int64{far, far})
			picture, err := still(t, cells, under(notation), 0, Options{})
			if err != nil {
				t.Fatal(err)
			}
			img := picture.Image()
			var svg bytes.Buffer
			if picture.WriteSVG(&svg) != nil || xml.Unmarshal(svg.Bytes(), new(struct{})) != nil || strings.Count(svg.String(), "z") != 4 {
				t.Errorf("%s, %d apart: the SVG is %.300s", notation, far, &svg)
			}
			if inked := len(img.Pix) - bytes.Count(img.Pix, []byte{deadInk}); inked < 4 || max(img.Rect.Dx(), img.Rect.Dy()) > 1600 {
				t.Errorf("%s, %d apart: %d pixels in %v", notation, far, inked, img.Rect)
			}
		}
	}
}

func TestEachStateHasItsColourEvenInAGIF(t *testing.T) {
	for _, notation := range []string{"WireWorld", "/2/3", "/2/256"} {
		running := under(notation)
		var cells pattern.Bitmap
		for state := range running.Rule.States() {
			cells.Set(int64(state), 0, uint8(state))
		}
		o := Options{Scale: 4, Grid: true, Region: pattern.NewRect(0, 0, 256, 1)}
		animation, err := Animate(t.Context(), &cells, running, Motion{Generations: new(big.Int)}, o)
		var file bytes.Buffer
		if err != nil || gif.EncodeAll(&file, animation) != nil {
			t.Fatal(notation, err)
		}
		img, err := gif.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		colours, distinct := colours.States(colours.Light, running.Rule), map[color.Color]bool{}
		for state, want := range colours[:min(len(colours), 255)] {
			if distinct[want] = true; img.At(4*state+2, 2) != want {
				t.Errorf("%s: state %d is %v, want %v", notation, state, img.At(4*state+2, 2), want)
			}
		}
		if len(distinct) < min(len(colours), 150) {
			t.Errorf("%s has only %d colours", notation, len(distinct))
		}
		if _, err := still(t, &cells, running, 0, Options{Age: true}); err == nil {
			t.Errorf("%s was coloured by age", notation)
		}
	}
}

func TestALoopIsAWholePeriodOfThePatternAndOfTheRule(t *testing.T) {
	photon := &pattern.Bitmap{}
	for x := range int64(2) {
		photon.Set(x, 0, 1)
		photon.Set(x, 1, 2)
	}
	for _, c := range []struct {
		notation string
		cells    pattern.Pattern
		frames   int
	}{
		{"/2/3", photon, 1},
		{"B3/S23:T0,9", patterntest.Picture(".O..O O.... O...O OOOO."), 4},
		{"B3/S23/A5", patterntest.Picture("OO OO"), 101},
		{"B012345678/S", patterntest.Picture("O"), 2}, // the cell differs from the background for ever
		{"W30", patterntest.Picture("O"), 101},
	} {
		animation, err := Animate(t.Context(), c.cells, under(c.notation), Motion{}, Options{Scale: 1})
		if err != nil {
			t.Fatal(c.notation, err)
		}
		if got := len(animation.Image); got != c.frames {
			t.Errorf("%s: %d frames, want %d", c.notation, got, c.frames)
		}
	}
}
