package cubes

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/render/internal/pace"
	"github.com/petri-life/petri/space"
)

// A Film is some generations of a run.
type Film struct {
	first   *space.Grid
	running space.Options
	steps   []*big.Int // before each frame
}

// NewFilm plans a frame for every so many generations, from the first to the last. If
// last is nil, a board that repeats from the start loops exactly once, and any other runs
// for 100 generations. If every is nil it is 1, or as many as keep to 1000 frames.
func NewFilm(ctx context.Context, cells *space.Grid, running space.Options, last, every *big.Int) (*Film, error) {
	const usualRun, longestLoop, usualFrames, mostFrames = 100, 400, 1000, 10_000
	loops := false
	if last == nil {
		r, err := space.Settle(ctx, cells, longestLoop, space.Options{Rule: running.Rule, Walls: running.Walls, Threads: running.Threads, Memory: running.Memory})
		if err != nil {
			return nil, err
		}
		if last, loops = big.NewInt(usualRun), r.Period != 0 && r.Since.Sign() == 0; loops {
			last.SetInt64(r.Period)
		}
	}
	if every == nil {
		every = new(big.Int).Sub(last, big.NewInt(1))
		every.Quo(every, big.NewInt(usualFrames)).Add(every, big.NewInt(1))
	}
	switch {
	case every.Sign() <= 0 || last.Sign() < 0:
		return nil, errors.New("frames must be at least one generation apart")
	case new(big.Int).Quo(last, every).Cmp(big.NewInt(mostFrames)) > 0:
		return nil, fmt.Errorf("that would be over %d frames; put more generations between them", mostFrames)
	}
	f := &Film{cells, running, []*big.Int{new(big.Int)}}
	left := new(big.Int).Set(last)
	for ; left.Cmp(every) > 0; left.Sub(left, every) {
		f.steps = append(f.steps, every)
	}
	if !loops && left.Sign() > 0 { // a loop's last generation is its first
		f.steps = append(f.steps, left)
	}
	return f, nil
}

func (f *Film) play(ctx context.Context, frame func(*space.Grid)) error {
	u, err := space.New(f.first, f.running)
	if err != nil {
		return err
	}
	for _, step := range f.steps {
		if err := u.Advance(ctx, step); err != nil {
			return err
		}
		frame(u.Cells())
	}
	return nil
}

// Bounds returns the box that holds the live cells of every frame.
func (f *Film) Bounds(ctx context.Context) (bounds space.Box, err error) {
	err = f.play(ctx, func(cells *space.Grid) { bounds = bounds.Union(cells.Bounds()) })
	return bounds, err
}

// GIF returns an animation that loops for ever, and shows each frame for a delay.
func (f *Film) GIF(ctx context.Context, v View, width, height int, delay time.Duration) (*gif.GIF, error) {
	if err := CheckSize(width, height, len(f.steps), f.running.Memory); err != nil {
		return nil, err
	}
	animation := &gif.GIF{Delay: pace.Hundredths(len(f.steps), delay)}
	err := f.play(ctx, func(cells *space.Grid) {
		animation.Image = append(animation.Image, v.Image(cells, width, height))
	})
	if err != nil {
		return nil, err
	}
	animation.Config = image.Config{ColorModel: animation.Image[0].Palette, Width: width, Height: height}
	return animation, nil
}

// CheckSize returns an error if frames of a size are too large for common viewers, or for
// memoryLimit bytes. A limit of 0 means half of what is available.
func CheckSize(width, height, frames int, memoryLimit int64) error {
	const longestSide = 1<<15 - 1
	what := fmt.Sprintf("a picture of %dx%d pixels", width, height)
	if frames > 1 {
		what = fmt.Sprintf("an animation of %dx%d pixels and %d frames", width, height, frames)
	}
	if max(width, height) > longestSide {
		return fmt.Errorf("%s is too large; take a smaller scale", what)
	}
	return memory.Check(what, float64(width)*float64(height)*float64(frames), memory.Limit(memoryLimit))
}
