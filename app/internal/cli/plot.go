package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/render/chart"
	"github.com/petri-life/petri/universe"
)

const defaultPlotLength = 1000

type plotFlags struct {
	generations, every *big.Int
	logarithmic        bool
	chart              chart.Options
	pattern            patternFlags
	engine             engineFlags
	output             drawingOutputFlags
}

func (a *app) plotCommand() *cobra.Command {
	var f plotFlags
	cmd := &cobra.Command{
		Use:   "plot [PATTERN] -o FILE",
		Short: "Chart the population over time, as PNG, SVG or CSV",
		Long:  "Chart the population over time, as PNG, SVG or CSV. A long run is sampled.\nA model is charted by its states, or by its own measure.\n\n" + patternHelp + startHelp,
		Example: `  petri plot r-pentomino -g 1200 -o population.png
  petri plot acorn -g 6000 --log --theme dark -o population.svg
  petri plot diehard -g 130 --every 10 -o -
  petri plot --rule epidemic,vaccinated=0.3 -g 200 -o curve.png`,
		Args: f.pattern.argument,
		RunE: func(cmd *cobra.Command, args []string) error { return a.plot(cmd.Context(), patternName(args), &f) },
	}
	flags := cmd.Flags()
	addGenerationsFlag(flags, &f.generations, fmt.Sprintf("steps to take: 1000, 1e6, 2^70 (default %d)", defaultPlotLength))
	f.output.add(flags, "csv", "png", "svg")
	addEveryFlag(flags, &f.every, "generations from sample to sample (default 1, or more for a long run)")
	flags.BoolVar(&f.logarithmic, "log", false, "give the population a logarithmic axis")
	addThemeFlag(flags, &f.chart.Theme)
	f.pattern.add(flags)
	addSeedFlag(flags, &f.pattern.seed)
	f.engine.add(flags)
	return cmd
}

func (a *app) plot(ctx context.Context, name string, f *plotFlags) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	check := f.output.require
	if f.output.json {
		check = f.output.check
	}
	if err := cmp.Or(check(), a.spareInputs(name, false, f.output.path)); err != nil {
		return err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return err
	}
	meter := a.newMeter()
	meter.from, meter.span = file.Generation, cmp.Or(f.generations, big.NewInt(defaultPlotLength))
	stop := meter.show("stepping")
	series, err := interruptible(ctx, func() (chart.Series, error) {
		run, err := workspace.Start(file, f.engine.options(file, options.Memory, meter))
		if err != nil {
			return nil, err
		}
		observe := func(s chart.Sample) {
			meter.observe(universe.Progress{Generation: s.Generation, Population: s.Population})
		}
		if flat, ok := run.(*workspace.Flat); ok {
			return chart.Record(ctx, flat.Universe, meter.span, f.every, observe)
		}
		sample := func() chart.Sample { return chart.Sample{Generation: run.Generation(), Population: run.Alive()} }
		return readings.Record(ctx, run.Advance, sample, meter.span, f.every, observe)
	})
	if stop(); err != nil {
		return err
	}
	f.chart.Title = titleOf(file, name)
	if f.output.path != "" {
		if err := a.save(ctx, f.output.path, func(w io.Writer) error { return f.write(w, series) }); err != nil {
			return err
		}
	}
	switch {
	case f.output.json:
		return a.printJSON(map[string]chart.Series{"samples": series})
	case f.output.toStdout():
		return nil
	}
	return a.print(fmt.Sprintf("Saved %s to %s\n", workspace.Count(big.NewInt(int64(len(series))), "sample"), printable(f.output.path)))
}

func (f *plotFlags) write(w io.Writer, series chart.Series) error {
	if f.output.to == "csv" {
		return series.WriteCSV(w)
	}
	drawn, err := chart.Population(series, f.logarithmic, f.chart)
	if err != nil {
		return err
	}
	return f.output.writeChart(w, drawn)
}
