package cli

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
)

// useCollectedNames lets a command name things after the collections, which it may index until ctx ends.
func (a *app) useCollectedNames(ctx context.Context) {
	indexes := &source.Indexes{Watch: a.watchIndexing}
	a.names = func(_ context.Context, mayIndex bool) library.Index { return indexes.Joined(ctx, mayIndex) }
}

func (a *app) watchIndexing(c source.Collection) (progress func(done, all int), end func()) {
	meter := a.newMeter()
	meter.span = big.NewInt(meterSteps)
	things := "patterns of " + printable(c.Name) + " indexed"
	return func(done, all int) { meter.tally(done, all, things) }, meter.show("indexing " + c.Name)
}

// index makes the index of a collection that has just been added. After a failure or Ctrl-C the
// collection stays, and is indexed at first need.
func (a *app) index(ctx context.Context, c source.Collection) {
	progress, end := a.watchIndexing(c)
	defer end()
	_, _ = c.Index(ctx, progress)
}

// wholeName is like objectName, for all that a pattern ends as.
func (a *app) wholeName(result analysis.Result, under rule.Rule) string {
	known, ok := library.ByApgcode(result.Apgcode, under)
	if !ok {
		known = a.names.OfWhole(context.Background(), result, under)
	}
	return known.Name
}

// quietNames show no progress, for the viewer, which has the terminal to itself.
func quietNames() workspace.Names { return new(source.Indexes).Joined }
