package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/render/handout"
	"github.com/petri-life/petri/universe"
)

// handoutFlags are for generations side by side.
type handoutFlags struct {
	steps          []stepRange
	labels, polish bool
}

type stepRange struct{ first, last *big.Int }

func (f *handoutFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.steps, "LIST", "", parseSteps), "steps", "make a handout of the generations after these steps, side by side: 0..4, or 0,10,100")
	flags.BoolVar(&f.labels, "labels", false, "make a handout with numbered rows and columns")
	flags.BoolVar(&f.polish, "polish", false, "write a handout's words in Polish")
}

// parseSteps reads numbers and ranges with commas between them, such as 0..2,100.
func parseSteps(text string) (ranges []stepRange, err error) {
	for field := range strings.SplitSeq(text, ",") {
		first, last, isRange := strings.Cut(field, "..")
		if !isRange {
			last = first
		}
		var r stepRange
		var errFirst, errLast error
		r.first, errFirst = numbers.Generations(strings.TrimSpace(first))
		r.last, errLast = numbers.Generations(strings.TrimSpace(last))
		if errFirst != nil || errLast != nil {
			return nil, fmt.Errorf("%.60q is not steps such as 0..4 or 0,10,100", text)
		}
		if r.first.Cmp(r.last) > 0 || ranges != nil && r.first.Cmp(ranges[len(ranges)-1].last) <= 0 {
			return nil, fmt.Errorf("%.60q does not rise, and Life only runs forwards", text)
		}
		ranges = append(ranges, r)
	}
	return ranges, nil
}

func (r stepRange) isLong() bool { return r.first.Cmp(r.last) < 0 }

func (f *renderFlags) isHandout() bool {
	return f.handout.steps != nil || f.handout.labels || f.output.to == "pdf"
}

// steps returns those that a handout shows.
func (f *renderFlags) steps() (steps []*big.Int, err error) {
	if f.handout.steps == nil {
		return []*big.Int{cmp.Or(f.motion.Generations, new(big.Int))}, nil
	}
	every := cmp.Or(f.motion.Every, big.NewInt(1))
	for _, r := range f.handout.steps {
		for step := r.first; step.Cmp(r.last) <= 0; step = new(big.Int).Add(step, every) {
			if steps = append(steps, step); len(steps) > limit.Panels {
				return nil, usagef("--steps: a handout shows at most %d generations; take fewer, or space them with --every", limit.Panels)
			}
		}
	}
	return steps, nil
}

func (f *renderFlags) drawHandout(ctx context.Context, file *format.File, running universe.Options, report *renderReport) (func(io.Writer) error, error) {
	steps, err := f.steps()
	if err != nil {
		return nil, err
	}
	u, err := universe.New(file.Cells, running)
	if err != nil {
		return nil, err
	}
	o := handout.Options{Options: f.picture, Labels: f.handout.labels, Polish: f.handout.polish}
	if o.Polish {
		o.Title = polishTitle(o.Title)
	}
	strip, err := handout.Steps(ctx, u, steps, o)
	if err != nil {
		return nil, err
	}
	if report.Frames = len(steps); f.output.to == "pdf" {
		report.Pages, err = strip.Pages()
		return strip.WritePDF, err
	}
	if report.Width, report.Height, err = strip.Size(); f.output.to == "svg" {
		return strip.WriteSVG, err
	}
	return strip.WritePNG, err
}
