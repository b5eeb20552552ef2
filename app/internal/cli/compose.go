package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

type composeFlags struct {
	pattern patternFlags
	engine  engineFlags
	output  patternOutputFlags
}

func (a *app) composeCommand() *cobra.Command {
	var f composeFlags
	cmd := &cobra.Command{
		Use:   "compose PIECE... [-o FILE]",
		Short: "Put patterns together",
		Long: `Put patterns together. Without -o or --json the result goes to standard output as RLE.

A PIECE is PATTERN[@X,Y[,OPTION]...], and these things happen to it in order:
  cw, ccw, half, flipx, flipy   it is turned; flipx swaps left and right
  X,Y                           the top left of its live cells goes there
  gen=N                         it runs alone for N generations
  or, xor, and, not             it joins the pieces before it (default or)

` + patternHelp,
		Example: `  petri compose gosper-glider-gun@0,0 eater@28,15 -o loop.rle
  petri compose glider@0,0 glider@12,1,flipx,gen=2 | petri identify -
  petri compose pulsar@-6,-6 block@-4,-6,xor --board torus:20x20 --json`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("compose needs a PIECE, such as glider@0,0; see %s --help", cmd.CommandPath())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.compose(cmd.Context(), args, &f) },
	}
	f.output.add(cmd.Flags(), "")
	f.pattern.add(cmd.Flags())
	addSeedFlag(cmd.Flags(), &f.pattern.seed)
	f.engine.add(cmd.Flags())
	return cmd
}

func (a *app) compose(ctx context.Context, args []string, f *composeFlags) error {
	options, err := f.pattern.flatOptions("compose")
	if err != nil {
		return err
	}
	if f.output.path == "" && !f.output.json {
		f.output.path = standardStream
	}
	if err := cmp.Or(f.output.check(), f.output.suit(&format.File{})); err != nil {
		return err
	}
	pieces, err := a.loadPieces(ctx, args, options, f.output.path)
	if err != nil {
		return err
	}
	file, err := await(ctx, a, "composing", func() (*format.File, error) {
		return construct.Compose(ctx, pieces, construct.Options{Board: options.Flat().Board, Engine: f.engine.engine, Threads: f.engine.threads, Memory: options.Memory})
	})
	if err != nil {
		return err
	}
	a.warn(file.Warnings)
	if err := a.savePattern(ctx, &f.output, file); err != nil || !f.output.json {
		return err
	}
	return a.printJSON(summarise(file))
}

// loadPieces reads each PATTERN once, and none until all pieces are known to be well formed.
func (a *app) loadPieces(ctx context.Context, args []string, o source.Options, output string) (_ []construct.Piece, err error) {
	names, pieces := make([]string, len(args)), make([]construct.Piece, len(args))
	for i, arg := range args {
		if names[i], pieces[i], err = parsePiece(arg); err != nil {
			return nil, err
		}
		if err := a.spareInputs(names[i], false, output); err != nil {
			return nil, err
		}
	}
	o.Board, o.Rule.Suffix = source.Board{}, rule.Board{} // the board is for the whole, and not for each piece
	for i, name := range names {
		if first := slices.Index(names, name); first < i {
			pieces[i].File = pieces[first].File
		} else if pieces[i].File, err = a.loadPattern(ctx, name, o); err != nil {
			return nil, err
		}
	}
	return pieces, nil
}
