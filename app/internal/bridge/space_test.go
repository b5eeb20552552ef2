package bridge

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
)

const openGlider = `open "how":"library","name":"bays-glider","board":"plane"`

func (p page) expectSpace(want string) {
	p.t.Helper()
	if p.work.Solid() == nil {
		p.t.Fatalf("the page is flat, and should have %s", want)
	}
	if got := fmt.Sprint(p.work.Solid().Generation(), " ", p.work.Solid().Cells().Population(), " ", p.work.Solid().Rule(), " ", p.work.Solid().Board()); got != want {
		p.t.Fatalf("got %s, want %s", got, want)
	}
}

func (p page) expectFlat(want string) {
	p.t.Helper()
	if p.work.Solid() != nil {
		p.t.Fatalf("the page has three dimensions, and should have %s", want)
	}
	p.expect(want)
}

func (p page) expectReply(request, want string) {
	p.t.Helper()
	if reply, _ := p.send(request, nil); !strings.Contains(reply, want) {
		p.t.Errorf("%s: got %.300s, want %s in it", request, reply, want)
	}
}

func TestUndoCrossesBetweenDimensions(t *testing.T) {
	p := open(t, `open "how":"library","name":"r-pentomino"`)
	p.ask(`setRule "rule":"4555"`)
	p.ask(`goTo "generations":"8"`)
	p.expectSpace("8 10 3D4,5/5 torus:16x16x16")
	p.ask(`setRule "rule":"HighLife"`)
	p.expectFlat("0 5 B36/S23 plane")
	p.ask("reset")
	p.expectFlat("0 5 B36/S23 plane")
	p.ask("undo")
	p.expectSpace("8 10 3D4,5/5 torus:16x16x16")
	p.ask("reset")
	p.expectSpace("0 10 3D4,5/5 torus:16x16x16")
	p.ask(`open "how":"library","name":"block"`)
	p.expectFlat("0 4 B3/S23 plane")
}

func TestTimeRunsBothWaysInSpace(t *testing.T) {
	p := open(t, openGlider)
	first := p.work.Solid().Cells().Clone()
	p.ask(`goTo "generations":"4"`)
	if moved := volume.Bounds(p.work.Solid().Cells()).Sub(volume.Bounds(first).Point); moved != (space.Point{Y: 1, Z: -1}) {
		t.Errorf("the glider moved by %v", moved)
	}
	p.ask(`goTo "generations":"1180591620717411303424"`)
	p.ask(`goTo "generations":"64"`)
	if !first.Equal(p.work.Solid().Cells()) {
		t.Error("the glider is not back after going round the torus")
	}
	for range 200 {
		p.ask(`advance "generations":"1"`)
	}
	p.expectReply("frame", `"ending":"oscillator","period":64`)
	p.expectReply("identify", `"kind":"spaceship","since":"264","period":4,`)
	p.expectReply("identify", `"moves":[0,1,-1]`)
}

func TestAStrokeStaysInItsSlice(t *testing.T) {
	p := open(t, openGlider)
	p.ask("clear")
	p.ask(`stroke "x":"-1","y":"2","first":true,"slice":3`)
	p.ask(`stroke "x":"-1","y":"2","dx":100,"slice":3`)
	p.expectSpace("0 9 3D4,5/5 torus:16x16x16")
	p.ask(`stroke "x":"0","y":"2","first":true,"slice":3`)
	for slice, want := range map[int][]byte{3: {0, 1, 0, 1}, 2: {0, 0, 0, 0}} {
		if _, got := p.send(fmt.Sprintf(`frame "x":"-2","y":"2","width":4,"height":1,"slice":%d`, slice), nil); !bytes.Equal(got, want) {
			t.Errorf("slice %d has %v, want %v", slice, got, want)
		}
	}
	p.ask(`advance "generations":"1"`)
	p.expectReply("frame", `"ending":"extinct"`)
	p.ask("undo")
	p.ask("undo")
	p.expectSpace("0 0 3D4,5/5 torus:16x16x16")
}

func TestBoardsAndRulesChangeInSpace(t *testing.T) {
	p := open(t, openGlider)
	p.ask(`setRule "rule":"Clouds"`)
	p.expectReply(`setRule "board":"walls:4x2x3"`, `"result":""`)
	p.expectSpace("0 10 3D13..26/13,14,17..19 walls:4x2x3")
	p.ask(`scatter "density":1`)
	p.expectReply(`setRule "board":"torus:2"`, "cropped")
	for request, want := range map[string]string{
		`setRule "board":"torus:5000"`:                       "too large",
		`setRule "board":"klein:8x8"`:                        "write torus or walls",
		`setRule "rule":"3D4/0"`:                             "without neighbours",
		`setRule "rule":"B9/S"`:                              "error",
		`open "how":"library","name":"glider","rule":"4555"`: "is flat",
		`hold "how":"library","name":"glider"`:               "only in two",
		`cubes "width":9000,"height":1,"magnify":1`:          "out of range",
	} {
		p.expectReply(request, want)
		p.expectSpace("0 8 3D13..26/13,14,17..19 torus:2x2x2")
	}
}

func TestFilesAndLinksKeepSpace(t *testing.T) {
	p := open(t, `open "how":"library","name":"bays-glider","board":"walls:20x12x9"`)
	p.ask(`goTo "generations":"3"`)
	for _, how := range []string{"rle3", "link"} {
		_, data := p.send(`save "how":"`+how+`"`, nil)
		other := open(t, "clear")
		other.send(`open "how":"file"`, data)
		if other.expectSpace("3 10 3D4,5/5 walls:20x12x9"); !other.work.Solid().Cells().Equal(p.work.Solid().Cells()) {
			t.Errorf("the cells differ after saving as %s", how)
		}
	}
}

func TestPicturesOfSpace(t *testing.T) {
	p := open(t, openGlider)
	seen := map[string]bool{}
	for _, view := range []string{`"magnify":1`, `"magnify":2`, `"magnify":1,"yaw":40`, `"magnify":1,"slice":0`, `"magnify":1,"slice":1`, `"magnify":1,"dark":true`} {
		_, pixels := p.send(`cubes "width":200,"height":100,`+view, nil)
		if len(pixels) != 4*200*100 || seen[string(pixels)] {
			t.Errorf("%s gives %d bytes, or nothing new", view, len(pixels))
		}
		seen[string(pixels)] = true
	}
	_, still := p.send(`picture "how":"png"`, nil)
	if _, err := png.Decode(bytes.NewReader(still)); err != nil {
		t.Error(err)
	}
	_, film := p.send(`picture "how":"gif"`, nil)
	if animation, err := gif.DecodeAll(bytes.NewReader(film)); err != nil || len(animation.Image) != 64 {
		t.Errorf("the GIF is not one trip round the torus: %v", err)
	}
}

func TestTheCatalogueHasSpace(t *testing.T) {
	p := open(t, "clear")
	catalogue := p.ask("catalogue")
	for _, e := range library.All() {
		if !strings.Contains(catalogue, `"name":"`+e.Name+`"`) {
			t.Errorf("it lacks %s", e.Name)
		}
	}
	for _, preset := range presets.InSpace() {
		if !strings.Contains(catalogue, `"notation":"`+preset.Notation+`","family":"three-dimensions"`) {
			t.Errorf("it lacks %s", preset.Name)
		}
		p := open(t, `setRule "rule":"`+preset.Name+`"`)
		if volume.RuleName(p.work.Solid().Rule()) != preset.Name || p.work.Solid().Cells().Population() == 0 {
			t.Errorf("%s starts with nothing to watch", preset.Name)
		}
	}
}

func TestACanvasGetsThePixelsOfTheImage(t *testing.T) {
	cells, _ := space.Soup(space.Cube(2), 0.5, 1, 0)
	img := cubes.View{Yaw: 30, Pitch: 25, Dark: true}.Image(cells, 40, 30)
	want := image.NewRGBA(img.Rect)
	draw.Draw(want, want.Rect, img, image.Point{}, draw.Src)
	if got := canvasPixels(img); !bytes.Equal(got, want.Pix) || got[0] > 0x20 {
		t.Errorf("the pixels differ, or the paper %v is not dark", got[:4])
	}
}
