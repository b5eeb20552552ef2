// Package cli is the petri command. Each command has a file, in which it parses
// flags, calls the library and prints; what commands share has files of its own.
package cli

import (
	"context"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/parallel"
)

// An app is one run of the command, and its ties to the outside.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// lastChance outlives the first Ctrl-C and ends at the second. Saving what an
	// interrupted command has reached runs under it.
	lastChance context.Context
	// parsed is set once cobra has accepted the command line. An error before
	// that is wrong usage.
	parsed  bool
	sources fs.FS
	names   workspace.Names
}

// Main runs the command line of this process and returns its exit status.
// sources are those of the browser app.
func Main(sources fs.FS) int {
	first, second := watchSignals()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, lastChance: second, sources: sources}
	return a.main(first, os.Args[1:])
}

func (a *app) main(ctx context.Context, args []string) int {
	a.useCollectedNames(ctx)
	err := a.execute(ctx, args)
	if err == nil {
		return exitDone
	}
	if err != errAnsweredNo {
		a.tell(describe(err))
	}
	return exitStatus(err)
}

func (a *app) execute(ctx context.Context, args []string) (err error) {
	defer parallel.RecoverAs(&err)
	// cobra ignores errors in writing, so its help goes by way of a buffer.
	var help strings.Builder
	root := a.rootCommand()
	root.SetArgs(shieldPieces(args))
	root.SetOut(&help)
	root.SetErr(a.stderr)
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return a.print(help.String())
	case a.parsed || exitStatus(err) == exitUsage:
		return err
	case cmd == root && !strings.HasPrefix(args[0], "-"):
		return unknownCommand(root, args[0])
	}
	return usagef("%w; see %s --help", err, cmd.CommandPath())
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:  "petri",
		Long: "Petri runs Conway's Game of Life and its relatives.",
		Example: `  petri run examples/acorn.rle -g 5206
  petri random --size 40x20 --board torus | petri run - --until-stable
  petri run --help
  petri --version`,
		Version:            version(),
		SilenceErrors:      true,
		SilenceUsage:       true,
		DisableSuggestions: true,
		CompletionOptions:  cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRun:   func(*cobra.Command, []string) { a.parsed = true },
	}
	// Defined here, since cobra's own would take -v for good.
	root.Flags().Bool("version", false, "print the version")
	root.SetVersionTemplate("petri {{.Version}}\n")
	root.SetFlagErrorFunc(shortenFlagError)
	root.SetHelpCommand(helpCommand(root))
	addGroup(root, "Run and look:", a.runCommand(), a.watchCommand(), a.serveCommand(), a.libraryCommand())
	addGroup(root, "Build and compare:", a.makeCommand(), a.composeCommand(), a.diffCommand(), a.convertCommand(), a.randomCommand())
	addGroup(root, "Ask and search:", a.identifyCommand(), a.findCommand(), a.collideCommand(), a.perturbCommand(), a.edenCommand(), a.censusCommand(), a.workerCommand())
	addGroup(root, "Draw and teach:", a.renderCommand(), a.plotCommand(), a.examCommand())
	root.AddCommand(completionCommand())
	for _, cmd := range root.Commands() {
		cmd.Flags().SortFlags = false
	}
	addCompletions(root)
	return root
}

// addGroup adds commands that the help lists under one title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// helpCommand stands in for cobra's, which answers an unknown topic with the whole
// usage and the status of success.
func helpCommand(root *cobra.Command) *cobra.Command {
	return &cobra.Command{
		Use:               "help [COMMAND]",
		Short:             "Show a command's flags and examples",
		Example:           "  petri help run",
		ValidArgsFunction: offer(func() []string { return commandNames(root) }),
		RunE: func(_ *cobra.Command, args []string) error {
			topic, _, err := root.Find(args)
			if len(args) > 0 && (err != nil || topic == root) {
				return unknownCommand(root, args[0])
			}
			topic.InitDefaultHelpFlag()
			return topic.Help()
		},
	}
}

func commandNames(root *cobra.Command) (known []string) {
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			known = append(known, cmd.Name())
		}
	}
	return known
}

func unknownCommand(root *cobra.Command, name string) error {
	if nearest, ok := names.Nearest(name, commandNames(root)); ok {
		return usagef("unknown command %.60q; did you mean %s?", name, nearest)
	}
	return usagef("unknown command %.60q; see petri --help", name)
}

// oneArgument accepts exactly one argument, which the usage line calls name.
func oneArgument(name string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 || args[0] == "":
			return usagef("%s needs a %s; see %s --help", cmd.Name(), name, cmd.CommandPath())
		case len(args) > 1:
			return usagef("%s takes one %s, so %.60q is one too many; see %s --help", cmd.Name(), name, args[1], cmd.CommandPath())
		}
		return nil
	}
}
