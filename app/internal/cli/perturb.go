package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/render/chart"
)

type perturbFlags struct {
	limit   int64
	chart   chart.Options
	pattern patternFlags
	engine  engineFlags
	output  drawingOutputFlags
}

func (a *app) perturbCommand() *cobra.Command {
	var f perturbFlags
	cmd := &cobra.Command{
		Use:   "perturb PATTERN",
		Short: "Say what each change of one cell does to a pattern",
		Long: "Flip each cell of a pattern's bounding box and of the ring around it, one at a time,\n" +
			"and say what becomes of each variant and when.\n\n" + patternHelp,
		Example: `  petri perturb block
  petri perturb glider -o map.png`,
		Args: oneArgument("PATTERN"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := refuseIf(f.output.path == "", cmd.Flags(), "is for the map; add -o map.png", "theme"); err != nil {
				return err
			}
			return a.perturb(cmd.Context(), args[0], &f)
		},
	}
	flags := cmd.Flags()
	addLimitFlag(flags, &f.limit, limit.Generations)
	f.output.add(flags, "png", "svg", "pdf")
	addThemeFlag(flags, &f.chart.Theme)
	f.pattern.add(flags)
	f.engine.add(flags)
	return cmd
}

func (a *app) perturb(ctx context.Context, name string, f *perturbFlags) error {
	options, err := f.pattern.flatOptions("perturb")
	if err != nil {
		return err
	}
	if err := cmp.Or(f.output.check(), a.spareInputs(name, false, f.output.path)); err != nil {
		return err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return err
	}
	meter := a.newMeter()
	meter.span = big.NewInt(1)
	stop := meter.show("perturbing")
	variants, err := interruptible(ctx, func() ([]analysis.Variant, error) {
		o := analysis.Options{Options: f.engine.options(file, options.Memory, meter), Limit: f.limit}
		return analysis.Perturb(ctx, file.Cells, o, func(done, all int) { meter.tally(done, all, "variants") })
	})
	if stop(); err != nil {
		return err
	}
	if f.output.path != "" {
		f.chart.Title = titleOf(file, name)
		drawn, err := chart.Fates(variants, file.Generation, f.chart)
		if err != nil {
			return err
		}
		if err := a.save(ctx, f.output.path, func(w io.Writer) error { return f.output.writeChart(w, drawn) }); err != nil {
			return err
		}
	}
	switch {
	case f.output.toStdout():
		return nil
	case f.output.json:
		return a.printJSON(map[string][]variantReport{"variants": variantReports(variants, file)})
	}
	return a.print(variantTable(variants, file.Generation))
}

type variantReport struct {
	X     *big.Int `json:"x"`
	Y     *big.Int `json:"y"`
	Added bool     `json:"added"`
	identifyReport
}

func variantReports(variants []analysis.Variant, file *format.File) (reports []variantReport) {
	for _, v := range variants {
		reports = append(reports, variantReport{v.X, v.Y, v.Added, newIdentifyReport(identified{Identity: workspace.Identity{Result: v.Result}, file: file}, false)})
	}
	return reports
}

func variantTable(variants []analysis.Variant, start *big.Int) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "x\ty\tcell\tfate\tlifespan\tpopulation\t")
	var longest *analysis.Variant
	for i, v := range variants {
		change, lifespan := "removed", new(big.Int).Sub(v.Since, start).String()
		if v.Added {
			change = "added"
		}
		if v.Kind == outcome.Unknown {
			lifespan = ">" + lifespan
		} else if longest == nil || v.Since.Cmp(longest.Since) > 0 {
			longest = &variants[i]
		}
		fmt.Fprintf(table, "%v\t%v\t%s\t%s\t%s\t%v\t\n", v.X, v.Y, change, v.Kind, lifespan, v.Population)
	}
	table.Flush()
	if longest != nil {
		fmt.Fprintf(&text, "\nThe longest-lived of %d variants changes (%v, %v): %s.\n", len(variants), longest.X, longest.Y,
			workspace.Identity{Result: longest.Result}.Fate())
	}
	return text.String()
}
