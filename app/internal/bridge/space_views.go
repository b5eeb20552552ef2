package bridge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
)

// slice returns the z on the board that is nearest to the one asked for.
func (b *Bridge) slice(r request) int {
	depth := b.solid.Board().Depth
	return min(max(r.Slice, -(depth/2)), depth-1-depth/2)
}

// sliceFrame is frame for a slice. The population is that of the whole board.
func (b *Bridge) sliceFrame(r request) (any, error) {
	view, err := viewOf(r)
	if err != nil {
		return nil, err
	}
	s, board := b.solid, b.solid.Board()
	cells, width, height := s.Section(b.slice(r)), int64(board.Width), int64(board.Height)
	edges, _, _ := strings.Cut(board.String(), ":")
	shown := status{
		Generation: number{s.Generation()}, Population: number{big.NewInt(s.Cells().Population())}, Name: s.Name(),
		Rule: s.Rule().String(), Edges: edges, Surface: board.String(), Sides: [2]int64{width, height}, Depth: board.Depth,
		Board: areaOf(pattern.NewRect(-(width / 2), -(height / 2), width, height)), Bounds: areaOf(cells.Bounds()),
		Ending: s.Ending().Kind, Period: s.Ending().Period,
		CanUndo: len(b.past) > 0, CanRedo: len(b.future) > 0, CanGoBack: b.canGoBack(),
	}
	if key := "3D"; r.Known != key {
		shown.Traits = &traits{key, grid.Square.String(), make([]state, 2), b.tableNames(), nil}
	}
	return binary{shown, dots(cells, nil, view)}, nil
}

// cubes returns the pixels of the board as a canvas takes them, with the slice marked. At
// a magnification of 1 it fits whichever way it is turned.
func (b *Bridge) cubes(r request) (any, error) {
	const mostPixels, closest = 1 << 12, 64
	if min(r.Width, r.Height) < 1 || max(r.Width, r.Height) > mostPixels || r.Magnify <= 0 || r.Magnify > closest {
		return nil, errors.New("the view is out of range")
	}
	size := b.solid.Board().Size
	diagonal := math.Hypot(math.Hypot(float64(size.Width), float64(size.Height)), float64(size.Depth))
	marked := b.slice(r) + size.Middle().Z
	view := cubes.View{Yaw: r.Yaw, Pitch: r.Pitch, Scale: r.Magnify * float64(min(r.Width, r.Height)) / diagonal, Dark: r.Dark, Slice: &marked}
	canvas := image.NewRGBA(image.Rect(0, 0, r.Width, r.Height))
	view.Paint(canvas, b.solid.Cells())
	return binary{data: canvas.Pix}, nil
}

// spacePicture returns the whole board from the page's angle, as "png" or "gif".
func (b *Bridge) spacePicture(r request) (any, error) {
	const stillSide, filmSide, delay = 1200, 480, 100 * time.Millisecond
	view, cells := cubes.View{Yaw: r.Yaw, Pitch: r.Pitch, Dark: r.Dark}, b.solid.Cells()
	var out bytes.Buffer
	if r.How == "png" {
		width, height := view.Size(cells.Size(), stillSide)
		err := png.Encode(&out, view.Image(cells, width, height))
		return binary{data: out.Bytes()}, err
	}
	film, err := cubes.NewFilm(context.Background(), cells, b.solid.Options(), nil, nil)
	if err != nil {
		return nil, err
	}
	width, height := view.Size(cells.Size(), filmSide)
	animation, err := film.GIF(context.Background(), view, width, height, delay)
	if err == nil {
		err = gif.EncodeAll(&out, animation)
	}
	return binary{data: out.Bytes()}, err
}

// spaceCatalogue returns the patterns and the named rules of three dimensions.
func spaceCatalogue() (patterns []listing, rules []preset, err error) {
	for _, e := range library.InSpace() {
		file, err := readInSpace(e)
		if err != nil {
			return nil, nil, err
		}
		listed := listing{Entry: e, Grid: grid.Square.String(), Board: file.Board().String()}
		bounds := file.Cells.Bounds()
		listed.Room = int64(max(bounds.Width, bounds.Height, bounds.Depth))
		listed.Preview, listed.States = cubesPreview(file.Cells)
		patterns = append(patterns, listed)
	}
	for _, p := range space.Presets() {
		rules = append(rules, preset{p.Name, cmp.Or(polish.Of(p.Name), p.Name), p.Notation, string(library.ThreeDimensions)})
	}
	return patterns, rules, nil
}

// cubesPreview draws cubes as a flat pattern whose cells are pixels, and whose states are inks.
func cubesPreview(cells *space.Grid) (preview, []state) {
	const side = 64
	view := cubes.View{Yaw: cubes.DefaultYaw, Pitch: cubes.DefaultPitch, Box: cells.Bounds()}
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
