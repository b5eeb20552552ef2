package source

import (
	"context"
	"slices"
	"sync"

	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/library"
)

// Indexes joins the indexes of the user's collections, and reads each only once. The zero value is
// ready for use, by several goroutines too.
type Indexes struct {
	// Watch, if set, is called before a collection is indexed. It returns what hears of the progress, and of the end.
	Watch func(Collection) (progress func(done, all int), end func())

	mutex       sync.Mutex
	collections []Collection
	each        []library.Index // nil for a collection that has yet to be indexed
	joined      library.Index
}

// Joined returns one index of all the collections. It makes those that are missing only if mayIndex
// is set, and until ctx ends. A collection that cannot be read gives no names.
func (x *Indexes) Joined(ctx context.Context, mayIndex bool) library.Index {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.joined == nil {
		x.collections, _ = Collections() // the commands that list them say what is wrong
		// Golly's takes seconds to index, which nobody has asked for unless they add it.
		x.collections = slices.DeleteFunc(x.collections, func(c Collection) bool { return c.Origin == FromGolly })
		for _, c := range x.collections {
			kept, _ := c.keptIndex()
			x.each = append(x.each, kept)
		}
		x.join()
	}
	for i, c := range x.collections {
		if x.each[i] == nil && mayIndex && ctx.Err() == nil {
			x.each[i] = x.make(ctx, c)
			x.join()
		}
	}
	return x.joined
}

// make returns nil only if ctx has ended.
func (x *Indexes) make(ctx context.Context, c Collection) library.Index {
	var progress func(done, all int)
	if x.Watch != nil {
		var end func()
		progress, end = x.Watch(c)
		defer end()
	}
	index, err := c.Index(ctx, progress)
	if err != nil && ctx.Err() == nil {
		return library.Index{}
	}
	return index
}

// join lets an earlier collection come first. A name says its collection if a built-in pattern has it,
// or one in an earlier index.
func (x *Indexes) join() {
	x.joined = library.Index{}
	taken := builtInKeys()
	for i, index := range x.each {
		for key, label := range index {
			if taken[names.Key(label.Name)] {
				label.Name = x.collections[i].Name + "/" + label.Name
			}
			if _, ok := x.joined[key]; !ok {
				x.joined[key] = label
			}
		}
		for _, label := range index {
			taken[names.Key(label.Name)] = true
		}
	}
}

func builtInKeys() map[string]bool {
	keys := map[string]bool{}
	for _, e := range library.All() {
		inPolish, _ := e.InPolish()
		for _, name := range append([]string{e.Name, e.Title, inPolish}, e.Aliases...) {
			keys[names.Key(name)] = true
		}
	}
	return keys
}
