package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/internal/patterntest"
)

func TestTheFlagsAreAsRecorded(t *testing.T) {
	var lines []string
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			line := []string{cmd.CommandPath(), "--" + f.Name}
			if f.Shorthand != "" {
				line = append(line, "-"+f.Shorthand)
			}
			if f.Value.Type() != "bool" {
				line = append(line, "VALUE")
			}
			lines = append(lines, strings.Join(line, " "))
		})
		for _, below := range cmd.Commands() {
			visit(below)
		}
	}
	visit(new(app).rootCommand())
	patterntest.AssertRecorded(t, "../../../api/flags.txt", lines)
}
