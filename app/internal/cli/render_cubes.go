package cli

import (
	"cmp"
	"context"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"math/big"
	"time"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

// angleFlags are --yaw and --pitch.
type angleFlags struct{ yaw, pitch int }

func (f *angleFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.yaw, "DEGREES", fmt.Sprint(display.Yaw), wholeNumber(-360, 360)), "yaw", "in three dimensions, how far from the right to look")
	flags.Var(newValue(&f.pitch, "DEGREES", fmt.Sprint(display.Pitch), wholeNumber(-90, 90)), "pitch", "in three dimensions, how far from above to look")
}

// drawCubes shows the board, or if closeUp the live cells with the margin around them.
func (f *renderFlags) drawCubes(ctx context.Context, file *format.SpaceFile, o universe.Options, closeUp bool, report *renderReport) (func(io.Writer) error, error) {
	const stillSide, filmSide = 800, 480
	running, err := workspace.SpaceOptions(file, o)
	if err != nil {
		return nil, err
	}
	v := cubes.View{Yaw: float64(f.angles.yaw), Pitch: float64(f.angles.pitch), Scale: float64(f.picture.Scale), Dark: f.picture.Theme == colours.Dark}
	if closeUp {
		v.Margin = &f.picture.Margin
	}
	if f.output.to == "gif" {
		motion := f.motion
		motion.Delay = time.Second / time.Duration(f.fps)
		animation, err := v.Animate(ctx, file.Cells, running, motion, filmSide)
		if err != nil {
			return nil, err
		}
		report.Width, report.Height, report.Frames = animation.Config.Width, animation.Config.Height, len(animation.Image)
		return func(w io.Writer) error { return gif.EncodeAll(w, animation) }, nil
	}
	u, err := space.New(file.Cells, running)
	if err != nil {
		return nil, err
	}
	if err := u.Advance(ctx, cmp.Or(f.motion.Generations, new(big.Int))); err != nil {
		return nil, err
	}
	report.Frames = 1
	report.Width, report.Height, err = v.Size(u.Cells(), stillSide, running.Memory)
	return func(w io.Writer) error {
		if f.output.to == "svg" {
			return v.WriteSVG(w, u.Cells(), report.Width, report.Height, file.Name)
		}
		return png.Encode(w, v.Image(u.Cells(), report.Width, report.Height))
	}, err
}
