package cli

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
)

// passesFlags are --passes and --tick. The place is empty until it is given.
type passesFlags struct {
	place pattern.Rect
	tick  *big.Int
}

func (f *passesFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.place, "X,Y,W,H", "", parseRegion), "passes", "list the generations in which something enters this empty place")
	flags.Var(newValue(&f.tick, "N", "", parseTick), "tick", "list those as whole ticks of N generations")
}

func parseTick(text string) (*big.Int, error) {
	n, err := numbers.Generations(text)
	if err == nil && n.Sign() == 0 {
		err = errors.New("a tick is at least one generation")
	}
	return n, err
}

func (f *passesFlags) check(run *runFlags, file *format.File) error {
	switch {
	case f.place.Empty() && f.tick != nil:
		return usagef("--tick needs --passes X,Y,W,H")
	case f.place.Empty():
		return nil
	case run.untilStable || run.generations == nil:
		return usagef("--passes needs -g N, and no --until-stable")
	}
	return construct.CheckRegion(file, f.place)
}

// A passesReport is the answer to --passes. Its lists are nil unless they were asked for.
type passesReport struct {
	Passes []*big.Int `json:"passes,omitzero"`
	Ticks  []*big.Int `json:"ticks,omitzero"`
}

func (f *passesFlags) report(generations []*big.Int) (r passesReport) {
	r.Passes = append([]*big.Int{}, generations...)
	if f.tick != nil {
		r.Ticks = make([]*big.Int, len(generations))
		for i, generation := range generations {
			r.Ticks[i] = new(big.Int).Div(generation, f.tick)
		}
	}
	return r
}

func (r passesReport) line() string {
	switch {
	case r.Passes == nil:
		return ""
	case len(r.Passes) == 0:
		return "Nothing passed.\n"
	case r.Ticks != nil:
		return "Passes in ticks: " + strings.Trim(fmt.Sprint(r.Ticks), "[]") + "\n"
	}
	return "Passes in generations: " + strings.Trim(fmt.Sprint(r.Passes), "[]") + "\n"
}
