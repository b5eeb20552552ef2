package bridge

import (
	"context"
	"errors"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/eden"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// identify and eden may take long. The page asks them of a second worker, which it
// ends to cancel them.

// A label names an object by its library name, or failing that its apgcode.
type label struct {
	Name  string `json:"name"`
	Count int    `json:"count,omitempty"`
	Area  *area  `json:"area,omitempty"`
}

type identity struct {
	Kind    analysis.Kind `json:"kind"`
	Since   number        `json:"since"`
	Period  int64         `json:"period"`
	Name    string        `json:"name"`
	Objects []label       `json:"objects"`         // in the end
	Labels  []label       `json:"labels"`          // now
	Moves   []int         `json:"moves,omitempty"` // in a period, in three dimensions
}

func (b *Bridge) identify(request) (any, error) {
	d := b.dish
	o := analysis.Options{Options: universe.Options{Rule: d.Rule(), Board: d.Board(), Generation: d.Generation()}}
	result, err := analysis.Identify(context.Background(), d.Universe, o)
	if err != nil {
		return nil, err
	}
	const mostLabelledBits = 16 // of the population; more labels could not be read
	var sightings []analysis.Sighting
	if d.Universe.Population().BitLen() <= mostLabelledBits {
		if sightings, err = analysis.Locate(context.Background(), d.Universe, d.Rule(), d.Board()); errors.Is(err, analysis.ErrCannotLocate) {
			err = nil // the verdict stands without labels
		}
	}
	name := func(code string) string {
		if e, ok := library.ByApgcode(code, d.Rule()); ok {
			return e.Name
		}
		return code
	}
	known, _ := library.Recognise(d.Universe, d.Rule(), result)
	answer := identity{result.Kind, number{result.Since}, result.Period, known.Name, []label{}, []label{}, nil}
	for _, object := range result.Objects {
		answer.Objects = append(answer.Objects, label{Name: name(object.Apgcode), Count: object.Count})
	}
	for _, seen := range sightings {
		answer.Labels = append(answer.Labels, label{Name: name(seen.Apgcode), Area: areaOf(seen.Bounds)})
	}
	return answer, err
}

// evidence is a predecessor or an orphan, as rows of 0, 1 and ?.
type evidence struct {
	Verdict eden.Verdict `json:"verdict"`
	Rows    []string     `json:"rows"`
	Area    *area        `json:"area"`
}

// eden decides a selection or else the whole pattern, or if How is "orphan" finds the cells
// to blame in one that is Created.
func (b *Bridge) eden(r request) (any, error) {
	file := b.dish.File()
	if file.Frame.Empty() && file.Cells.Bounds().Empty() {
		file.Frame = pattern.NewRect(0, 0, 1, 1)
	}
	q, err := eden.Ask(file, r.Area.rect(), eden.Options{})
	if err != nil {
		return nil, err
	}
	if r.How == "orphan" {
		orphan, err := eden.Orphan(context.Background(), q.Grid, q.Options)
		return evidence{eden.Created, orphan.Rows(), areaOf(q.Area)}, err
	}
	result, err := eden.Decide(context.Background(), q.Grid, q.Options)
	return evidence{result.Verdict, result.Predecessor.Rows(), areaOf(q.Area.Grow(int64(result.Margin)))}, err
}
