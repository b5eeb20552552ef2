package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
)

// A flag that would be ignored is refused, so that nobody believes that it took effect.
// --engine, --threads and --memory only say how to work, and are let be wherever there is work.

// refuseIf returns an error if a condition holds and any of some flags was given.
// why follows the flag's name.
func refuseIf(condition bool, flags *pflag.FlagSet, why string, names ...string) error {
	if i := slices.IndexFunc(names, flags.Changed); condition && i >= 0 {
		return usagef("--%s %s", names[i], why)
	}
	return nil
}

// checkSeed refuses a seed for a pattern whose run leaves nothing to chance.
func checkSeed(file *format.File, o source.Options) error {
	if o.Seed != nil && (file.Space != nil || compiled.OnPlane(file.Rule).Model == nil) {
		return usagef("--seed is for a model, such as --rule fire, and this rule leaves nothing to chance; leave it out")
	}
	return nil
}
