package bridge

import (
	"math/big"
	"time"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
)

// The facts by which a lesson judges a drawing. The pupil may have anything on the board, so
// the time for them is short.
const judgingTime = 3 * time.Second

// A fate is what the drawing does.
type fate struct {
	Kind   kind   `json:"kind"`
	After  number `json:"after"` // so many generations
	Period int64  `json:"period"`
	Cells  number `json:"cells"` // as drawn
}

func (c *call) fate(nothing) (fate, error) {
	const generations = 2000
	id, err := c.work.IdentifyDrawing(workspace.TimeSlice(judgingTime), generations)
	if err != nil {
		return fate{}, err
	}
	drawing := workspace.Summarise(c.work.Drawing())
	return fate{kind(id.Kind), numberOf(new(big.Int).Sub(id.Since, drawing.Generation)), id.Period, numberOf(drawing.Population)}, nil
}

type compareRequest struct {
	Source
	Board       string `json:"board"`
	Generations number `json:"generations"`
}

// differences count the cells in which the drawing is not a pattern's generation, and place the first few.
type differences struct {
	Count number `json:"count"`
	Areas []area `json:"areas"`
}

func (c *call) compare(r compareRequest) (differences, error) {
	const mostAreas = 200
	o, err := c.optionsOf(overrides{Board: r.Board})
	if err != nil {
		return differences{}, err
	}
	other, err := source.Open(c.sourceOf(r.Source), o)
	if err != nil {
		return differences{}, err
	}
	cells, err := c.work.Differences(workspace.TimeSlice(judgingTime), other, r.Generations.big())
	if err != nil {
		return differences{}, err
	}
	found, bounds := differences{numberOf(cells.Population()), []area{}}, cells.Bounds()
	for run := range pattern.Runs(cells, bounds) {
		place := pattern.NewRect(run.X, run.Y, run.Length, 1).Translate(bounds.X, bounds.Y)
		if found.Areas = append(found.Areas, *areaOf(place)); len(found.Areas) == mostAreas {
			break
		}
	}
	return found, nil
}

func (c *call) lend(nothing) error {
	c.work.Lend()
	return nil
}
