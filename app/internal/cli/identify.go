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

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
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
		RunE: func(cmd *cobra.Command, args []string) error { return a.identify(cmd.Context(), patternName(args), &f) },
	}
	flags := cmd.Flags()
	addLimitFlag(flags, &f.limit, analysis.DefaultLimit)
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
	n, err := parseGenerations(text)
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
	file, solid, err := a.loadEither(ctx, name, &f.pattern, options)
	if err != nil {
		return err
	}
	if solid != nil {
		return a.identifySpace(ctx, solid, f, options.Memory)
	}
	meter := a.newMeter()
	running := f.engine.options(file, options.Memory, meter)
	if f.period != 0 {
		return a.checkPeriod(ctx, file, running, meter, f)
	}
	stop := meter.show("identifying")
	result, err := interruptible(ctx, func() (analysis.Result, error) {
		return analysis.Identify(ctx, file.Cells, analysis.Options{Options: running, Limit: f.limit})
	})
	if stop(); err != nil {
		return err
	}
	entry, _ := library.Recognise(file.Cells, file.Rule, result)
	if f.json {
		err = a.printJSON(newIdentifyReport(result, entry.Name, file))
	} else {
		err = a.print(describeResult(result, entry, file))
	}
	if err == nil && result.Kind == analysis.Unknown {
		if new(big.Int).Sub(result.Since, file.Generation).Int64() < f.limit {
			return undecidedf("undecided at generation %v, where it has grown too large to follow", result.Since)
		}
		return undecidedf("undecided by generation %v; raise --limit to look further", result.Since)
	}
	return err
}

// An identifyReport has null for what does not apply.
type identifyReport struct {
	Kind       analysis.Kind  `json:"kind"`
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
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func newIdentifyReport(r analysis.Result, name string, file *format.File) identifyReport {
	report := identifyReport{
		Kind: r.Kind, Since: r.Since, Period: orNull(r.Period), Dx: r.Dx, Dy: r.Dy, Population: r.Population,
		Apgcode: orNull(r.Apgcode), Name: orNull(name), Objects: map[string]int{}, Rule: rule.Format(file.Rule, file.Board),
		Background: background(file, r.Since), Listed: r.Objects != nil || r.Kind == analysis.Extinct,
	}
	for _, object := range r.Objects {
		report.Objects[object.Apgcode] = object.Count
	}
	switch r.Kind {
	case analysis.Gun:
		report.Fires = report.Objects
	case analysis.Unknown:
		report.Since = nil
	}
	return report
}

func describeResult(r analysis.Result, entry library.Entry, file *format.File) string {
	var text strings.Builder
	sentence := fate(r.Kind, r.Since, r.Period, r.Dx, r.Dy)
	if entry.Name != "" {
		fmt.Fprintf(&text, "%s: %s", entry.Title, sentence)
	} else {
		text.WriteString(strings.ToUpper(sentence[:1]) + sentence[1:])
	}
	if r.Kind != analysis.Extinct {
		fmt.Fprintf(&text, ", with %s", count(r.Population, "cell"))
	}
	text.WriteString(".\n" + backgroundNote(file, r.Since))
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
	case r.Objects == nil && (r.Kind == analysis.Ash || r.Apgcode != ""):
		text.WriteString("Its objects are not listed, as they could not be told apart.\n")
	case r.Kind == analysis.Gun:
		list("In each period it fires:\n", true)
	case r.Kind == analysis.Ash:
		list("Objects left:\n", false)
		list("Spaceships that escaped:\n", true)
	case len(r.Objects) > 1 || len(r.Objects) == 1 && r.Objects[0].Apgcode != r.Apgcode:
		list("Its objects:\n", false)
		list("Its spaceships:\n", true)
	}
	return text.String()
}

// fate returns a phrase such as "an oscillator of period 3 from generation 656".
func fate(kind analysis.Kind, since *big.Int, period, dx, dy int64) string {
	var phrase string
	switch kind {
	case analysis.Extinct:
		return fmt.Sprintf("dies out at generation %v", since)
	case analysis.Unknown:
		return fmt.Sprintf("unknown, as nothing is established by generation %v", since)
	case analysis.StillLife:
		phrase = "a still life"
	case analysis.Oscillator:
		phrase = fmt.Sprintf("an oscillator of period %d", period)
	case analysis.Spaceship, analysis.Puffer:
		phrase = fmt.Sprintf("a %s of period %d that moves %s", kind, period, velocity(dx, dy, period))
	case analysis.Gun:
		phrase = fmt.Sprintf("a gun of period %d", period)
	case analysis.Ash:
		phrase = "ash"
	default:
		phrase = "grows for ever"
	}
	if since.Sign() != 0 {
		phrase += fmt.Sprintf(" from generation %v", since)
	}
	return phrase
}

// velocity returns a phrase such as "at c/4 diagonal (down and right)".
func velocity(dx, dy, period int64) string {
	var ways []string
	for _, axis := range []struct {
		by         int64
		less, more string
	}{{dy, "up", "down"}, {dx, "left", "right"}} {
		if axis.by < 0 {
			ways = append(ways, axis.less)
		} else if axis.by > 0 {
			ways = append(ways, axis.more)
		}
	}
	long, short := max(dx, -dx, dy, -dy), min(max(dx, -dx), max(dy, -dy))
	speed := big.NewRat(long, period)
	name := strings.TrimSuffix(speed.Num().String()+"c/"+speed.Denom().String(), "/1")
	if speed.Num().Int64() == 1 {
		name = name[1:]
	}
	switch short {
	case 0:
		name += " orthogonal"
	case long:
		name += " diagonal"
	default:
		name = fmt.Sprintf("(%d,%d)c/%d oblique", long, short, period)
	}
	return fmt.Sprintf("at %s (%s)", name, strings.Join(ways, " and "))
}

// checkPeriod answers --period. A claim that is false ends like any failed check.
func (a *app) checkPeriod(ctx context.Context, file *format.File, o universe.Options, m *meter, f *identifyFlags) error {
	m.from, m.span = file.Generation, big.NewInt(f.period)
	stop := m.show("checking")
	found, err := interruptible(ctx, func() (analysis.Result, error) { return analysis.CheckPeriod(ctx, file.Cells, f.period, o) })
	if stop(); err != nil {
		return err
	}
	holds := found.Kind != analysis.Unknown
	entry, _ := library.ByApgcode(found.Apgcode, file.Rule)
	if f.json {
		err = a.printJSON(struct {
			identifyReport
			Holds bool `json:"holds"`
		}{newIdentifyReport(found, entry.Name, file), holds})
	} else if holds {
		err = a.print(fmt.Sprintf("Yes, it repeats after %d generations.\n%s", f.period, describeResult(found, entry, file)))
	}
	if err == nil && !holds {
		return fmt.Errorf("no, it does not repeat after %d generations; identify it without --period", f.period)
	}
	return err
}
