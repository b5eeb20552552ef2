package cli

import (
	"cmp"
	"context"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/tui"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/chart"
	"github.com/petri-life/petri/render/cubes"
	"github.com/petri-life/petri/space"
)

// angleFlags are --yaw and --pitch.
type angleFlags struct{ yaw, pitch int }

func (f *angleFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.yaw, "DEGREES", fmt.Sprint(cubes.DefaultYaw), wholeNumber(-360, 360)), "yaw", "in three dimensions, how far from the right to look")
	flags.Var(newValue(&f.pitch, "DEGREES", fmt.Sprint(cubes.DefaultPitch), wholeNumber(-90, 90)), "pitch", "in three dimensions, how far from above to look")
}

// refuseFlags returns an error if any of some flags, which are for another number of
// dimensions than the pattern's, was given.
func refuseFlags(flags *pflag.FlagSet, dimensions string, refused ...string) error {
	for _, name := range refused {
		if flags.Changed(name) {
			return usagef("--%s does not apply to a pattern in %s dimensions; leave it out", name, dimensions)
		}
	}
	return nil
}

func (a *app) renderSpace(ctx context.Context, file *format.SpaceFile, f *renderFlags, flags *pflag.FlagSet, memoryLimit int64) error {
	meter, report := a.newMeter(), renderReport{File: f.output.path, Frames: 1}
	running, err := f.engine.spaceOptions(file, memoryLimit, meter)
	if err := cmp.Or(err, refuseFlags(flags, "three", "region", "grid", "age", "follow")); err != nil {
		return err
	}
	stop := meter.show("drawing")
	write, err := interruptible(ctx, func() (func(io.Writer) error, error) {
		if f.output.to == "gif" {
			return f.filmCubes(ctx, file, running, flags.Changed("margin"), &report)
		}
		return f.drawCubes(ctx, file, running, flags.Changed("margin"), &report)
	})
	if stop(); err != nil {
		return err
	}
	return a.saveRendering(ctx, f, write, report)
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

func (f *renderFlags) drawCubes(ctx context.Context, file *format.SpaceFile, running space.Options, closeUp bool, report *renderReport) (func(io.Writer) error, error) {
	const size = 800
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

// recordSpace samples a run of up to 10,000 in full, and a longer one about 4096 times.
func (f *plotFlags) recordSpace(ctx context.Context, file *format.SpaceFile, memoryLimit int64, m *meter) (chart.Series, error) {
	running, err := f.engine.spaceOptions(file, memoryLimit, m)
	if err != nil {
		return nil, err
	}
	u, err := space.New(file.Cells, running)
	if err != nil {
		return nil, err
	}
	sample := func() chart.Sample {
		return chart.Sample{Generation: u.Generation(), Population: big.NewInt(u.Cells().Population())}
	}
	return chart.RecordAny(ctx, u.Advance, sample, m.span, f.every, nil)
}

// watchSpace shows a file, or if that is nil an empty board.
func (a *app) watchSpace(ctx context.Context, file *format.SpaceFile, f *watchFlags, memoryLimit int64) (err error) {
	if file == nil {
		if file, err = f.pattern.blankSpace(space.DefaultBoard().Size, memoryLimit); err != nil {
			return err
		}
	}
	running, err := f.engine.spaceOptions(file, memoryLimit, &meter{})
	if err != nil {
		return err
	}
	viewer, err := tui.NewSpace(ctx, file.Cells, running, printable(file.Name), seedOr(f.pattern.seed, rand.Uint64()))
	if err != nil {
		return err
	}
	return a.runViewer(ctx, viewer)
}
