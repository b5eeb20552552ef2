package bridge

import (
	"context"
	"encoding/json"

	"github.com/petri-life/petri/library"
)

// UseNames lets answers name things after the server's collections. fetch returns their index as JSON, and
// is called only for something that has no built-in name. mayIndex is as in workspace.Names.
func (b *Bridge) UseNames(fetch func(mayIndex bool) []byte) {
	fetched := map[bool]library.Index{}
	b.work.UseNames(func(_ context.Context, mayIndex bool) library.Index {
		if _, ok := fetched[mayIndex]; !ok {
			var index library.Index
			_ = json.Unmarshal(fetch(mayIndex), &index) // without it the built-in names are still there
			fetched[mayIndex] = index
		}
		return fetched[mayIndex]
	})
}
