package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

func (a *app) runSpace(ctx context.Context, file *format.SpaceFile, f *runFlags, memoryLimit int64) error {
	if f.cell != nil {
		return usagef("--cell explains a cell in two dimensions, and the pattern has three; leave it out")
	}
	meter := a.newMeter()
	running, err := f.engine.spaceOptions(file, memoryLimit, meter)
	if err := cmp.Or(err, f.output.checkSpace()); err != nil {
		return err
	}
	stable, err := f.stepSpace(ctx, file, running, meter)
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	saving := a.lastChance
	if f.output.toStdout() && err == nil {
		saving = ctx
	}
	switch err := a.saveSpace(saving, &f.output, file); {
	case err != nil && ctx.Err() != nil:
		return interruptedf("interrupted at generation %v, which was not saved: %s", file.Generation, describe(err))
	case err != nil:
		return err
	case ctx.Err() != nil:
		return interruptedAt(&f.output, file.Generation)
	}
	if err := a.printSpaceRun(file, stable, f); err != nil {
		return err
	}
	if stable != nil && stable.Kind == universe.Unsettled {
		return undecidedf("not stable by generation %v; raise -g to look further", file.Generation)
	}
	return nil
}

// stepSpace takes a file as far as the flags ask, or as it gets.
func (f *runFlags) stepSpace(ctx context.Context, file *format.SpaceFile, o space.Options, m *meter) (stable *stableReport, err error) {
	steps := cmp.Or(f.generations, new(big.Int))
	if !f.untilStable {
		m.from, m.span = file.Generation, steps
	}
	defer m.show("stepping")()
	if f.untilStable {
		if stable, steps, err = stepsToStable(ctx, file, cmp.Or(f.generations, big.NewInt(defaultStableLimit)), o); err != nil {
			return nil, err
		}
	}
	u, err := space.New(file.Cells, o)
	if err != nil {
		return nil, err
	}
	err = u.Advance(ctx, steps)
	file.Cells, file.Generation = u.Cells(), u.Generation()
	return stable, err
}

// stepsToStable returns the steps to extinction or the first repeat, or else the limit.
func stepsToStable(ctx context.Context, file *format.SpaceFile, limit *big.Int, o space.Options) (*stableReport, *big.Int, error) {
	r, err := space.Settle(ctx, file.Cells, int64(min(asLimit(limit), math.MaxInt64/4)), o)
	if err != nil {
		return nil, nil, err
	}
	steps := new(big.Int).Sub(r.Since, file.Generation)
	if steps.Add(steps, big.NewInt(r.Period)); r.Kind == repeat.Unknown || steps.Cmp(limit) > 0 {
		return &stableReport{Kind: universe.Unsettled}, limit, nil
	}
	kinds := map[repeat.Kind]universe.StabilityKind{repeat.Extinct: universe.Extinct, repeat.StillLife: universe.Still, repeat.Oscillator: universe.Periodic}
	return &stableReport{kinds[r.Kind], r.Since, orNull(uint64(r.Period))}, steps, nil
}

func (a *app) printSpaceRun(file *format.SpaceFile, stable *stableReport, f *runFlags) error {
	if f.output.toStdout() {
		if stable != nil {
			a.tell(stable.String())
		}
		return nil
	}
	about, engine := summariseSpace(file), universe.Dense
	if f.engine.engine == universe.Naive {
		engine = universe.Naive
	}
	if f.output.json {
		return a.printJSON(struct {
			spaceSummary
			Engine universe.Engine `json:"engine"`
			Stable *stableReport   `json:"stable,omitempty"`
		}{about, engine, stable})
	}
	size, _ := screenOf(a.stdout)
	var text strings.Builder
	text.WriteString(drawSlices(file.Cells, size))
	if about.Name != "" {
		fmt.Fprintln(&text, shorten(about.Name, size.columns))
	}
	fmt.Fprintf(&text, "%s\nGeneration %v, population %v", spaceSetting(file), about.Generation, about.Population)
	if about.Bounds != nil {
		fmt.Fprintf(&text, ", bounds %v", about.Bounds)
	}
	fmt.Fprint(&text, "\n", runReport{Stable: stable}.answers())
	if f.output.path != "" {
		fmt.Fprintln(&text, "Saved to", printable(f.output.path))
	}
	return a.print(text.String())
}
