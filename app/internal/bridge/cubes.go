package bridge

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"time"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
)

// checkSize returns an error if a board of three dimensions is too large to be drawn as it runs.
func checkSize(s space.Size) error {
	const longest, mostCells = 1024, 1 << 24
	if max(s.Width, s.Height, s.Depth) > longest || s.Width*s.Height*s.Depth > mostCells {
		return message.Errorf("a board of %v is too large to play with; take one up to 256x256x256", s)
	}
	return nil
}

// An angle is the degrees that the eye has moved right and then up, round the board.
type angle struct {
	Yaw   float64 `json:"yaw"`
	Pitch float64 `json:"pitch"`
}

type cubesRequest struct {
	angle
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Magnify float64 `json:"magnify"` // at 1 the board fits whichever way it is turned
	Slice   *int    `json:"slice,omitempty"`
	Dark    bool    `json:"dark"`
}

// cubes gives the pixels of the board as a canvas takes them, with any slice marked.
func (c *call) cubes(r cubesRequest) error {
	const mostPixels, closest = 1 << 12, 64
	solid := c.work.Solid()
	if solid == nil { // the page asked just as three dimensions were left
		return nil
	}
	if min(r.Width, r.Height) < 1 || max(r.Width, r.Height) > mostPixels || r.Magnify <= 0 || r.Magnify > closest {
		return errOutOfRange
	}
	size := solid.Board().Size
	diagonal := math.Hypot(math.Hypot(float64(size.Width), float64(size.Height)), float64(size.Depth))
	view := cubes.View{Yaw: r.Yaw, Pitch: r.Pitch, Scale: r.Magnify * float64(min(r.Width, r.Height)) / diagonal, Dark: r.Dark}
	if r.Slice != nil {
		view.Slice = new(solid.NearestSlice(*r.Slice) + volume.Middle(size).Z)
	}
	c.give(canvasPixels(view.Image(solid.Cells(), r.Width, r.Height)))
	return nil
}

// canvasPixels returns the red, green, blue and alpha of each pixel.
func canvasPixels(img *image.Paletted) []byte {
	var inks [256][4]uint8
	for ink, c := range img.Palette {
		rgba := c.(color.RGBA)
		inks[ink] = [4]uint8{rgba.R, rgba.G, rgba.B, rgba.A}
	}
	pixels := make([]byte, 4*len(img.Pix))
	for i, ink := range img.Pix {
		*(*[4]uint8)(pixels[4*i:]) = inks[ink]
	}
	return pixels
}

func (c *call) pictureOfCubes(r pictureRequest) error {
	const stillSide, filmSide, delay = 1200, 480, 100 * time.Millisecond
	view, cells := cubes.View{Yaw: r.Yaw, Pitch: r.Pitch, Dark: r.Dark}, c.work.Solid().Cells()
	if r.How == "png" {
		width, height, err := view.Size(cells, stillSide, 0)
		if err != nil {
			return err
		}
		return png.Encode(&c.out, view.Image(cells, width, height))
	}
	animation, err := view.Animate(context.Background(), cells, c.work.Solid().Options(), render.Motion{Delay: delay}, filmSide)
	if err != nil {
		return err
	}
	return gif.EncodeAll(&c.out, animation)
}

// cubesPreview draws cubes as a flat pattern whose cells are pixels, and whose states are inks.
func cubesPreview(cells *space.Grid) (preview, []state) {
	const side = 64
	view := cubes.View{Yaw: display.Yaw, Pitch: display.Pitch, Margin: new(0)}
	light := view.Image(cells, side, side)
	view.Dark = true
	states, flat := make([]state, len(light.Palette)), &pattern.Bitmap{}
	for ink, dark := range view.Image(cells, 1, 1).Palette[1:] {
		states[ink+1] = state{Light: hex(light.Palette[ink+1].(color.RGBA)), Dark: hex(dark.(color.RGBA))}
	}
	for i, ink := range light.Pix {
		flat.Set(int64(i%side), int64(i/side), ink)
	}
	return previewOf(flat, grid.Square), states
}
