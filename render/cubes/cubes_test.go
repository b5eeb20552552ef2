package cubes

import (
	"bytes"
	"encoding/xml"
	"math"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/space"
)

func gridOf(side int, cells ...space.Point) *space.Grid {
	g, _ := space.NewGrid(space.Cube(side), 0)
	for _, p := range cells {
		g.Set(p, true)
	}
	return g
}

func TestFromTheFrontASliceReadsLikeAFlatPattern(t *testing.T) {
	img := View{Scale: 10}.Image(gridOf(3, space.Point{X: 2}, space.Point{Y: 1, Z: 2}), 30, 30)
	for i, want := range "..OO....." {
		if inked := img.ColorIndexAt(i%3*10+5, i/3*10+5) != paperInk; inked != (want == 'O') {
			t.Errorf("column %d of row %d is inked: %v", i%3, i/3, inked)
		}
	}
}

// sight returns the ink of the first face on the line of sight through a pixel.
func sight(c camera, cells *space.Grid, x, y int) uint8 {
	across, down := (float64(x)+0.5-c.middle.x)/c.Scale, (float64(y)+0.5-c.middle.y)/c.Scale
	ink, nearest := uint8(paperInk), math.Inf(1)
	for p := range cells.Live() {
		corner, enters, leaves, side := c.centred(vectorOf(p)), math.Inf(-1), math.Inf(1), 0
		for axis := range 3 {
			gap := corner[axis] - across*c.right[axis] - down*c.down[axis]
			a, b := gap/c.away[axis], (gap+1)/c.away[axis]
			if leaves = min(leaves, max(a, b)); min(a, b) > enters {
				enters, side = min(a, b), axis
			}
		}
		if enters < leaves && enters < nearest {
			middle := vector{corner[0] + 0.5, corner[1] + 0.5, corner[2] + 0.5}
			ink, nearest = faceInk(side, 0.5+middle.dot(c.away)/c.extent(c.away)), enters
		}
	}
	return ink
}

func TestNearCubesHideFarOnesFromEverySide(t *testing.T) {
	cells, _ := space.Soup(space.Size{Width: 5, Height: 4, Depth: 6}, 0.3, 1, 0)
	for _, yaw := range []float64{31, 110, 203, -67} {
		for _, pitch := range []float64{26, -52} {
			v := View{Yaw: yaw, Pitch: pitch}
			img, c := v.Image(cells, 80, 70), v.camera(cells, 80, 70)
			for i, ink := range img.Pix {
				if want := sight(c, cells, i%80, i/80); ink != frameInk && ink&^1 != want {
					t.Fatalf("from %v, %v pixel (%d, %d) has ink %d, want %d", yaw, pitch, i%80, i/80, ink, want)
				}
			}
		}
	}
}

func TestAnSVGHasOnlyTheFacesThatShow(t *testing.T) {
	var text bytes.Buffer
	if err := (View{Yaw: 30, Pitch: 25}).WriteSVG(&text, gridOf(3, space.Point{}, space.Point{X: 1}), 99, 99, "<a>"); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string     `xml:"title"`
		Paths []struct{} `xml:"path"`
	}
	const faces, frames = 5, 2
	if err := xml.Unmarshal(text.Bytes(), &svg); err != nil || svg.Title != "<a>" || len(svg.Paths) != faces+frames {
		t.Errorf("got %+v, %v", svg, err)
	}
}

func TestAFilmLoopsOnePeriodOrEndsOnTheLastGeneration(t *testing.T) {
	blinker := gridOf(8)
	for i := range 6 {
		blinker.Set(space.Point{X: 2 + i%3, Y: 3, Z: 3 + i/3}, true)
	}
	for _, c := range []struct {
		last, every *big.Int
		frames      int
	}{{nil, nil, 2}, {big.NewInt(0), nil, 1}, {big.NewInt(6), nil, 7}, {big.NewInt(7), big.NewInt(3), 4}} {
		animation, err := View{}.Animate(t.Context(), blinker, space.Options{Rule: volume.DefaultRule()}, render.Motion{Generations: c.last, Every: c.every}, 40)
		if err != nil || len(animation.Image) != c.frames {
			t.Fatalf("%+v gives other frames, or %v", c, err)
		}
		if c.frames > 1 && bytes.Equal(animation.Image[0].Pix, animation.Image[1].Pix) {
			t.Errorf("with %+v the blinker stands still", c)
		}
	}
}

func TestAMarginIsRoundTheLiveCells(t *testing.T) {
	cells := gridOf(50, space.Point{X: 7, Y: 9, Z: 3}, space.Point{X: 9, Y: 9, Z: 3})
	// The box is 7 cells by 5, at 100 pixels each and 6% more.
	if width, height, err := (View{Scale: 100, Margin: new(2)}).Size(cells, 1, 0); width != 742 || height != 530 || err != nil {
		t.Errorf("got %dx%d, %v", width, height, err)
	}
}
