package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// Texture advances a universe on a torus by some generations, and draws the smallest
// rectangle that repeats without a seam. Of the options, the scale and the colours count.
// Hexagons and triangles are stretched by less than a pixel, so that whole ones fit.
func Texture(ctx context.Context, u *universe.Universe, generations *big.Int, o Options) (*image.Paletted, error) {
	const size = 512
	board, t := u.Board(), tilingOf(u.Rule())
	if err := errors.Join(display.CheckSeamless(board), o.suit(u.Rule())); err != nil {
		return nil, err
	}
	slide, pitch := t.shape()
	rows := board.Height
	if slide != 0 { // rows slide by half a cell, and must come round to where they began
		rows *= 2 * board.Width / new(big.Int).GCD(nil, nil, big.NewInt(2*board.Width), big.NewInt(rows)).Int64()
	}
	across, down, scale := float64(board.Width), float64(rows)*pitch, float64(o.Scale)
	if scale <= 0 {
		scale = min(max(math.Floor(size/across), 1), largestScale)
	}
	width, height := across*scale, math.Round(down*scale)
	if max(width, height) > limit.PictureSide || width*height > min(limit.Pixels, float64(memory.Limit(o.Memory))/2) {
		return nil, fmt.Errorf("a seamless picture of this board would be %.0fx%.0f pixels; try a smaller scale, or a smaller square board", width, height)
	}
	if err := o.checkShows(int(scale), false); err != nil {
		return nil, err
	}
	var a ages
	if err := a.advance(ctx, u, generations, o.Age); err != nil {
		return nil, err
	}
	var shown pattern.Pattern = u
	if a.cells != nil {
		shown = a.cells
	}
	palette, inks := o.palette(u.Rule(), false, a.cells != nil)
	img, cells := image.NewPaletted(image.Rect(0, 0, int(width), int(height)), palette), pattern.Crop(shown, pattern.Area(board))
	left, top := board.Corner()
	dotAt := func(x, y int) (int, int) {
		at := point{(float64(x) + 0.5) / scale, (float64(y) + 0.5) * down / height}
		if t.square() {
			return floor(at.x), floor(at.y)
		}
		return t.cellAt(at, int(left+top)&1)
	}
	arrows := arrowsOf(u.Rule(), int(scale))
	for i := range img.Pix {
		x, y := i%img.Stride, i/img.Stride
		dot := image.Pt(dotAt(x, y))
		column, row, _ := board.Locate(left+int64(dot.X), top+int64(dot.Y))
		state := cells.At(column-left, row-top)
		if side := int(scale); arrows != nil && cutAway(arrows[state], x%side, y%side, side) {
			state = 0
		}
		if img.Pix[i] = inks[state]; o.Grid && scale >= leastGridScale && (dot != image.Pt(dotAt(x-1, y)) || dot != image.Pt(dotAt(x, y-1))) {
			img.Pix[i] = gridInk
		}
	}
	return img, nil
}
