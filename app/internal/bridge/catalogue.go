package bridge

import (
	"cmp"
	"context"
	"slices"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render/music"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type catalogue struct {
	Patterns []listing `json:"patterns"`
	Rules    []preset  `json:"rules"`
	Scales   []string  `json:"scales"` // of music
}

type listing struct {
	Name              string    `json:"name"`
	Title             string    `json:"title"`
	PolishTitle       string    `json:"title_pl"`
	Description       string    `json:"description"`
	PolishDescription string    `json:"description_pl"`
	Aliases           []string  `json:"aliases,omitempty"`
	Family            string    `json:"family"`
	FamilyNames       [3]string `json:"familyNames"` // see names.Family
	Preview           preview   `json:"preview"`
	Grid              gridName  `json:"grid"`
	States            []state   `json:"states,omitempty"` // unless they are Life's two
	Board             string    `json:"board"`            // if it needs that very one
	Room              int64     `json:"room"`             // the side of the smallest square board that it works on
}

type preset struct {
	Name        string `json:"name"`
	Polish      string `json:"polish"`
	Notation    string `json:"notation"`
	Family      string `json:"family"`
	Group       string `json:"group"`
	PolishGroup string `json:"group_pl"`
}

func (c *call) catalogue(nothing) (catalogue, error) {
	all := catalogue{Scales: music.Scales()}
	for _, e := range library.All() {
		file, err := source.Open(source.Entry(e), source.Options{})
		if err != nil {
			return all, err
		}
		all.Patterns = append(all.Patterns, listingOf(e, file))
	}
	for _, p := range workspace.Presets() {
		all.Rules = append(all.Rules, preset{p.Name, cmp.Or(polish.Of(p.Name), p.Name), p.Notation, p.Family, p.Group, polish.Of(p.Group)})
	}
	return all, nil
}

func listingOf(e library.Entry, file *format.File) listing {
	r := compiled.OnPlane(file.Rule)
	l := listing{Name: e.Name, Title: e.Title, Description: e.Description, Aliases: e.Aliases, Family: e.Family, FamilyNames: names.Family(e.Family), Grid: gridName(r.Grid.String())}
	l.PolishTitle, l.PolishDescription = e.InPolish()
	if f := file.Space; f != nil {
		bounds := volume.Bounds(f.Cells)
		l.Board, l.Room = volume.Board{Size: f.Cells.Size(), Walls: f.Walls}.String(), int64(max(bounds.Width, bounds.Height, bounds.Depth))
		l.Preview, l.States = cubesPreview(f.Cells)
		return l
	}
	if l.Preview, l.Room = previewOf(file.Cells, r.Grid), room(e, file); r.Grid == grid.Triangular {
		l.Room += l.Room & 1
	}
	if r.States() > 2 {
		l.States = statesOf(r)
	}
	if file.Board.Topology != rule.Plane || r.Rows != spec.NoRows {
		l.Board = file.Board.String()
	}
	return l
}

// room keeps all phases of what repeats from meeting themselves across a joined edge,
// and gives anything else a margin of six cells to act in.
func room(e library.Entry, file *format.File) int64 {
	reach, margin := file.Frame, int64(6)
	if fate, _ := e.Fate(); fate.Since.Sign() == 0 && slices.Contains([]string{outcome.StillLife, outcome.Oscillator, outcome.Spaceship}, fate.Kind) {
		u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Board: file.Board, Threads: 1})
		for step := int64(1); err == nil && step < fate.Period; step++ {
			err = u.Step(context.Background(), 1)
			reach = reach.Union(u.Bounds())
		}
		margin = 1
	}
	_, _, width, height, _ := reach.Grow(margin).Int64()
	return max(width, height)
}
