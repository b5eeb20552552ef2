package source

import (
	"slices"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/library"
)

// splitName parts a name that says its collection, as hensel/spiral does. One that can only
// be a path says none.
func splitName(name string) (collection, plain string, ok bool) {
	collection, plain, _ = strings.Cut(name, "/")
	_, noFormat := format.ForPath(plain)
	if noFormat == nil || names.Key(collection) == "" || names.Key(plain) == "" || strings.ContainsAny(collection+plain, `/\:`) {
		return "", name, false
	}
	return collection, plain, true
}

func sameName(a, b string) bool { return names.Key(a) != "" && names.Key(a) == names.Key(b) }

// within returns the entries of a collection.
func within(entries []library.Entry, collection string) []library.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e library.Entry) bool { return !sameName(e.Collection, collection) })
}

// Qualify puts its collection before the name of each entry of some whose plain name would
// give another pattern, among all in the order in which Find takes them.
func Qualify(some, all []library.Entry) {
	owners := map[string]string{} // the path of the pattern that each key gives
	for _, e := range slices.Backward(all) {
		owners[names.Key(e.Name)] = e.Path
		if inPolish, _ := e.InPolish(); e.Path == "" {
			for _, name := range append([]string{e.Title, inPolish}, e.Aliases...) {
				owners[names.Key(name)] = e.Path
			}
		}
	}
	for i, e := range some {
		if e.Collection != "" && owners[names.Key(e.Name)] != e.Path {
			some[i].Name = e.Collection + "/" + e.Name
		}
	}
}
