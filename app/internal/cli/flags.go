package cli

import (
	"math/big"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A flag means the same in every command, so each is defined once: here, or for
// -o and --to in output.go and for --cell in cell.go.

func addGenerationsFlag(flags *pflag.FlagSet, target **big.Int, usage string) {
	flags.VarP(newValue(target, "N", "", numbers.Generations), "generations", "g", usage)
}

func addSeedFlag(flags *pflag.FlagSet, target **uint64) {
	flags.Var(newValue(target, "N", "", optional(parseSeed)), "seed", "fix every random choice")
}

func seedOr(given *uint64, fresh uint64) uint64 {
	if given != nil {
		return *given
	}
	return fresh
}

func addJSONFlag(flags *pflag.FlagSet, target *bool) {
	flags.BoolVar(target, "json", false, "print the result as one JSON object")
}

func addRuleFlag(flags *pflag.FlagSet, target *source.Rule) {
	flags.Var(newValue(target, "RULE", "", source.ParseRule), "rule", "a rule such as B36/S23, HighLife, B3/S23:T20,12, /2/3, W30, 3D4,5/5 or fire,growth=0.02, or a .rule file")
}

func addThreadsFlag(flags *pflag.FlagSet, target *int) {
	flags.Var(newValue(target, "N", "", wholeNumber(1, 4096)), "threads", "the most cores to use (default all)")
}

// memoryFlag is --memory.
type memoryFlag struct{ bytes int64 }

func (f *memoryFlag) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.bytes, "SIZE", "", parseMemory), "memory", "the most memory to use, such as 2GiB (default half of what is available)")
}

// apply returns the limit in bytes, and tells the garbage collector, which would
// otherwise let the heap grow to twice what is in use.
func (f *memoryFlag) apply() int64 {
	const runtimeShare = 32 << 20
	limit := memory.Limit(f.bytes)
	debug.SetMemoryLimit(limit + runtimeShare)
	return limit
}

// patternFlags say what a pattern lives under, and how much room it may take.
type patternFlags struct {
	rule   source.Rule
	board  source.Board
	memory memoryFlag
	seed   *uint64 // for the commands that add it
}

func (f *patternFlags) add(flags *pflag.FlagSet) {
	addRuleFlag(flags, &f.rule)
	flags.Var(newValue(&f.board, "BOARD", "", source.ParseBoard), "board", "plane; torus, walls, klein, cross or sphere, with :WxH (WxHxD in three dimensions) or as large as the pattern's frame; tube:Wx0, strip:Wx0 or ring:W")
	f.memory.add(flags)
}

// options returns the flags as overrides of what a file says.
func (f *patternFlags) options() (source.Options, error) {
	board, suffix := f.board.Flat, f.rule.Suffix
	if suffix.Topology != rule.Plane && board != nil && *board != suffix && *board != (rule.Board{Topology: suffix.Topology}) {
		return source.Options{}, usagef("--rule asks for the board %v but --board for %v; give only one", suffix, *board)
	}
	return source.Options{Rule: f.rule, Board: f.board, Memory: f.memory.apply(), Seed: f.seed}, nil
}

// flatOptions is options for a command that knows only two dimensions.
func (f *patternFlags) flatOptions(command string) (source.Options, error) {
	o, err := f.options()
	if what := o.OnlyForSpace(); what != "" {
		return o, usagef("--%s is for three dimensions, and %s works only in two", what, command)
	}
	o.OnlyFlat = true
	return o, err
}

// engineFlags say how to step. They never change a result.
type engineFlags struct {
	engine  universe.Engine
	threads int
}

func (f *engineFlags) add(flags *pflag.FlagSet) {
	var engines []string
	for _, engine := range universe.Engines() {
		engines = append(engines, string(engine))
	}
	flags.Var(newValue(&f.engine, "ENGINE", string(universe.Auto), oneOf("engine", universe.Engines())), "engine", "how to step: "+strings.Join(engines, ", "))
	addThreadsFlag(flags, &f.threads)
}

// options returns those that run a file, reporting to a meter as it steps.
func (f *engineFlags) options(file *format.File, memoryLimit int64, m *meter) universe.Options {
	o := universe.Options{
		Rule: file.Rule, Board: file.Board, Generation: file.Generation,
		Engine: f.engine, Threads: f.threads, Memory: memoryLimit,
	}
	// A report counts the population, which is wasted if nobody sees it.
	if m.terminal != nil {
		o.Progress = m.observe
	}
	return o
}
