package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/render/chart"
	"github.com/petri-life/petri/universe"
)

const defaultPlotLength = 1000

type plotFlags struct {
	generations, every *big.Int
	logarithmic        bool
	vary               chart.Sweep
	seeds              int
	region             regionFlag
	chart              chart.Options
	pattern            patternFlags
	engine             engineFlags
	output             drawingOutputFlags
}

func (a *app) plotCommand() *cobra.Command {
	var f plotFlags
	cmd := &cobra.Command{
		Use:   "plot [PATTERN] -o FILE",
		Short: "Chart the population over time, or a model against a parameter",
		Long: "Chart the population over time, as PNG, SVG, PDF or CSV. A long run is sampled.\nA model is charted by its states, or by its own measure.\n" +
			"--vary charts its readings after -g steps against one of its parameters.\n\n" + patternHelp + startHelp,
		Example: `  petri plot r-pentomino -g 1200 -o population.png
  petri plot acorn -g 6000 --log --theme dark -o population.svg
  petri plot diehard -g 130 --every 10 -o -
  petri plot --rule epidemic,vaccinated=0.3 -g 200 -o curve.png
  petri plot gosper-glider-gun -g 1e6 --log --log-time -o growth.pdf
  petri plot --rule epidemic --board torus:40x40 -g 200 --vary vaccinated=0:0.6:0.1 --seeds 4 -o herd.png`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.vary.Values != nil && len(args) == 0 && !f.pattern.rule.HasStart() {
				return usagef("--vary needs a model, such as --rule epidemic")
			}
			return f.pattern.argument(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.plot(cmd.Context(), patternName(args), &f, cmd.Flags())
		},
	}
	flags := cmd.Flags()
	addGenerationsFlag(flags, &f.generations, fmt.Sprintf("steps to take: 1000, 1e6, 2^70 (default %d)", defaultPlotLength))
	f.output.add(flags, "csv", "png", "svg", "pdf")
	addEveryFlag(flags, &f.every, "generations from sample to sample (default 1, or more for a long run)")
	flags.BoolVar(&f.logarithmic, "log", false, "give the population a logarithmic axis")
	flags.BoolVar(&f.chart.LogTime, "log-time", false, "give time a logarithmic axis, and space the samples to suit it")
	flags.Var(newValue(&f.vary, "NAME=FROM:TO:STEP", "", parseVary), "vary", "run a model with each of these values of a parameter")
	flags.Var(newValue(&f.seeds, "N", "1", wholeNumber(1, limit.Runs)), "seeds", "with --vary, runs for each value, with seeds that count up from --seed")
	f.region.add(flags, "count only these cells")
	addThemeFlag(flags, &f.chart.Theme)
	flags.BoolVar(&f.chart.Polish, "polish", false, "write the chart's words in Polish")
	f.pattern.add(flags)
	addSeedFlag(flags, &f.pattern.seed)
	f.engine.add(flags)
	return cmd
}

func (f *plotFlags) length() *big.Int { return cmp.Or(f.generations, big.NewInt(defaultPlotLength)) }

// check settles the output, and refuses the flags that would do nothing for it.
func (f *plotFlags) check(flags *pflag.FlagSet) error {
	checkOutput := f.output.require
	if f.output.json {
		checkOutput = f.output.check
	}
	if err := checkOutput(); err != nil {
		return err
	}
	const forCharts = "is for a chart; give -o a file that ends in .png, .svg or .pdf"
	varied, drawn := f.vary.Values != nil, f.output.path != "" && f.output.to != "csv"
	return cmp.Or(
		refuseIf(!varied, flags, "is for a sweep; add --vary NAME=FROM:TO:STEP", "seeds"),
		refuseIf(varied, flags, "is for a chart over time, and --vary keeps only the last generation", "every", "log-time"),
		refuseIf(!drawn, flags, forCharts, "log", "theme", "polish"),
		refuseIf(!drawn && f.every != nil, flags, "and --every both space the samples; give only one", "log-time"),
		refuseIf(f.chart.LogTime && f.length().Sign() == 0, flags, "starts at the first step, and -g 0 takes none", "log-time"),
	)
}

func (a *app) plot(ctx context.Context, name string, f *plotFlags, flags *pflag.FlagSet) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	if err := cmp.Or(f.check(flags), a.spareInputs(name, false, f.output.path)); err != nil {
		return err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return err
	}
	if err := f.region.check(file); err != nil {
		return err
	}
	if f.chart.Title = titleOf(file, name); f.chart.Polish {
		f.chart.Title = polishTitle(f.chart.Title)
	}
	if f.vary.Values != nil {
		return a.sweep(ctx, name, file, options, f)
	}
	meter := a.newMeter()
	meter.from, meter.span = file.Generation, f.length()
	stop := meter.show("stepping")
	series, err := interruptible(ctx, func() (chart.Series, error) {
		run, err := workspace.Start(file, f.engine.options(file, options.Memory, meter))
		if err != nil {
			return nil, err
		}
		return f.record(ctx, run, func(s chart.Sample) {
			meter.observe(universe.Progress{Generation: s.Generation, Population: s.Population})
		})
	})
	if stop(); err != nil {
		return err
	}
	return a.savePlot(ctx, f, map[string]chart.Series{"samples": series}, len(series), "sample", func(w io.Writer) error {
		return f.write(w, series.WriteCSV, func() (*chart.Chart, error) { return chart.Population(series, f.logarithmic, f.chart) })
	})
}

func (f *plotFlags) record(ctx context.Context, run workspace.Run, observe func(chart.Sample)) (chart.Series, error) {
	flat, isFlat := run.(*workspace.Flat)
	sample := func() chart.Sample { return chart.Sample{Generation: run.Generation(), Population: run.Alive()} }
	switch widening := f.chart.LogTime && f.every == nil; {
	case isFlat && widening:
		return chart.RecordLogTime(ctx, flat.Universe, f.region.Rect, f.length(), observe)
	case isFlat:
		return chart.RecordIn(ctx, flat.Universe, f.region.Rect, f.length(), f.every, observe)
	case widening:
		return readings.RecordLogTime(ctx, run.Advance, sample, f.length(), observe)
	}
	return readings.Record(ctx, run.Advance, sample, f.length(), f.every, observe)
}

// savePlot writes any output, and then prints the report as JSON, or how many things were saved.
func (a *app) savePlot(ctx context.Context, f *plotFlags, report any, count int, thing string, fill func(io.Writer) error) error {
	if f.output.path != "" {
		if err := a.save(ctx, f.output.path, fill); err != nil {
			return err
		}
	}
	switch {
	case f.output.json:
		return a.printJSON(report)
	case f.output.toStdout():
		return nil
	}
	return a.print(fmt.Sprintf("Saved %s to %s\n", workspace.Count(big.NewInt(int64(count)), thing), printable(f.output.path)))
}

func (f *plotFlags) write(w io.Writer, writeCSV func(io.Writer) error, draw func() (*chart.Chart, error)) error {
	if f.output.to == "csv" {
		return writeCSV(w)
	}
	drawn, err := draw()
	if err != nil {
		return err
	}
	return f.output.writeChart(w, drawn)
}
