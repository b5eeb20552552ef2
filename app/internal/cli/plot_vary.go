package cli

import (
	"context"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/render/chart"
	"github.com/petri-life/petri/rule"
)

// parseVary reads vaccinated=0:0.6:0.1. It adds decimals exactly, so that 0.3 is 0.3 and 0.6 is reached.
func parseVary(text string) (s chart.Sweep, err error) {
	name, list, _ := strings.Cut(text, "=")
	var numbers []*big.Rat
	for field := range strings.SplitSeq(list, ":") {
		// By way of a float, which keeps a slip such as 1e999999999 small.
		number, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		exact, ok := new(big.Rat).SetString(fmt.Sprint(number))
		if numbers = append(numbers, exact); err != nil || !ok {
			numbers = nil
			break
		}
	}
	if s.Parameter = strings.TrimSpace(name); s.Parameter == "" || len(numbers) != 3 {
		return s, fmt.Errorf("%.60q is not NAME=FROM:TO:STEP, such as vaccinated=0:0.6:0.1", text)
	}
	from, to, step := numbers[0], numbers[1], numbers[2]
	if step.Sign() <= 0 || from.Cmp(to) > 0 {
		return s, fmt.Errorf("%.60q must go upwards, by a step above 0", text)
	}
	if steps := new(big.Rat).Sub(to, from); steps.Quo(steps, step).Cmp(big.NewRat(limit.Runs, 1)) >= 0 {
		return s, fmt.Errorf("%.60q has over %d values; take a longer step", text, limit.Runs)
	}
	for at := from; at.Cmp(to) <= 0; at.Add(at, step) {
		value, _ := at.Float64()
		s.Values = append(s.Values, value)
	}
	return s, nil
}

// sweep is plot --vary.
func (a *app) sweep(ctx context.Context, name string, file *format.File, o source.Options, f *plotFlags) error {
	s, meter := f.vary, a.newMeter()
	s.Seeds, s.Generations, meter.span = f.seeds, f.length(), big.NewInt(1)
	s.Region = f.region.Rect
	running := f.engine.options(file, o.Memory, meter)
	if name != "" {
		s.Cells = file.Cells
	} else if running.Board = (rule.Board{}); o.Flat().Board != nil {
		running.Board = *o.Flat().Board
	}
	if file.Space != nil {
		return usagef("--vary is for a model, such as --rule epidemic, and the pattern has three dimensions")
	}
	if err := s.Check(file.Rule); err != nil {
		return usagef("--vary: %w", err)
	}
	stop := meter.show("sweeping")
	results, err := interruptible(ctx, func() (*chart.Results, error) {
		return s.Run(ctx, running, func(done, all int) { meter.tally(done, all, "runs") })
	})
	if stop(); err != nil {
		return err
	}
	return a.savePlot(ctx, f, results, results.Len(), "run", func(w io.Writer) error {
		return f.write(w, results.WriteCSV, func() (*chart.Chart, error) { return chart.Spread(results, f.logarithmic, f.chart) })
	})
}
