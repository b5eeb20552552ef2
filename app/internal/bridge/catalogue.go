package bridge

import (
	"cmp"
	"context"
	"slices"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render/music"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type listing struct {
	library.Entry
	Preview preview `json:"preview"`
	Grid    string  `json:"grid"`
	States  []state `json:"states,omitempty"` // unless they are Life's two
	Board   string  `json:"board"`            // if it needs that very one
	Room    int64   `json:"room"`             // the side of the smallest square board that it works on
}

type preset struct {
	Name     string `json:"name"`
	Polish   string `json:"polish"`
	Notation string `json:"notation"`
	Family   string `json:"family"`
}

// catalogue returns the built-in patterns, the named rules and the musical scales.
func (b *Bridge) catalogue(request) (any, error) {
	var all struct {
		Patterns []listing `json:"patterns"`
		Rules    []preset  `json:"rules"`
		Scales   []string  `json:"scales"`
	}
	all.Scales = music.Scales()
	for _, e := range library.BuiltIn() {
		file, err := e.Read(format.Options{})
		if err != nil {
			return nil, err
		}
		traits := compiled.OnPlane(file.Rule)
		listed := listing{Entry: e, Preview: previewOf(file.Cells, traits.Grid), Grid: traits.Grid.String(), Room: room(e, file)}
		if file.Rule.States() > 2 {
			listed.States = statesOf(file.Rule)
		}
		if file.Board.Topology != rule.Plane || traits.Rows != spec.NoRows {
			listed.Board = file.Board.String()
		}
		if traits.Grid == grid.Triangular {
			listed.Room += listed.Room & 1
		}
		all.Patterns = append(all.Patterns, listed)
	}
	for _, p := range rule.Presets() {
		all.Rules = append(all.Rules, preset{p.Name, cmp.Or(polish.Of(p.Name), p.Name), p.Notation, p.Family})
	}
	patterns, rules, err := spaceCatalogue()
	all.Patterns, all.Rules = append(all.Patterns, patterns...), append(all.Rules, rules...)
	return all, err
}

// room keeps all phases of what repeats from meeting themselves across a joined edge,
// and gives anything else a margin of six cells to act in.
func room(e library.Entry, file *format.File) int64 {
	reach, margin := file.Frame, int64(6)
	if e.Since == 0 && slices.Contains([]analysis.Kind{analysis.StillLife, analysis.Oscillator, analysis.Spaceship}, e.Kind) {
		u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Board: file.Board, Threads: 1})
		for step := int64(1); err == nil && step < e.Period; step++ {
			err = u.Step(context.Background(), 1)
			reach = reach.Union(u.Bounds())
		}
		margin = 1
	}
	_, _, width, height, _ := reach.Grow(margin).Int64()
	return max(width, height)
}
