package cli

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/tui"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/space"
)

type watchFlags struct {
	pattern patternFlags
	engine  engineFlags
}

func (a *app) watchCommand() *cobra.Command {
	var f watchFlags
	cmd := &cobra.Command{
		Use:   "watch [PATTERN]",
		Short: "Watch a pattern run in the terminal, and draw on it",
		Long:  "Watch a pattern run in the terminal, and draw on it. ? lists the keys.\n\n" + patternHelp + startHelp,
		Example: `  petri watch gosper-glider-gun
  petri watch --board torus:80x40`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return a.watch(cmd.Context(), args, &f) },
	}
	addSeedFlag(cmd.Flags(), &f.pattern.seed)
	f.pattern.add(cmd.Flags())
	f.engine.add(cmd.Flags())
	return cmd
}

func (a *app) watch(ctx context.Context, args []string, f *watchFlags) error {
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	if _, isTerminal := screenOf(a.stdout); !isTerminal {
		return errors.New("watch needs a terminal; use petri run to print a generation, or petri render -o run.gif for an animation")
	}
	var file *format.File
	switch {
	case len(args) > 0 || f.pattern.rule.HasStart():
		file, err = a.load(ctx, a.sourceOf(patternName(args)), options)
	case options.OnlyForSpace() != "":
		file, err = a.load(ctx, source.SpaceSoup(options.Board.SizeOr(space.Cube(30)), 0, 0), options)
	default:
		file, err = a.load(ctx, source.Blank(), options)
	}
	if err != nil {
		return err
	}
	work, err := await(ctx, a, "setting up", func() (*workspace.Workspace, error) {
		return workspace.New(file, f.engine.options(file, options.Memory, &meter{}))
	})
	if err != nil {
		return err
	}
	work.UseNames(quietNames())
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	viewer := tui.New(ctx, work, tui.Options{Opening: options, Clean: printable, Plain: os.Getenv("NO_COLOR") != "", Seed: seedOr(f.pattern.seed, rand.Uint64())})
	// With the pattern on standard input, Bubble Tea opens the terminal itself for keys.
	_, err = tea.NewProgram(viewer, tea.WithContext(ctx), tea.WithOutput(a.stdout), tea.WithoutSignalHandler()).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return err
}
