package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

type censusFlags struct {
	soups    int64
	soup     *uint64
	seed     string
	symmetry string
	rule     source.Rule
	ruleText string
	state    string
	finds    string
	threads  int
	output   outputFlags
	to       string
	cluster  clusterFlags
}

func (a *app) censusCommand() *cobra.Command {
	var f censusFlags
	cmd := &cobra.Command{
		Use:   "census",
		Short: "Run random soups to their end, and count the objects that they leave",
		Long: `Run random 16x16 soups to their end on the plane, and count the objects that they leave.
The soups are apgsearch's in a mirror, so on square cells results compare. Nothing is uploaded.
Under an explosive rule, count the spaceships that small soups give off.`,
		Example: `  petri census --soups 1000 --seed hello
  petri census --soups 100 --seed hello --rule HighLife --symmetry D2_+2 -o census.csv
  petri census --seed hello --soup 7 | petri identify -
  petri census --soups 2000 --seed hello --state search`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("census takes only flags, such as --soups 1000, and not %.60q", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			flags := cmd.Flags()
			if err := cmp.Or(
				refuseIf(f.soup != nil, flags, "is for a search, and --soup only writes one soup; leave it out",
					"soups", "threads", "finds", "listen", "nats", "coordinate-only", "token-file", "tls-ca", "tls-cert", "tls-key"),
				refuseIf(f.cluster.coordinateOnly, flags, "does nothing with --coordinate-only, which runs no soups here; give it to the workers", "threads"),
			); err != nil {
				return err
			}
			return a.census(cmd.Context(), &f, flags.Changed("seed"))
		},
	}
	flags := cmd.Flags()
	flags.Var(newValue(&f.soups, "N", "10000", parseCount), "soups", "how many soups to run: 5000, 1e6")
	flags.StringVar(&f.seed, "seed", "", "any `TEXT`; it fixes the soups (default: the folder's, or a new one)")
	flags.Var(newValue(&f.rule, "RULE", "", func(text string) (source.Rule, error) {
		f.ruleText = text
		return source.ParseRule(text)
	}), "rule", "any rule of two states, or a Generations rule (default Life)")
	flags.Var(newValue(&f.symmetry, "NAME", census.C1, census.ParseSymmetry), "symmetry", "of the soups, by Catagolue's name: C1, C2_4, D4_+4, D8_4, 8x32, on hexagons C6, and others")
	flags.Var(newValue(&f.soup, "N", "", optional(parseSeed)), "soup", "only write this soup, counting from 0, as a pattern")
	flags.Var(newValue(&f.state, "DIR", "", parsePath), "state", "keep the counts in this folder, and go on from what it holds")
	flags.Var(newValue(&f.finds, "DIR", "", parsePath), "finds", "save each rare object and its soup in this folder")
	flags.Var(newValue(&f.threads, "N", "", wholeNumber(1, 4096)), "threads", "the most cores to use (default all)")
	f.output.add(flags, "", "write the report as .csv, .json or .txt, or with --soup the pattern; - is standard output")
	flags.StringVar(&f.to, "to", "", "the `FORMAT` to write, whatever the extension")
	f.cluster.add(flags)
	_ = cmd.RegisterFlagCompletionFunc("symmetry", offer(census.Symmetries)) // it has more than other commands
	return cmd
}

// search returns the search that the flags name.
func (f *censusFlags) search(seeded bool) (census.Search, error) {
	s := census.Search{Rule: f.rule.Flat, Symmetry: f.symmetry, Seed: f.seed}
	switch {
	case f.rule.Space != nil || f.rule.Suffix.Topology != rule.Plane:
		return s, usagef("a census runs in two dimensions on the plane; give --rule without a board")
	case seeded:
		return s, nil
	case f.state != "":
		if stored, err := census.ReadLedger(f.state); err == nil {
			s.Seed = stored.Search.Seed
			return s, nil
		}
	}
	if f.soup != nil {
		return s, usagef("--soup needs the --seed of the search that it is from")
	}
	s.Seed = fmt.Sprintf("p%08x_", rand.Uint32())
	return s, nil
}

func (a *app) census(ctx context.Context, f *censusFlags, seeded bool) error {
	search, err := f.search(seeded)
	if err != nil {
		return err
	}
	if err := f.checkOutputSpares(); err != nil {
		return err
	}
	if wildSoup, err := search.Check(ctx); wildSoup != nil {
		search.ShipsOnly = true
	} else if err != nil {
		return err
	}
	if f.soup != nil {
		return a.writeSoup(ctx, f, search)
	}
	output := drawingOutputFlags{outputFlags: f.output, formats: []string{"txt", "csv", "json"}}
	if f.to != "" {
		if output.to, err = output.parseFormat(f.to); err != nil {
			return usagef("--to: %w", err)
		}
		if output.path == "" && !output.json {
			output.path = standardStream
		}
	}
	if err := output.check(); err != nil {
		return err
	}
	if err := f.cluster.check(f.state); err != nil {
		return err
	}
	ledger, release, err := f.openLedger(search)
	if err != nil {
		return err
	}
	defer release()
	if err := f.makeFindsFolder(); err != nil {
		return err
	}
	soups, before, start := uint64(f.soups), ledger.Tally.Soups, time.Now()
	rate := func(done uint64) float64 { return float64(done-before) / max(time.Since(start).Seconds(), 1e-6) }
	meter := a.newMeter()
	meter.span = big.NewInt(f.soups)
	progress := func(done uint64) { meter.tally(int(done), int(soups), fmt.Sprintf("soups, %.0f a second", rate(done))) }
	stop := meter.show("searching")
	if f.cluster.wanted() {
		err = f.cluster.run(ctx, a, ledger, soups, f.threads, progress)
	} else {
		err = census.Run(ctx, ledger, soups, f.threads, progress)
	}
	stop()
	interrupted, speed := errors.Is(err, context.Canceled), rate(ledger.Tally.Soups)
	if err != nil && !interrupted {
		return err
	}
	// Hours of searching are not lost to one Ctrl-C: what has been counted is reported.
	if err := cmp.Or(a.reportCensus(a.lastChance, ledger, speed, &output), a.saveFinds(ledger, f.finds)); err != nil || !interrupted {
		return err
	}
	if f.state == "" {
		return interruptedf("interrupted after %d soups; with --state DIR a search can be taken up again", ledger.Tally.Soups)
	}
	return interruptedf("interrupted after %d soups; the same command goes on from there", ledger.Tally.Soups)
}

// openLedger claims the state folder, once it has found that the search can go on there.
func (f *censusFlags) openLedger(search census.Search) (ledger *census.Ledger, release func(), err error) {
	open := func() (*census.Ledger, error) {
		ledger, err := census.OpenLedger(f.state, search)
		if err == nil && ledger.Tally.Soups > uint64(f.soups) {
			err = fmt.Errorf("%s has counted %d soups already, and cannot uncount any; give --soups %[2]d or more", f.state, ledger.Tally.Soups)
		}
		return ledger, err
	}
	ledger, err = open()
	if err != nil || f.state == "" {
		return ledger, func() {}, err
	}
	if release, err = claimFolder(f.state); err != nil {
		return nil, nil, err
	}
	// Another census may have added to it before the claim.
	if ledger, err = open(); err != nil {
		release()
	}
	return ledger, release, err
}

func soupFile(s census.Search, soup uint64) *format.File {
	return &format.File{Cells: s.Soup(soup), Rule: s.Rule, Name: fmt.Sprintf("Soup %d of %v", soup, s)}
}

func (a *app) writeSoup(ctx context.Context, f *censusFlags, search census.Search) error {
	ledger, err := census.OpenLedger(f.state, search)
	if err != nil {
		return err
	}
	output := patternOutputFlags{outputFlags: f.output}
	if output.path == "" {
		output.path = standardStream
	}
	if f.to != "" {
		if output.to, err = format.Named(f.to); err != nil {
			return usagef("--to: %w", err)
		}
	}
	if err := output.check(); err != nil {
		return err
	}
	file := soupFile(ledger.Search, *f.soup)
	if err := a.savePattern(ctx, &output, file); err != nil || output.toStdout() {
		return err
	}
	if output.json {
		return a.printJSON(summarise(file))
	}
	return a.print(fmt.Sprintf("Saved soup %d to %s\n", *f.soup, printable(output.path)))
}
