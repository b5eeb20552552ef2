package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/internal/atomicfile"
)

// solverFlags are those of the commands that put a question to the SAT solver.
type solverFlags struct {
	dimacs, proof string
	timeout       time.Duration
}

// add takes the verdict that has a proof, and the default of --timeout.
func (f *solverFlags) add(flags *pflag.FlagSet, proved, timeout string) {
	flags.Var(newValue(&f.dimacs, "FILE", "", parseFileName), "dimacs", "write the problem for any SAT solver")
	flags.Var(newValue(&f.proof, "FILE", "", parseFileName), "proof", "write a DRAT proof of "+proved+", against the --dimacs file")
	flags.Var(newValue(&f.timeout, "TIME", timeout, parseTimeout), "timeout", "give up after this long: 30, 500ms, 5m; 0 is never")
}

// check refuses outputs that are sure to fail, before any long work is done.
func (f *solverFlags) check(output *patternOutputFlags) error {
	paths := []string{output.path, f.dimacs, f.proof}
	for i, path := range paths {
		if path != "" && slices.ContainsFunc(paths[:i], func(earlier string) bool { return earlier != "" && samePlace(earlier, path) }) {
			return usagef("%s is named for two outputs; give each its own file", path)
		}
		if err := (&outputFlags{path: path}).check(); err != nil {
			return err
		}
	}
	return output.check()
}

// contexts returns the one to search under, which ends at the timeout or Ctrl-C, and the one to wait under.
// After Ctrl-C a search has a moment to hand over its best so far. It is then abandoned, because posing
// a very large problem does not look at the context.
func (f *solverFlags) contexts(ctx, lastChance context.Context) (searching, waiting context.Context, release func()) {
	searching, cancel := ctx, func() {}
	if f.timeout > 0 {
		searching, cancel = context.WithTimeout(ctx, f.timeout)
	}
	waiting, giveUp := context.WithCancel(lastChance)
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, giveUp) })
	return searching, waiting, func() { forget(); giveUp(); cancel() }
}

// withProof gives a search the file of --proof, or nil, and keeps the file only if it proves something.
func (f *solverFlags) withProof(search func(proof io.Writer) (proved bool, err error)) (err error) {
	if f.proof == "" {
		_, err = search(nil)
		return err
	}
	discard := errors.New("no proof")
	writing := atomicfile.Write(f.proof, func(w io.Writer) error {
		var proved bool
		if proved, err = search(w); !proved {
			return discard
		}
		return nil
	})
	if writing != nil && !errors.Is(writing, discard) {
		return writing
	}
	return err
}

// explainCut says why a search that had found something went no further.
func (f *solverFlags) explainCut(cause error) string {
	if errors.Is(cause, context.DeadlineExceeded) {
		return fmt.Sprintf("time ran out after %v; raise --timeout", f.timeout)
	}
	return describe(cause)
}

func parseFileName(text string) (string, error) {
	if text == "" || text == standardStream {
		return "", errors.New("give the name of a file")
	}
	return text, nil
}

// parseTimeout reads a duration, or a plain number of seconds.
func parseTimeout(text string) (time.Duration, error) {
	limit, err := time.ParseDuration(text)
	if seconds, notPlain := strconv.ParseFloat(text, 64); notPlain == nil && seconds >= 0 {
		const longest = 1e9 // seconds; more would overflow
		limit, err = time.Duration(math.Ceil(min(seconds, longest)*float64(time.Second))), nil
	}
	if err != nil || limit < 0 {
		return 0, fmt.Errorf("%.60q is not a time such as 30, 500ms or 5m", text)
	}
	return limit, nil
}
