package workspace

import (
	"cmp"
	"context"
	"slices"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
)

// Names gives the index of the user's collections, and is called only for what has no built-in name.
// Unless mayIndex is set, it leaves out the collections that have yet to be indexed. nil gives none.
type Names func(ctx context.Context, mayIndex bool) library.Index

// OfObject returns the name of an apgcode, or "".
func (n Names) OfObject(ctx context.Context, apgcode string, r rule.Rule) string {
	known, ok := library.ByApgcode(apgcode, r)
	if !ok && n != nil && apgcode != "" {
		known, _ = n(ctx, true).ByApgcode(apgcode, r)
	}
	return known.Name
}

// OfWhole returns what the collections call a gun, or the whole of what a pattern ends as. A mere
// group of built-in objects is not worth the wait for an index.
func (n Names) OfWhole(ctx context.Context, result analysis.Result, r rule.Rule) library.Entry {
	if n == nil || result.Engine == "" && !result.Repeats() {
		return library.Entry{}
	}
	isNew := func(object analysis.Object) bool {
		_, ok := library.ByApgcode(object.Apgcode, r)
		return !ok
	}
	mayIndex := result.Engine != "" || result.Apgcode != "" && result.Objects == nil || slices.ContainsFunc(result.Objects, isNew)
	known, _ := n(ctx, mayIndex).Recognise(r, result)
	return known
}

// Name looks in the collections for a pattern that has no built-in name.
func (id *Identity) Name(ctx context.Context, n Names) {
	if id.Known.Name == "" && id.cells != nil {
		id.Known = n.OfWhole(ctx, id.Result, id.options.Rule)
	}
}

// UseNames adds names to the built-in ones, in the workspace's answers.
func (w *Workspace) UseNames(n Names) { w.names = n }

// ObjectName returns the name of an object of a flat pattern, or else its apgcode.
func (w *Workspace) ObjectName(ctx context.Context, apgcode string) string {
	return cmp.Or(w.names.OfObject(ctx, apgcode, w.File().Rule), apgcode)
}
