package cli

import (
	"math/big"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

// A flag means the same in every command, so each is defined once: here, or for
// -o and --to in output.go and for --cell in cell.go.

func addGenerationsFlag(flags *pflag.FlagSet, target **big.Int, usage string) {
	flags.VarP(newValue(target, "N", "", parseGenerations), "generations", "g", usage)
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
	rule   ruleOnBoard
	board  boardFlag
	memory memoryFlag
	seed   *uint64 // for the commands that add it
}

type ruleOnBoard struct {
	rule  rule.Rule
	board rule.Board
	path  string      // of its table, if it has one
	space *space.Rule // in place of both, for three dimensions
}

func parseRule(text string) (ruleOnBoard, error) {
	if space.IsRule(text) {
		r, err := space.ParseRule(text)
		return ruleOnBoard{space: &r}, err
	}
	r, board, err := format.ParseRule(text)
	return ruleOnBoard{rule: r, board: board, path: tablePath(text)}, err
}

func (f *patternFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.rule, "RULE", "", parseRule), "rule", "a rule such as B36/S23, HighLife, B3/S23:T20,12, /2/3, W30, 3D4,5/5 or fire,growth=0.02, or a .rule file")
	flags.Var(newValue(&f.board, "BOARD", "", parseBoard), "board", "plane; torus, walls, klein, cross or sphere, with :WxH (WxHxD in three dimensions) or as large as the pattern's frame; tube:Wx0, strip:Wx0 or ring:W")
	f.memory.add(flags)
}

// options returns the flags as overrides of what a file says.
func (f *patternFlags) options() (format.Options, error) {
	board := f.board.flat
	if suffix := f.rule.board; suffix.Topology != rule.Plane {
		if board != nil && *board != suffix && *board != (rule.Board{Topology: suffix.Topology}) {
			return format.Options{}, usagef("--rule asks for the board %v but --board for %v; give only one", suffix, *board)
		}
		board = &suffix
	}
	return format.Options{Rule: f.rule.rule, Board: board, Memory: f.memory.apply(), Seed: f.seed}, nil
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
	flags.Var(newValue(&f.engine, "ENGINE", string(universe.Auto), universe.ParseEngine), "engine", "how to step: "+strings.Join(engines, ", "))
	flags.Var(newValue(&f.threads, "N", "", wholeNumber(1, 4096)), "threads", "the most cores to use (default all)")
}

// newUniverse brings a file to life, reporting to a meter as it steps.
func (f *engineFlags) newUniverse(file *format.File, memoryLimit int64, m *meter) (*universe.Universe, error) {
	return universe.New(file.Cells, f.options(file, memoryLimit, m))
}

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
