package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/library"
)

type identifyFlags struct {
	limit, period int64
	json          bool
	pattern       patternFlags
	engine        engineFlags
}

func (a *app) identifyCommand() *cobra.Command {
	var f identifyFlags
	cmd := &cobra.Command{
		Use:   "identify [PATTERN]",
		Short: "Say what a pattern does in the end",
		Long:  "Say what a pattern does in the end, and from which generation.\n\n" + patternHelp + startHelp,
		Example: `  petri identify r-pentomino
  petri identify xq4_6frc --json
  petri identify pulsar --period 3`,
		Args: f.pattern.argument,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := refuseIf(f.period != 0, cmd.Flags(), "does nothing with --period, which runs just that far; leave it out", "limit"); err != nil {
				return err
			}
			return a.identify(cmd.Context(), patternName(args), &f)
		},
	}
	flags := cmd.Flags()
	addLimitFlag(flags, &f.limit, limit.Generations)
	flags.Var(newValue(&f.period, "N", "", parseCount), "period", "only check that the pattern, as it is, has this period")
	addJSONFlag(flags, &f.json)
	f.pattern.add(flags)
	addSeedFlag(flags, &f.pattern.seed)
	f.engine.add(flags)
	return cmd
}

func addLimitFlag(flags *pflag.FlagSet, target *int64, byDefault int) {
	flags.Var(newValue(target, "N", fmt.Sprint(byDefault), parseCount), "limit", "give up after this many generations")
}

// parseCount reads a number of generations that is at least 1.
func parseCount(text string) (int64, error) {
	n, err := numbers.Generations(text)
	if err != nil {
		return 0, err
	}
	if n.Sign() == 0 {
		return 0, fmt.Errorf("%.60q is too small; the least is 1", text)
	}
	return int64(min(asLimit(n), math.MaxInt64/4)), nil
}

func (a *app) identify(ctx context.Context, name string, f *identifyFlags) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return err
	}
	meter, activity := a.newMeter(), "identifying"
	if f.period != 0 {
		meter.from, meter.span, activity = file.Generation, big.NewInt(f.period), "checking"
	}
	running, stop := f.engine.options(file, options.Memory, meter), meter.show(activity)
	var holds bool
	id, err := interruptible(ctx, func() (id workspace.Identity, err error) {
		if f.period == 0 {
			return workspace.Identify(ctx, file, f.limit, running)
		}
		id, holds, err = workspace.CheckPeriod(ctx, file, f.period, running)
		return id, err
	})
	if stop(); err != nil {
		return err
	}
	report := newIdentifyReport(id, file)
	if f.period != 0 {
		report.Holds = &holds
	}
	switch {
	case f.json:
		err = a.printJSON(report)
	case f.period == 0:
		err = a.print(describeIdentity(id, file))
	case holds:
		err = a.print(fmt.Sprintf("Yes, it repeats after %d generations.\n%s", f.period, describeIdentity(id, file)))
	}
	switch {
	case err != nil:
		return err
	case f.period != 0 && !holds: // a claim that is false ends like any failed check
		return fmt.Errorf("no, it does not repeat after %d generations; identify it without --period", f.period)
	case id.Kind != outcome.Unknown:
		return nil
	case new(big.Int).Sub(id.Since, file.Generation).Int64() < f.limit:
		return undecidedf("undecided at generation %v, where it has grown too large to follow", id.Since)
	}
	return undecidedf("undecided by generation %v; raise --limit to look further", id.Since)
}

// An identifyReport has null for what does not apply.
type identifyReport struct {
	Kind       string         `json:"kind"`
	Since      *big.Int       `json:"since"`
	Period     *int64         `json:"period"`
	Dx         int64          `json:"dx"`
	Dy         int64          `json:"dy"`
	Population *big.Int       `json:"population"`
	Apgcode    *string        `json:"apgcode"`
	Name       *string        `json:"name"`
	Objects    map[string]int `json:"objects"`
	Listed     bool           `json:"objects_listed"`
	Fires      map[string]int `json:"fires,omitempty"`
	Rule       string         `json:"rule"`
	Background string         `json:"background"`
	Dz         *int64         `json:"dz,omitempty"`
	Holds      *bool          `json:"holds,omitempty"` // the answer to --period
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func newIdentifyReport(r workspace.Identity, file *format.File) identifyReport {
	report := identifyReport{
		Kind: r.Kind, Since: r.Since, Period: orNull(r.Period), Dx: r.Dx, Dy: r.Dy, Population: r.Population,
		Apgcode: orNull(r.Apgcode), Name: orNull(r.Known.Name), Objects: map[string]int{}, Rule: workspace.Notation(file), Dz: r.Dz,
		Background: workspace.Background(file, r.Since), Listed: r.Objects != nil || r.Kind == outcome.Extinct,
	}
	for _, object := range r.Objects {
		report.Objects[object.Apgcode] = object.Count
	}
	switch r.Kind {
	case outcome.Gun:
		report.Fires = report.Objects
	case outcome.Unknown:
		report.Since = nil
	}
	return report
}

func describeIdentity(r workspace.Identity, file *format.File) string {
	var text strings.Builder
	text.WriteString(r.Sentence() + "\n" + backgroundNote(file, r.Since))
	if r.Apgcode != "" {
		fmt.Fprintln(&text, "Apgcode:", r.Apgcode)
	}
	list := func(heading string, moving bool) {
		for _, object := range r.Objects {
			if object.Moves != moving {
				continue
			}
			known, _ := library.ByApgcode(object.Apgcode, file.Rule)
			fmt.Fprintf(&text, "%s%6d  %-20s %s\n", heading, object.Count, cmp.Or(known.Name, "-"), object.Apgcode)
			heading = ""
		}
	}
	switch {
	case r.Objects == nil && (r.Kind == outcome.Ash || r.Apgcode != ""):
		text.WriteString("Its objects are not listed, as they could not be told apart.\n")
	case r.Kind == outcome.Gun:
		list("In each period it fires:\n", true)
	case r.Kind == outcome.Ash:
		list("Objects left:\n", false)
		list("Spaceships that escaped:\n", true)
	case len(r.Objects) > 1 || len(r.Objects) == 1 && r.Objects[0].Apgcode != r.Apgcode:
		list("Its objects:\n", false)
		list("Its spaceships:\n", true)
	}
	return text.String()
}
