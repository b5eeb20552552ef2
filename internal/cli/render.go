package cli

import (
	"cmp"
	"context"
	"fmt"
	"image/gif"
	"io"
	"math/big"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type renderFlags struct {
	picture render.Options
	motion  render.Motion
	fps     int
	angles  angleFlags
	pattern patternFlags
	engine  engineFlags
	output  drawingOutputFlags
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render [PATTERN] -o FILE",
		Short: "Draw a pattern as a PNG or SVG picture, or a GIF animation",
		Long: "Draw a pattern after -g steps as a PNG or SVG picture, or the run up to there as a looping GIF.\n" +
			"Without -g, the GIF of an oscillator or spaceship loops exactly one period.\n\n" + patternHelp + startHelp,
		Example: `  petri render acorn -g 5206 --region -80,-90,200,200 -o ash.png
  petri render pulsar --grid --theme dark -o pulsar.gif
  petri render r-pentomino -g 200 --age --scale 6 -o growth.gif
  petri render --rule W30 -g 300 -o shell.png
  petri render bays-glider --margin 1 --yaw 50 -o cubes.png`,
		Args: f.pattern.argument,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.render(cmd.Context(), patternName(args), &f, cmd.Flags())
		},
	}
	flags := cmd.Flags()
	addGenerationsFlag(flags, &f.motion.Generations, "steps to take: 1000, 1e6, 2^70")
	f.output.add(flags, "png", "svg", "gif")
	addScaleFlag(flags, &f.picture.Scale)
	flags.Var(newValue(&f.picture.Region, "X,Y,W,H", "", parseRegion), "region", "show only these cells, placed as in the bounds that run reports")
	flags.Var(newValue(&f.picture.Margin, "N", "", wholeNumber(0, 10_000)), "margin", "cells to add on every side")
	flags.BoolVar(&f.picture.Grid, "grid", false, "draw lines between cells")
	addThemeFlag(flags, &f.picture.Theme)
	flags.BoolVar(&f.picture.Age, "age", false, "colour cells by how long they have lived")
	flags.BoolVar(&f.motion.Follow, "follow", false, "in a GIF, keep a moving pattern in view")
	addEveryFlag(flags, &f.motion.Every, "in a GIF, generations from frame to frame (default 1, or more for a long run)")
	flags.Var(newValue(&f.fps, "N", "10", wholeNumber(1, 50)), "fps", "in a GIF, frames a second")
	f.angles.add(flags)
	f.pattern.add(flags)
	f.engine.add(flags)
	return cmd
}

// parseRegion reads 10,-5,40,20 or 10,-5,40x20.
func parseRegion(text string) (pattern.Rect, error) {
	var numbers []*big.Int
	for field := range strings.SplitSeq(strings.ReplaceAll(text, "x", ","), ",") {
		n, _ := new(big.Int).SetString(strings.TrimSpace(field), 10)
		if numbers = append(numbers, n); n == nil {
			numbers = nil
			break
		}
	}
	if len(numbers) != 4 || numbers[2].Sign() <= 0 || numbers[3].Sign() <= 0 {
		return pattern.Rect{}, fmt.Errorf("%.60q is not a left, top, width and height such as -10,0,40,20", text)
	}
	return pattern.Rect{X: numbers[0], Y: numbers[1], Width: numbers[2], Height: numbers[3]}, nil
}

type renderReport struct {
	File   string `json:"file"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Frames int    `json:"frames"`
}

func (a *app) render(ctx context.Context, name string, f *renderFlags, flags *pflag.FlagSet) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	if err := f.output.require(); err != nil {
		return err
	}
	file, solid, err := a.loadEither(ctx, name, &f.pattern, options)
	if err != nil {
		return err
	}
	if solid != nil {
		return a.renderSpace(ctx, solid, f, flags, options.Memory)
	}
	if err := refuseFlags(flags, "two", "yaw", "pitch"); err != nil {
		return err
	}
	f.picture.Title, f.picture.Memory, f.motion.Delay = file.Name, options.Memory, time.Second/time.Duration(f.fps)
	// A picture that is left to size itself gets some air, unless its edges mean something.
	if !flags.Changed("margin") && f.picture.Scale == 0 && f.picture.Region.Empty() && file.Board.Topology == rule.Plane {
		f.picture.Margin = 2
	}
	meter, report := a.newMeter(), renderReport{File: f.output.path}
	running := f.engine.options(file, options.Memory, meter)
	stop := meter.show("drawing")
	write, err := interruptible(ctx, func() (func(io.Writer) error, error) { return f.draw(ctx, file, running, &report) })
	if stop(); err != nil {
		return err
	}
	return a.saveRendering(ctx, f, write, report)
}

func (a *app) saveRendering(ctx context.Context, f *renderFlags, write func(io.Writer) error, report renderReport) error {
	if err := a.save(ctx, f.output.path, write); err != nil {
		return err
	}
	switch {
	case f.output.json:
		return a.printJSON(report)
	case f.output.toStdout():
		return nil
	}
	frames := ""
	if f.output.to == "gif" {
		frames = " and " + count(big.NewInt(int64(report.Frames)), "frame")
	}
	return a.print(fmt.Sprintf("Saved %dx%d pixels%s to %s\n", report.Width, report.Height, frames, printable(report.File)))
}

// draw makes the picture or animation, and returns a function that writes it.
func (f *renderFlags) draw(ctx context.Context, file *format.File, running universe.Options, report *renderReport) (func(io.Writer) error, error) {
	if f.output.to == "gif" {
		animation, err := render.Animate(ctx, file.Cells, running, f.motion, f.picture)
		if err != nil {
			return nil, err
		}
		report.Width, report.Height, report.Frames = animation.Config.Width, animation.Config.Height, len(animation.Image)
		return func(w io.Writer) error { return gif.EncodeAll(w, animation) }, nil
	}
	u, err := universe.New(file.Cells, running)
	if err != nil {
		return nil, err
	}
	picture, err := render.Still(ctx, u, cmp.Or(f.motion.Generations, new(big.Int)), f.picture)
	if err != nil {
		return nil, err
	}
	report.Width, report.Height = picture.Size()
	if report.Frames = 1; f.output.to == "svg" {
		return picture.WriteSVG, nil
	}
	return picture.WritePNG, nil
}
