package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/search"
)

type findFlags struct {
	period      int
	box         size
	move        [2]int
	symmetry    string
	all, fewest bool
	alive       rune
	threads     int
	solver      solverFlags
	output      patternOutputFlags
	pattern     patternFlags
}

func (a *app) findCommand() *cobra.Command {
	var f findFlags
	cmd := &cobra.Command{
		Use:   "find [PARTIAL] --period P --box WxH",
		Short: "Search for a still life, an oscillator or a spaceship",
		Long: `Print Found and a pattern whose every phase fits the box, or None if there is none.

PARTIAL is what is known of its first phase: rows of 0, 1 and ? (?1?,1?1), a file of them, or a PATTERN.
It lies in the middle of the box, and is the box if --box is left out.`,
		Example: `  petri find --period 4 --move 1,1 --box 4x4
  petri find --period 3 --box 15x15 --symmetry D8 -o found.rle
  petri find --period 1 --box 4x4 --all`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.period == 0 || f.box.width == 0 && len(args) == 0 {
				return usagef("find needs a period and a box, as in petri find --period 2 --box 5x5")
			}
			if err := cmp.Or(
				refuseIf(f.all, cmd.Flags(), "cannot go with --all; leave one out", "fewest", "proof"),
				refuseIf(f.fewest, cmd.Flags(), "cannot go with --fewest; leave one out", "proof"),
				refuseIf(len(args) == 0, cmd.Flags(), "is for a partial pattern; leave it out", "alive"),
			); err != nil {
				return err
			}
			return a.find(cmd.Context(), args, &f)
		},
	}
	flags := cmd.Flags()
	flags.Var(newValue(&f.period, "P", "", wholeNumber(1, 1_000_000)), "period", "the least period; 1 is a still life")
	flags.Var(newValue(&f.box, "WxH", "", parseSize), "box", "the cells that hold every phase")
	flags.Var(newValue(&f.move, "DX,DY", "", parseMove), "move", "cells to the right and down in a period, for a spaceship")
	flags.Var(newValue(&f.symmetry, "NAME", "C1", oneOf("symmetry", search.Symmetries())), "symmetry", "of every phase: "+strings.Join(search.Symmetries(), " "))
	flags.BoolVar(&f.all, "all", false, "list every different pattern")
	flags.BoolVar(&f.fewest, "fewest", false, "find a pattern with the fewest cells")
	addAliveFlag(flags, &f.alive)
	f.solver.add(flags, string(search.None), "0")
	f.output.add(flags, "")
	addRuleFlag(flags, &f.pattern.rule)
	f.pattern.memory.add(flags)
	addThreadsFlag(flags, &f.threads)
	return cmd
}

func parseMove(text string) (move [2]int, err error) {
	dx, dy, _ := strings.Cut(text, ",")
	for i, field := range []string{dx, dy} {
		n, err := strconv.ParseInt(strings.TrimSpace(field), 10, 32)
		if move[i] = int(n); err != nil {
			return move, fmt.Errorf("%.60q is not a move such as 1,1 or 0,-2", text)
		}
	}
	return move, nil
}

// question returns what the flags and any partial pattern ask.
func (a *app) question(ctx context.Context, args []string, f *findFlags) (q search.Question, memory int64, err error) {
	reading, err := f.pattern.flatOptions("find")
	if err != nil {
		return q, 0, err
	}
	if f.pattern.rule.Suffix.Topology != rule.Plane {
		return q, 0, usagef("find searches the plane; leave the board out of --rule, and give its size as --box")
	}
	q = search.Question{
		Rule: reading.Flat().Rule, Width: int(f.box.width), Height: int(f.box.height),
		Period: f.period, Dx: f.move[0], Dy: f.move[1], Symmetry: f.symmetry,
	}
	if len(args) > 0 {
		partial, err := a.loadGarden(ctx, args, f.alive, reading)
		err = cmp.Or(err, partial.checkAlive(f.alive))
		if q.Partial = partial.grid.Rows(); err == nil && partial.file != nil {
			q.Rule = partial.file.Rule
			q.Partial, err = search.Partial(partial.file.Cells, partial.file.Frame.Union(partial.file.Cells.Bounds()))
		}
		if err != nil {
			return q, 0, err
		}
		q.Width, q.Height = cmp.Or(q.Width, len(q.Partial[0])), cmp.Or(q.Height, len(q.Partial))
	}
	q.Rule = cmp.Or[rule.Rule](q.Rule, rule.Life())
	return q, reading.Memory, nil
}

func (a *app) find(ctx context.Context, args []string, f *findFlags) error {
	if err := cmp.Or(f.solver.check(&f.output), f.output.suit(&format.File{}), a.spareInputs(patternName(args), false, f.output.path, f.solver.dimacs, f.solver.proof)); err != nil {
		return err
	}
	q, memoryLimit, err := a.question(ctx, args, f)
	if err == nil && f.solver.dimacs != "" {
		err = a.save(ctx, f.solver.dimacs, func(w io.Writer) error { return search.WriteDIMACS(w, q) })
	}
	if err != nil {
		return err
	}
	result, cut := a.runFind(ctx, q, search.Options{Threads: f.threads, Memory: memoryLimit}, f)
	_, outOfMemory := errors.AsType[*memory.LimitError](cut)
	interrupted := errors.Is(cut, context.Canceled)
	if cut != nil && !errors.Is(cut, context.DeadlineExceeded) && (result.Verdict != search.Found || !outOfMemory && !interrupted) {
		return cut
	}
	if result.Verdict == search.Found {
		file := &format.File{Cells: result.Together(), Rule: q.Rule}
		if err := a.savePattern(a.lastChance, &f.output, file); err != nil {
			return err
		}
	}
	if err := a.printFinds(q.Rule, result, cut == nil, f); err != nil {
		return err
	}
	if doubt := crampedBy(q, f.box.width != 0); result.Verdict == search.None && doubt != "" {
		a.tell(doubt)
	}
	soFar := "these are only the finds so far"
	if f.fewest {
		soFar = "there may be one with fewer cells"
	}
	switch {
	case result.Verdict == search.Unknown:
		return undecidedf("no verdict in %v; raise --timeout", f.solver.timeout)
	case interrupted:
		return interruptedf("interrupted; %s", soFar)
	case cut != nil:
		a.tell(soFar + ": " + f.solver.explainCut(cut))
	case result.Verdict == search.Found && f.solver.proof != "":
		a.tell("only None has a proof, so " + f.solver.proof + " is not written")
	case result.Verdict == search.None && f.output.path != "" && !f.output.toStdout():
		a.tell("there is no such pattern, so " + f.output.path + " is not written")
	}
	return nil
}

// crampedBy says how the place of a partial pattern in its box may be the only reason for None.
func crampedBy(q search.Question, boxGiven bool) string {
	if len(q.Partial) == 0 {
		return ""
	}
	width, height := len(q.Partial[0]), len(q.Partial)
	if !boxGiven {
		return fmt.Sprintf("every phase had to fit in the partial pattern's own %dx%d; for more room give --box", width, height)
	}
	oddX, oddY := (q.Width-width)%2 != 0, (q.Height-height)%2 != 0
	var offCentre bool
	switch q.Symmetry {
	case "", "C1":
	case "D2|":
		offCentre = oddX
	case "D2-":
		offCentre = oddY
	case `D2\`:
		offCentre = oddX != oddY
	default:
		offCentre = oddX || oddY
	}
	if !offCentre {
		return ""
	}
	return fmt.Sprintf("the symmetry is about the middle of the box, which the partial pattern misses by half a cell; try --box %dx%d",
		q.Width+(q.Width-width)%2, q.Height+(q.Height-height)%2)
}

func (a *app) runFind(ctx context.Context, q search.Question, o search.Options, f *findFlags) (result search.Result, err error) {
	searching, waiting, release := f.solver.contexts(ctx, a.lastChance)
	defer release()
	m := a.newMeter()
	defer m.show("searching")()
	o.Progress = func(conflicts int64, found int) {
		m.say(fmt.Sprintf("searching, %d dead ends, %d found", conflicts, found))
	}
	if f.all {
		o.Goal = search.All
	} else if f.fewest {
		o.Goal = search.Fewest
	}
	err = f.solver.withProof(func(proof io.Writer) (bool, error) {
		o.Proof = proof
		result, err = interruptible(waiting, func() (search.Result, error) { return search.Find(searching, q, o) })
		return result.Verdict == search.None, err
	})
	return result, err
}

type findReport struct {
	Verdict  search.Verdict `json:"verdict"`
	Rule     string         `json:"rule"`
	Patterns []foundReport  `json:"patterns"`
	Complete bool           `json:"complete"`
}

type foundReport struct {
	Rows       []string `json:"rows"`
	Apgcode    string   `json:"apgcode"`
	Name       *string  `json:"name"`
	Population int64    `json:"population"`
}

func (a *app) printFinds(under rule.Rule, result search.Result, complete bool, f *findFlags) error {
	report, text := findReport{result.Verdict, under.String(), []foundReport{}, complete}, []string{string(result.Verdict)}
	for _, p := range result.Patterns {
		name, population := a.objectName(p.Apgcode, under), p.Cells.Population()
		report.Patterns = append(report.Patterns, foundReport{p.Rows, p.Apgcode, orNull(name), population.Int64()})
		text = append(text, "", strings.NewReplacer("0", ".", "1", "O").Replace(strings.Join(p.Rows, "\n")),
			strings.TrimSpace(fmt.Sprintf("%s, %s  %s", p.Apgcode, workspace.Count(population, "cell"), name)))
	}
	switch {
	case f.output.json:
		return a.printJSON(report)
	case f.output.toStdout():
		a.tell(text[0])
		return nil
	}
	return a.print(strings.Join(text, "\n") + "\n")
}
