package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
)

// standardStream stands for standard input as a PATTERN, and for standard output after -o.
const standardStream = "-"

const patternHelp = `PATTERN is a file, - for standard input, a library name (glider), an apgcode (xq4_153),
or a member of a zip (lifep.zip:SPIRAL.LIF).
RLE, macrocell, plaintext, Life 1.05, Life 1.06, MCell, RLE3 and plain grids are told
apart by their content, gzipped or not.`

const startHelp = "\nIt may be left out under a rule that has a start of its own, as --rule W30 and the models have."

// hasStart reports whether --rule needs no pattern.
func (f *patternFlags) hasStart() bool {
	return f.rule.rule != nil && compiled.OnPlane(f.rule.rule).HasStart()
}

// argument accepts one PATTERN, or none if the rule has a start.
func (f *patternFlags) argument(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && f.hasStart() {
		return nil
	}
	return oneArgument("PATTERN")(cmd, args)
}

// patternName returns the PATTERN among some arguments, or "" for the rule's start.
func patternName(args []string) string { return strings.Join(args, "") }

// loadPattern reads a command's PATTERN argument.
func (a *app) loadPattern(ctx context.Context, name string, o format.Options) (*format.File, error) {
	return a.load(ctx, name, func() (*format.File, error) {
		if name == "" {
			return format.Start(o)
		}
		if name == standardStream {
			o.Name, o.Beside = sourceName(name), os.DirFS(".")
			return format.Read(a.stdin, o)
		}
		return readNamed(name, o)
	})
}

// loadGrid reads a board that is drawn in rows of equal length.
func (a *app) loadGrid(ctx context.Context, name string, o format.Options) (*format.File, error) {
	o.Name = sourceName(name)
	return a.load(ctx, name, func() (*format.File, error) {
		if name == standardStream {
			return format.ReadGrid(a.stdin, o)
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, withoutPath(err))
		}
		defer file.Close()
		return format.ReadGrid(file, o)
	})
}

func (a *app) load(ctx context.Context, name string, read func() (*format.File, error)) (*format.File, error) {
	var (
		file *format.File
		err  error
	)
	if _, typed := screenOf(a.stdin); typed && name == standardStream {
		// A meter would draw over what is being typed.
		file, err = interruptible(ctx, read)
	} else {
		file, err = await(ctx, a, "reading "+sourceName(name), read)
	}
	if err != nil {
		return nil, err
	}
	a.warn(file.Warnings)
	return file, nil
}

func sourceName(name string) string {
	if name == standardStream {
		return "standard input"
	}
	return cmp.Or(name, "the rule's start")
}
