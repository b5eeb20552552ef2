package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/universe"
)

type locateReport struct {
	Generation *big.Int        `json:"generation"`
	Population *big.Int        `json:"population"`
	Rule       string          `json:"rule"`
	Located    []locatedReport `json:"located"`
}

type locatedReport struct {
	Apgcode string   `json:"apgcode"`
	Name    *string  `json:"name"`
	X       *big.Int `json:"x"`
	Y       *big.Int `json:"y"`
	Width   *big.Int `json:"width"`
	Height  *big.Int `json:"height"`
}

func (a *app) locate(ctx context.Context, name string, f *identifyFlags) error {
	options, err := f.pattern.flatOptions("identify --locate")
	if err != nil {
		return err
	}
	file, err := a.loadPattern(ctx, name, options)
	if err != nil {
		return err
	}
	meter := a.newMeter()
	meter.from, meter.span = file.Generation, f.generations
	running, stop := f.engine.options(file, options.Memory, meter), meter.show("locating")
	report, err := interruptible(ctx, func() (locateReport, error) {
		u, err := universe.New(file.Cells, running)
		if err == nil {
			err = u.Advance(ctx, cmp.Or(f.generations, new(big.Int)))
		}
		if err != nil {
			return locateReport{}, err
		}
		meter.say("locating")
		seen, err := analysis.LocateWithin(ctx, u, running)
		report, names := locateReport{u.Generation(), u.Population(), workspace.Notation(file), []locatedReport{}}, map[string]*string{}
		for _, s := range seen {
			if _, known := names[s.Apgcode]; !known {
				names[s.Apgcode] = orNull(a.objectName(s.Apgcode, file.Rule))
			}
			report.Located = append(report.Located, locatedReport{s.Apgcode, names[s.Apgcode], s.Bounds.X, s.Bounds.Y, s.Bounds.Width, s.Bounds.Height})
		}
		return report, err
	})
	switch stop(); {
	case err != nil:
		return err
	case f.json:
		return a.printJSON(report)
	case f.to != "":
		rows := [][]string{{"apgcode", "name", "x", "y", "width", "height"}}
		for _, o := range report.Located {
			rows = append(rows, []string{o.Apgcode, field(o.Name), o.X.String(), o.Y.String(), o.Width.String(), o.Height.String()})
		}
		return a.printRows(rows...)
	}
	var text strings.Builder
	const line = "%8v %8v  %-20s %s\n"
	for i, o := range report.Located {
		if i == 0 {
			fmt.Fprintf(&text, line, "Left", "Top", "Name", "Apgcode")
		}
		fmt.Fprintf(&text, line, o.X, o.Y, cmp.Or(field(o.Name), "-"), o.Apgcode)
	}
	fmt.Fprintf(&text, "Generation %v has %s standing clear, among %s.\n", report.Generation,
		workspace.Count(big.NewInt(int64(len(report.Located))), "object"), workspace.Count(report.Population, "cell"))
	return a.print(text.String())
}
