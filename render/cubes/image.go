package cubes

import (
	"image"
	"math"

	"github.com/petri-life/petri/space"
)

// Image returns a picture of cells, with the view's box in the middle. Its palette
// depends only on the view.
func (v View) Image(cells *space.Grid, width, height int) *image.Paletted {
	c := v.camera(cells, width, height)
	img := image.NewPaletted(image.Rect(0, 0, width, height), c.palette())
	drawLines(img, c.frame(false), frameInk)
	drawLines(img, c.sliceFrame(false), sliceInk)
	for f := range c.faces(cells) {
		f.fill(img, c.outlined())
	}
	drawLines(img, c.frame(true), frameInk)
	drawLines(img, c.sliceFrame(true), sliceInk)
	return img
}

// fill inks the pixels whose middles are on the face.
func (f face) fill(img *image.Paletted, outlined bool) {
	const overlap = 1e-9 // so that rounding leaves no crack between two faces
	area := f.u.x*f.v.y - f.u.y*f.v.x
	// An outline is half a pixel wide on each of the faces that meet in it.
	var rimU, rimV float64
	if outlined {
		rimU, rimV = max(math.Abs(f.v.x), math.Abs(f.v.y))/math.Abs(2*area), max(math.Abs(f.u.x), math.Abs(f.u.y))/math.Abs(2*area)
	}
	span := func(start, u, v float64, limit int) (first, end int) {
		return int(max(start+min(u, 0)+min(v, 0), 0)), int(min(start+max(u, 0)+max(v, 0)+1, float64(limit)))
	}
	left, right := span(f.corner.x, f.u.x, f.v.x, img.Rect.Dx())
	top, bottom := span(f.corner.y, f.u.y, f.v.y, img.Rect.Dy())
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			dx, dy := float64(x)+0.5-f.corner.x, float64(y)+0.5-f.corner.y
			// These are the pixel's shares of the two edges, from the nearer end of each.
			u, v := 0.5-math.Abs((dx*f.v.y-dy*f.v.x)/area-0.5), 0.5-math.Abs((dy*f.u.x-dx*f.u.y)/area-0.5)
			switch {
			case u < -overlap || v < -overlap:
			case u < rimU || v < rimV:
				img.Pix[y*img.Stride+x] = f.ink + 1
			default:
				img.Pix[y*img.Stride+x] = f.ink
			}
		}
	}
}

func drawLines(img *image.Paletted, lines [][2]spot, ink uint8) {
	for _, line := range lines {
		dx, dy := line[1].x-line[0].x, line[1].y-line[0].y
		steps := math.Ceil(max(math.Abs(dx), math.Abs(dy), 1))
		for i := 0.0; i <= steps; i++ {
			img.SetColorIndex(int(math.Floor(line[0].x+dx*i/steps)), int(math.Floor(line[0].y+dy*i/steps)), ink)
		}
	}
}
