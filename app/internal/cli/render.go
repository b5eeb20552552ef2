package cli

import (
	"cmp"
	"context"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"math/big"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type renderFlags struct {
	picture render.Options
	motion  render.Motion
	fps     int
	tile    bool
	handout handoutFlags
	tune    tuneFlags
	angles  angleFlags
	pattern patternFlags
	engine  engineFlags
	output  drawingOutputFlags
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render [PATTERN] -o FILE",
		Short: "Draw a pattern as a PNG or SVG picture, a handout, a GIF animation or a MIDI tune",
		Long: "Draw a pattern after -g steps as a PNG or SVG picture, or the run up to there as a looping GIF.\n" +
			"Without -g, the GIF of an oscillator or spaceship loops exactly one period. A MIDI file plays the births.\n" +
			"--steps, --labels or a PDF make a handout: generations side by side, in a grid that prints well.\n\n" + patternHelp + startHelp,
		Example: `  petri render acorn -g 5206 --region -80,-90,200,200 -o ash.png
  petri render glider --steps 0..4 --labels -o handout.pdf
  petri render pulsar --grid --theme dark -o pulsar.gif
  petri render r-pentomino -g 200 --age --scale 6 -o growth.gif
  petri render --rule W30 -g 300 -o shell.png
  petri render bays-glider --margin 1 --yaw 50 -o cubes.png
  petri render --rule maze --tile --age --palette ocean -g 60 -o texture.png
  petri render gosper-glider-gun -g 120 --music-scale minor --tempo 150 -o tune.mid`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.tile && len(args) == 0 {
				return nil
			}
			return f.pattern.argument(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.render(cmd.Context(), patternName(args), &f, cmd.Flags())
		},
	}
	flags := cmd.Flags()
	addGenerationsFlag(flags, &f.motion.Generations, "steps to take: 1000, 1e6, 2^70")
	f.output.add(flags, "png", "svg", "gif", "mid", "pdf")
	f.handout.add(flags)
	addScaleFlag(flags, &f.picture.Scale)
	flags.Var(newValue(&f.picture.Region, "X,Y,W,H", "", parseRegion), "region", "show only these cells, placed as in the bounds that run reports")
	flags.Var(newValue(&f.picture.Margin, "N", "", wholeNumber(0, 10_000)), "margin", "cells to add on every side")
	flags.BoolVar(&f.picture.Grid, "grid", false, "draw lines between cells; a handout has them unless --grid=false")
	addThemeFlag(flags, &f.picture.Theme)
	flags.BoolVar(&f.picture.Age, "age", false, "colour cells by how long they have lived")
	flags.BoolVar(&f.motion.Follow, "follow", false, "in a GIF, keep a moving pattern in view")
	addEveryFlag(flags, &f.motion.Every, "in a GIF or a range of --steps, generations from frame to frame (default 1, or more for a long GIF)")
	flags.Var(newValue(&f.fps, "N", "10", wholeNumber(1, 50)), "fps", "in a GIF, frames a second")
	flags.Var(newValue(&f.picture.Palette, "NAME", "", oneOf("palette", colours.Palettes())), "palette", "colours in place of the theme's and the rule's: "+strings.Join(colours.Palettes(), ", "))
	flags.BoolVar(&f.tile, "tile", false, "make a seamless picture of a torus; without a PATTERN, of a soup")
	f.tune.add(flags)
	f.angles.add(flags)
	f.pattern.add(flags)
	addSeedFlag(flags, &f.pattern.seed)
	f.engine.add(flags)
	return cmd
}

type renderReport struct {
	File   string `json:"file"`
	Width  int    `json:"width,omitempty"`
	Height int    `json:"height,omitempty"`
	Frames int    `json:"frames,omitempty"`
	Pages  int    `json:"pages,omitempty"`
	Notes  *int   `json:"notes,omitempty"`
}

func (a *app) render(ctx context.Context, name string, f *renderFlags, flags *pflag.FlagSet) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	if err := cmp.Or(f.output.require(), a.spareInputs(name, false, f.output.path)); err != nil {
		return err
	}
	if err := f.checkKind(flags); err != nil {
		return err
	}
	var file *format.File
	if f.tile && name == "" && options.OnlyForSpace() == "" {
		file, err = a.textureStart(ctx, options)
	} else {
		file, err = a.loadPattern(ctx, name, options)
	}
	if err != nil {
		return err
	}
	if err := f.checkPattern(file, flags); err != nil {
		return err
	}
	f.picture.Memory = options.Memory
	f.complete(file, name, flags)
	if f.tile {
		if err := display.CheckSeamless(file.Board); err != nil {
			return err
		}
	}
	meter, report := a.newMeter(), renderReport{File: f.output.path}
	running := f.engine.options(file, options.Memory, meter)
	stop := meter.show("drawing")
	write, err := interruptible(ctx, func() (func(io.Writer) error, error) {
		if file.Space != nil {
			return f.drawCubes(ctx, file.Space, running, flags.Changed("margin"), &report)
		}
		if f.isHandout() {
			return f.drawHandout(ctx, file, running, &report)
		}
		return f.draw(ctx, file, running, &report)
	})
	if stop(); err != nil {
		return err
	}
	if err := a.save(ctx, f.output.path, write); err != nil {
		return err
	}
	switch {
	case f.output.json:
		return a.printJSON(report)
	case f.output.toStdout():
		return nil
	}
	return a.print(fmt.Sprintf("Saved %s to %s\n", f.contents(report), printable(report.File)))
}

// complete fills in what the flags leave to the pattern and to the kind of output.
func (f *renderFlags) complete(file *format.File, name string, flags *pflag.FlagSet) {
	f.picture.Title, f.picture.Strict, f.motion.Delay = file.Name, true, time.Second/time.Duration(f.fps)
	// A picture that is left to size itself gets some air, unless its edges mean something.
	open := !flags.Changed("margin") && f.picture.Region.Empty() && file.Space == nil
	if open && f.picture.Scale == 0 && file.Board.Topology == rule.Plane {
		f.picture.Margin = 2
	}
	if !f.isHandout() {
		return
	}
	if f.picture.Title = titleOf(file, name); open {
		f.picture.Margin = 1
	}
	if !flags.Changed("grid") {
		f.picture.Grid, f.picture.Strict = true, false
	}
}

// contents says in words what a report does.
func (f *renderFlags) contents(r renderReport) string {
	count := func(n int, noun string) string { return workspace.Count(big.NewInt(int64(n)), noun) }
	pixels := fmt.Sprintf("%dx%d pixels", r.Width, r.Height)
	switch {
	case r.Notes != nil:
		return count(*r.Notes, "note")
	case r.Pages > 0:
		return count(r.Frames, "generation") + " on " + count(r.Pages, "page")
	case f.isHandout():
		return count(r.Frames, "generation") + " in " + pixels
	case f.output.to == "gif":
		return pixels + " and " + count(r.Frames, "frame")
	}
	return pixels
}

// draw makes the picture or animation, and returns a function that writes it.
func (f *renderFlags) draw(ctx context.Context, file *format.File, running universe.Options, report *renderReport) (func(io.Writer) error, error) {
	if f.tile && f.output.to != "png" && compiled.OnPlane(file.Rule).Grid != grid.Square {
		return nil, usagef("a seamless picture of hexagons or triangles can only be a PNG")
	}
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
	if f.output.to == "mid" {
		return f.tune.record(ctx, u, f.motion.Generations, file.Name, report)
	}
	generations := cmp.Or(f.motion.Generations, new(big.Int))
	if f.tile && f.output.to == "png" {
		texture, err := render.Texture(ctx, u, generations, f.picture)
		if err != nil {
			return nil, err
		}
		report.Width, report.Height, report.Frames = texture.Rect.Dx(), texture.Rect.Dy(), 1
		return func(w io.Writer) error { return png.Encode(w, texture) }, nil
	}
	picture, err := render.Still(ctx, u, generations, f.picture)
	if err != nil {
		return nil, err
	}
	report.Width, report.Height = picture.Size()
	if report.Frames = 1; f.output.to == "svg" {
		return picture.WriteSVG, nil
	}
	return picture.WritePNG, nil
}
