package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/internal/symmetry"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render/music"
	"github.com/petri-life/petri/universe"
)

// completionCommand stands in for cobra's, which has no examples and answers an unknown
// shell with the status of success.
func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a script that lets the Tab key complete commands",
		Long: `Print a script that completes commands, flags, rules, boards and the library's patterns.
To load it, add a line to your shell's start-up file:

  bash:        eval "$(petri completion bash)"    (needs the bash-completion package)
  zsh:         source <(petri completion zsh)     (after compinit)
  fish:        petri completion fish | source
  powershell:  petri completion powershell | Out-String | Invoke-Expression`,
		Example:   "  petri completion bash\n  petri completion zsh\n  petri completion fish\n  petri completion powershell",
		Args:      oneArgument("SHELL"),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return usagef("unknown shell %.60q; choose from %s", args[0], strings.Join(cmd.ValidArgs, ", "))
		},
	}
}

// addCompletions goes by the names of flags and arguments, which mean the same in every command.
func addCompletions(cmd *cobra.Command) {
	for flag, complete := range map[string]cobra.CompletionFunc{
		"rule":        completeRule,
		"board":       offer(boardNames),
		"engine":      offer(engineChoices),
		"theme":       offer(func() []string { return []string{colours.Light, colours.Dark} }),
		"palette":     offer(colours.Palettes),
		"symmetry":    offer(symmetry.Names),
		"up-to":       cobra.FixedCompletions([]string{"position", "orientation", "phase"}, cobra.ShellCompDirectiveNoFileComp),
		"music-scale": offer(music.Scales),
	} {
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // it fails where the command has no such flag
	}
	switch {
	case strings.Contains(cmd.Use, "PATTERN"), cmd.Name() == "compose", cmd.Name() == "diff":
		cmd.ValidArgsFunction = completePattern
	case strings.Contains(cmd.Use, "NAME"):
		cmd.ValidArgsFunction = offer(patternNames)
	}
	for _, sub := range cmd.Commands() {
		addCompletions(sub)
	}
}

func offer(choices func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
		for _, choice := range choices() {
			if strings.HasPrefix(choice, typed) {
				matches = append(matches, choice)
			}
		}
		return matches, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeRule leaves a word that starts no rule's name to the shell, which offers files.
func completeRule(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	matches, _ := offer(ruleNames)(cmd, args, strings.ToLower(typed))
	return matches, cobra.ShellCompDirectiveDefault
}

// completePattern puts files before the library, as reading does. A shell offers files
// only when it is given no names.
func completePattern(cmd *cobra.Command, args []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
	here, _ := os.ReadDir(".")
	if !slices.ContainsFunc(here, func(file os.DirEntry) bool { return strings.HasPrefix(file.Name(), typed) }) {
		matches, _ = offer(patternNames)(cmd, args, typed)
	}
	return matches, cobra.ShellCompDirectiveDefault
}

func patternNames() (all []string) {
	for _, entry := range library.All() {
		all = append(all, entry.Name)
	}
	return all
}

// ruleNames are spelled so that they need no quotes; a name's case and punctuation do not count.
func ruleNames() (all []string) {
	plain := strings.NewReplacer(" & ", "-and-", " ", "-", "'", "")
	for _, preset := range presets.Flat() {
		all = append(all, plain.Replace(strings.ToLower(preset.Name)))
	}
	for _, preset := range presets.InSpace() {
		all = append(all, plain.Replace(strings.ToLower(preset.Name)))
	}
	return all
}

func boardNames() []string {
	return []string{"plane", "torus", "walls", "klein", "cross", "sphere", "tube", "strip", "ring"}
}

func engineChoices() (all []string) {
	for _, engine := range universe.Engines() {
		all = append(all, string(engine))
	}
	return all
}
