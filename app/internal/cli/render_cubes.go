package cli

import (
	"cmp"
	"context"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"math/big"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

// angleFlags are --yaw and --pitch.
type angleFlags struct{ yaw, pitch int }

func (f *angleFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.yaw, "DEGREES", fmt.Sprint(cubes.DefaultYaw), wholeNumber(-360, 360)), "yaw", "in three dimensions, how far from the right to look")
	flags.Var(newValue(&f.pitch, "DEGREES", fmt.Sprint(cubes.DefaultPitch), wholeNumber(-90, 90)), "pitch", "in three dimensions, how far from above to look")
}

// checkDimensions refuses the flags that are for another number of dimensions than a file's.
func (f *renderFlags) checkDimensions(file *format.File, flags *pflag.FlagSet) error {
	dimensions, refused := "two", []string{"yaw", "pitch"}
	if file.Space != nil {
		if f.output.to == "mid" || f.tile || f.picture.Palette != "" {
			return usagef("tunes, --tile and --palette are for two dimensions, and the pattern has three")
		}
		dimensions, refused = "three", []string{"region", "grid", "age", "follow"}
	}
	if i := slices.IndexFunc(refused, flags.Changed); i >= 0 {
		return usagef("--%s does not apply to a pattern in %s dimensions; leave it out", refused[i], dimensions)
	}
	return nil
}

// view looks at some live cells with the margin around them, or with none at the board.
func (f *renderFlags) view(live space.Box) cubes.View {
	v := cubes.View{Yaw: float64(f.angles.yaw), Pitch: float64(f.angles.pitch), Scale: float64(f.picture.Scale), Dark: f.picture.Theme == render.Dark}
	if m := f.picture.Margin; !live.Empty() {
		v.Box.Point = live.Sub(space.Point{X: m, Y: m, Z: m})
		v.Box.Size = space.Size{Width: live.Width + 2*m, Height: live.Height + 2*m, Depth: live.Depth + 2*m}
	}
	return v
}

func (f *renderFlags) drawCubes(ctx context.Context, file *format.SpaceFile, o universe.Options, closeUp bool, report *renderReport) (func(io.Writer) error, error) {
	const size = 800
	running, err := workspace.SpaceOptions(file, o)
	if err != nil {
		return nil, err
	}
	if report.Frames = 1; f.output.to == "gif" {
		return f.filmCubes(ctx, file, running, closeUp, report)
	}
	u, err := space.New(file.Cells, running)
	if err != nil {
		return nil, err
	}
	if err := u.Advance(ctx, cmp.Or(f.motion.Generations, new(big.Int))); err != nil {
		return nil, err
	}
	var live space.Box
	if closeUp {
		live = u.Cells().Bounds()
	}
	v := f.view(live)
	report.Width, report.Height = v.Size(file.Cells.Size(), size)
	return func(w io.Writer) error {
		if f.output.to == "svg" {
			return v.WriteSVG(w, u.Cells(), report.Width, report.Height, file.Name)
		}
		return png.Encode(w, v.Image(u.Cells(), report.Width, report.Height))
	}, cubes.CheckSize(report.Width, report.Height, 1, running.Memory)
}

func (f *renderFlags) filmCubes(ctx context.Context, file *format.SpaceFile, running space.Options, closeUp bool, report *renderReport) (func(io.Writer) error, error) {
	const size = 480
	film, err := cubes.NewFilm(ctx, file.Cells, running, f.motion.Generations, f.motion.Every)
	var live space.Box
	if err == nil && closeUp {
		live, err = film.Bounds(ctx)
	}
	if err != nil {
		return nil, err
	}
	v := f.view(live)
	report.Width, report.Height = v.Size(file.Cells.Size(), size)
	animation, err := film.GIF(ctx, v, report.Width, report.Height, time.Second/time.Duration(f.fps))
	if err != nil {
		return nil, err
	}
	report.Frames = len(animation.Image)
	return func(w io.Writer) error { return gif.EncodeAll(w, animation) }, nil
}
