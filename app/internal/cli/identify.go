package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
)

type identifyFlags struct {
	limit, period       int64
	stats, locate, json bool
	to                  string
	generations         *big.Int
	pattern             patternFlags
	engine              engineFlags
}

func (a *app) identifyCommand() *cobra.Command {
	var f identifyFlags
	cmd := &cobra.Command{
		Use:   "identify [PATTERN…]",
		Short: "Say what a pattern does in the end",
		Long:  "Say what a pattern does in the end, and from which generation.\n\n" + patternHelp + startHelp,
		Example: `  petri identify r-pentomino
  petri identify xq4_6frc --json
  petri identify pulsar --period 3
  petri identify glider pulsar --stats --to csv
  petri identify acorn --locate -g 5206`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 && f.locate {
				return usagef("--locate takes one PATTERN, so %.60q is one too many", args[1])
			}
			if len(args) > 1 && !slices.Contains(args, "") {
				return nil
			}
			return f.pattern.argument(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			flags := cmd.Flags()
			switch err := cmp.Or(
				refuseIf(f.period != 0, flags, "does nothing with --period, which runs just that far; leave it out", "limit"),
				refuseIf(f.locate, flags, "does nothing with --locate, which looks at one generation; leave it out", "limit", "period", "stats"),
				refuseIf(!f.locate, flags, "needs --locate; to look less far, give --limit", "generations"),
				refuseIf(f.json, flags, "and --json cannot both be the output; leave one out", "to"),
			); {
			case err != nil:
				return err
			case f.locate:
				return a.locate(cmd.Context(), patternName(args), &f)
			case len(args) > 1 || f.to != "":
				return a.identifyEach(cmd.Context(), args, &f)
			}
			return a.identifyOne(cmd.Context(), patternName(args), &f)
		},
	}
	flags := cmd.Flags()
	addLimitFlag(flags, &f.limit, limit.Generations)
	flags.Var(newValue(&f.period, "N", "", parseCount), "period", "only check that the pattern, as it is, has this period")
	flags.BoolVar(&f.stats, "stats", false, "add the populations, heat, volatility, mod, symmetry and range of rules")
	flags.BoolVar(&f.locate, "locate", false, "only list the objects as they stand, with their places")
	addGenerationsFlag(flags, &f.generations, "with --locate, steps to take first")
	addJSONFlag(flags, &f.json)
	flags.Var(newValue(&f.to, "FORMAT", "", oneOf("format", []string{"csv"})), "to", "print a table: csv")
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

// An identified pattern is a file with all that was asked about it.
type identified struct {
	workspace.Identity
	file  *format.File
	holds *bool // the answer to --period
	// doubt is the error that follows the report: a false claim, no verdict, or figures that could not be taken.
	doubt error
}

func (a *app) identify(ctx context.Context, name string, f *identifyFlags) (identified, error) {
	options, err := f.pattern.options()
	if err != nil {
		return identified{}, err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return identified{}, err
	}
	meter, activity := a.newMeter(), "identifying"
	if f.period != 0 {
		meter.from, meter.span, activity = file.Generation, big.NewInt(f.period), "checking"
	}
	running := f.engine.options(file, options.Memory, meter)
	stop := meter.show(activity)
	id, err := interruptible(ctx, func() (id identified, err error) {
		if id.file = file; f.period == 0 {
			id.Identity, err = workspace.Identify(ctx, file, f.limit, running)
		} else {
			id.holds = new(bool)
			id.Identity, *id.holds, err = workspace.CheckPeriod(ctx, file, f.period, running)
		}
		if err != nil {
			return id, err
		}
		if id.doubt = id.shortfall(f); f.stats && id.doubt == nil {
			id.doubt = id.Measure(ctx)
		}
		return id, ctx.Err()
	})
	if stop(); err != nil {
		return id, err
	}
	id.Name(ctx, a.names)
	return id, ctx.Err()
}

func (id identified) shortfall(f *identifyFlags) error {
	switch {
	case id.holds != nil && !*id.holds: // a claim that is false ends like any failed check
		return fmt.Errorf("no, it does not repeat after %d generations; identify it without --period", f.period)
	case id.Kind != outcome.Unknown:
		return nil
	case new(big.Int).Sub(id.Since, id.file.Generation).Int64() < f.limit:
		return undecidedf("undecided at generation %v, where it has grown too large to follow", id.Since)
	}
	return undecidedf("undecided by generation %v; raise --limit to look further", id.Since)
}

func (a *app) identifyOne(ctx context.Context, name string, f *identifyFlags) error {
	id, err := a.identify(ctx, name, f)
	switch {
	case err != nil:
		return err
	case f.json:
		err = a.printJSON(newIdentifyReport(id, f.stats))
	default:
		err = a.print(a.describeIdentity(id, f))
	}
	return cmp.Or(err, id.doubt)
}

// identifyEach goes on past a pattern that fails, and ends with the status of the gravest failure.
func (a *app) identifyEach(ctx context.Context, names []string, f *identifyFlags) error {
	if len(names) == 0 {
		names = []string{""}
	}
	reports, failed, undecided := []identifyReport{}, 0, 0
	if f.to != "" {
		if err := a.printRows(identifyColumns(f)); err != nil {
			return err
		}
	}
	for _, name := range names {
		id, err := a.identify(ctx, name, f)
		if status := exitStatus(err); status == exitUsage || errors.Is(err, context.Canceled) {
			return err
		}
		if err == nil {
			report := newIdentifyReport(id, f.stats)
			var unprinted error
			switch report.Pattern = name; {
			case f.json:
				reports = append(reports, report)
			case f.to != "":
				unprinted = a.printRows(report.row(f))
			default:
				unprinted = a.print(printable(sourceName(name)) + "\n" + a.describeIdentity(id, f) + "\n")
			}
			if err = id.doubt; unprinted != nil {
				return unprinted
			} else if err != nil {
				err = fmt.Errorf("%s: %w", sourceName(name), err)
			}
		}
		if err != nil {
			if a.tell(describe(err)); exitStatus(err) == exitUndecided {
				undecided++
			} else {
				failed++
			}
		}
	}
	if f.json {
		if err := a.printJSON(map[string]any{"patterns": reports}); err != nil {
			return err
		}
	}
	switch {
	case failed > 0:
		return fmt.Errorf("%d of the %d patterns failed", failed, len(names))
	case undecided > 0:
		return undecidedf("%d of the %d patterns are undecided", undecided, len(names))
	}
	return nil
}
