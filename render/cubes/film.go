package cubes

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"math/big"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/internal/pace"
	"github.com/petri-life/petri/space"
)

// A film is some generations of a run.
type film struct {
	first   *space.Grid
	running space.Options
	steps   []*big.Int // before each frame
}

// newFilm plans a frame for every so many generations, from the first to the last. If every is
// nil it is 1, or as many as keep to 1000 frames.
func newFilm(ctx context.Context, cells *space.Grid, running space.Options, last, every *big.Int) (*film, error) {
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
	f := &film{cells, running, []*big.Int{new(big.Int)}}
	left := new(big.Int).Set(last)
	for ; left.Cmp(every) > 0; left.Sub(left, every) {
		f.steps = append(f.steps, every)
	}
	if !loops && left.Sign() > 0 { // a loop's last generation is its first
		f.steps = append(f.steps, left)
	}
	return f, nil
}

func (f *film) play(ctx context.Context, frame func(*space.Grid)) error {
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

// Animate returns a GIF of a run that loops for ever, of the size that Size gives. Without
// Generations, a board that repeats from the start loops exactly once, and any other runs for
// 100. A margin is round the live cells of all frames, and Follow does not count.
func (v View) Animate(ctx context.Context, cells *space.Grid, running space.Options, m render.Motion, longer int) (*gif.GIF, error) {
	f, err := newFilm(ctx, cells, running, m.Generations, m.Every)
	var live volume.Box
	if err == nil && v.Margin != nil {
		err = f.play(ctx, func(cells *space.Grid) { live = live.Union(volume.Bounds(cells)) })
	}
	if err != nil {
		return nil, err
	}
	v = v.around(live, cells.Size())
	width, height := v.size(cells, longer)
	if err := checkSize(width, height, len(f.steps), f.running.Memory); err != nil {
		return nil, err
	}
	animation := &gif.GIF{Delay: pace.Hundredths(len(f.steps), m.Delay)}
	err = f.play(ctx, func(cells *space.Grid) {
		animation.Image = append(animation.Image, v.Image(cells, width, height))
	})
	if err != nil {
		return nil, err
	}
	animation.Config = image.Config{ColorModel: animation.Image[0].Palette, Width: width, Height: height}
	return animation, nil
}

func checkSize(width, height, frames int, memoryLimit int64) error {
	what := fmt.Sprintf("a picture of %dx%d pixels", width, height)
	if frames > 1 {
		what = fmt.Sprintf("an animation of %dx%d pixels and %d frames", width, height, frames)
	}
	if max(width, height) > limit.PictureSide {
		return fmt.Errorf("%s is too large; take a smaller scale", what)
	}
	return memory.Check(what, float64(width)*float64(height)*float64(frames), memory.Limit(memoryLimit))
}
