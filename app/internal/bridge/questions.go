package bridge

import (
	"context"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/eden"
	"github.com/petri-life/petri/internal/outcome"
)

// identify and eden may take long. The page asks them of a second worker, which it ends to
// cancel them. Objects go by their library names, or failing that their apgcodes.

type identity struct {
	Kind         kind      `json:"kind"`
	Since        number    `json:"since"`
	Period       int64     `json:"period"`
	Name         string    `json:"name"`
	Objects      []tally   `json:"objects"`         // in the end
	Every        int64     `json:"every,omitempty"` // generations in which an engine makes the objects
	Quadratic    bool      `json:"quadratic,omitempty"`
	Linear       bool      `json:"linear,omitempty"`
	Labels       []label   `json:"labels"`                 // now
	Moves        []int64   `json:"moves,omitempty"`        // in a period, in three dimensions
	WithoutEdges *identity `json:"withoutEdges,omitempty"` // see workspace.Identity
}

type tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

type label struct {
	Name string `json:"name"`
	Area area   `json:"area"`
}

func (c *call) identify(nothing) (identity, error) {
	id, err := c.work.Identify(context.Background())
	if err != nil {
		return identity{}, err
	}
	answer := c.identityOf(id)
	sightings, err := c.work.Locate(context.Background())
	for _, seen := range sightings {
		answer.Labels = append(answer.Labels, label{c.work.ObjectName(context.Background(), seen.Apgcode), *areaOf(seen.Bounds)})
	}
	return answer, err
}

func (c *call) identityOf(id workspace.Identity) identity {
	answer := identity{Kind: kind(id.Kind), Since: numberOf(id.Since), Period: id.Period, Name: id.Known.Name, Objects: []tally{}, Labels: []label{}}
	answer.Every, answer.Linear, answer.Quadratic = id.Every, id.Growth == "linear", id.Growth == "quadratic"
	if id.Dz != nil && id.Kind == outcome.Spaceship {
		answer.Moves = []int64{id.Dx, id.Dy, *id.Dz}
	}
	for _, object := range id.Objects {
		answer.Objects = append(answer.Objects, tally{c.work.ObjectName(context.Background(), object.Apgcode), object.Count})
	}
	if id.WithoutEdges != nil {
		answer.WithoutEdges = new(c.identityOf(*id.WithoutEdges))
	}
	return answer
}

type edenRequest struct {
	How  edenQuestion `json:"how"`
	Area *area        `json:"area,omitempty"`
}

// evidence is a predecessor or an orphan, as rows of 0, 1 and ?.
type evidence struct {
	Verdict eden.Verdict `json:"verdict"`
	Rows    []string     `json:"rows"`
	Area    *area        `json:"area"`
}

func (c *call) eden(r edenRequest) (evidence, error) {
	ask := c.work.Eden
	if r.How == "orphan" {
		ask = c.work.Orphan
	}
	found, err := ask(context.Background(), r.Area.rect())
	return evidence{found.Verdict, found.Cells.Rows(), areaOf(found.Area)}, err
}
