package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/space"
)

func (a *app) identifySpace(ctx context.Context, file *format.SpaceFile, f *identifyFlags, memoryLimit int64) error {
	meter := a.newMeter()
	running, err := f.engine.spaceOptions(file, memoryLimit, meter)
	if err != nil {
		return err
	}
	stop := meter.show("identifying")
	r, err := space.Identify(ctx, file.Cells, cmp.Or(f.period, f.limit), running)
	if stop(); err != nil {
		return err
	}
	var holds *bool // the answer to --period
	if f.period != 0 {
		holds = new(r.Period != 0 && f.period%r.Period == 0 && r.Since.Cmp(file.Generation) == 0)
	}
	switch {
	case f.json:
		err = a.printJSON(newSpaceIdentifyReport(r, file.Rule, holds))
	case holds == nil:
		err = a.print(describeSpaceResult(r))
	case *holds:
		err = a.print(fmt.Sprintf("Yes, it repeats after %d generations.\n%s", f.period, describeSpaceResult(r)))
	}
	switch {
	case err != nil:
		return err
	case holds != nil && !*holds:
		return fmt.Errorf("no, it does not repeat after %d generations; identify it without --period", f.period)
	case r.Kind == repeat.Unknown:
		return undecidedf("undecided by generation %v; raise --limit to look further", r.Since)
	}
	return nil
}

type spaceIdentifyReport struct {
	identifyReport
	Dz    int   `json:"dz"`
	Holds *bool `json:"holds,omitempty"`
}

func newSpaceIdentifyReport(r space.Result, under space.Rule, holds *bool) spaceIdentifyReport {
	if r.Kind == repeat.Unknown {
		r.Since = nil
	}
	return spaceIdentifyReport{identifyReport{
		Background: "dead", Kind: analysis.Kind(r.Kind), Since: r.Since, Period: orNull(r.Period), Dx: int64(r.Moves.X), Dy: int64(r.Moves.Y),
		Population: big.NewInt(r.Population), Objects: map[string]int{}, Rule: under.String(),
	}, r.Moves.Z, holds}
}

func describeSpaceResult(r space.Result) string {
	sentence := spaceFate(r)
	if r.Kind != repeat.Extinct {
		sentence += ", with " + count(big.NewInt(r.Population), "cell")
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:] + ".\n"
}

func spaceFate(r space.Result) string {
	if r.Kind != repeat.Spaceship {
		return fate(analysis.Kind(r.Kind), r.Since, r.Period, 0, 0)
	}
	phrase := fmt.Sprintf("a spaceship of period %d that moves by (%d, %d, %d)", r.Period, r.Moves.X, r.Moves.Y, r.Moves.Z)
	if r.Since.Sign() != 0 {
		phrase += fmt.Sprintf(" from generation %v", r.Since)
	}
	return phrase
}
