package bridge

import (
	"cmp"
	"context"
	"fmt"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/search"
)

// Like the other questions, find and figures are put to a second worker.

type findRequest struct {
	Area     area   `json:"area"`
	Period   int    `json:"period"`
	Dx       int    `json:"dx"`
	Dy       int    `json:"dy"`
	Symmetry string `json:"symmetry"`
	Keep     bool   `json:"keep"` // the live cells in the area
	Fewest   bool   `json:"fewest"`
}

// A found pattern has its library name, or failing that its apgcode.
type found struct {
	Name string `json:"name"`
}

// find returns nil if there is no such pattern. Otherwise it gives the rows that overwrite takes.
func (c *call) find(r findRequest) (*found, error) {
	goal := search.First
	if r.Fewest {
		goal = search.Fewest
	}
	q := search.Question{Period: r.Period, Dx: r.Dx, Dy: r.Dy, Symmetry: r.Symmetry}
	result, err := c.work.Find(context.Background(), r.Area.rect(), q, r.Keep, goal)
	if err != nil || result.Verdict != search.Found {
		return nil, err
	}
	for _, row := range result.Patterns[0].Rows {
		fmt.Fprintln(&c.out, row)
	}
	return &found{c.work.ObjectName(context.Background(), result.Patterns[0].Apgcode)}, nil
}

// overwrite fills an area from the lines of 0 and 1 that come with the request.
func (c *call) overwrite(r areaRequest) error {
	var cells pattern.Bitmap
	var x, y int64
	for _, symbol := range c.in {
		if symbol == '1' {
			cells.Set(x, y, 1)
		}
		if x++; symbol == '\n' {
			x, y = 0, y+1
		}
	}
	return c.work.Overwrite(r.Area.rect(), &cells)
}

// figures are analysis.Stats. What does not apply is left out.
type figures struct {
	Identity      identity   `json:"identity"`
	MinPopulation int64      `json:"minPopulation"`
	MaxPopulation int64      `json:"maxPopulation"`
	Heat          float64    `json:"heat"`
	Rotor         *rotor     `json:"rotor,omitempty"`
	Mod           int64      `json:"mod,omitempty"`
	Symmetry      string     `json:"symmetry,omitempty"`
	Totalistic    *ruleRange `json:"totalistic,omitempty"`
	Isotropic     *ruleRange `json:"isotropic,omitempty"`
}

type rotor struct {
	Volatility       float64 `json:"volatility"`
	StrictVolatility float64 `json:"strictVolatility"`
	// The cells that change and those that stay alive, unless there are too many to mark.
	Changing []cell `json:"changing"`
	Steady   []cell `json:"steady"`
}

type ruleRange struct {
	Min string `json:"min"`
	Max string `json:"max"`
}

// figures are those of the pattern without the board's edges, if it repeats so.
func (c *call) figures(nothing) (figures, error) {
	id, err := c.work.Identify(context.Background())
	if id.WithoutEdges != nil && id.WithoutEdges.Repeats() {
		id = *id.WithoutEdges
	}
	if err == nil {
		err = id.Measure(context.Background())
	}
	s := id.Stats
	if s == nil {
		return figures{}, cmp.Or[error](err, message.New("only a still life, an oscillator or a spaceship has figures"))
	}
	answer := figures{c.identityOf(id), s.MinPopulation, s.MaxPopulation, s.Heat, nil, s.Mod, s.Symmetry, rangeOf(s.Totalistic), rangeOf(s.Isotropic)}
	if s.Rotor != nil {
		answer.Rotor = &rotor{s.Volatility, s.StrictVolatility, []cell{}, []cell{}}
		const mostBits = 13 // of the cells to mark
		if max(s.Rotor.Population().BitLen(), s.Stator.Population().BitLen()) <= mostBits {
			answer.Rotor.Changing, answer.Rotor.Steady = listCells(s.Rotor), listCells(s.Stator)
		}
	}
	return answer, nil
}

func rangeOf(r analysis.RuleRange) *ruleRange {
	if r.Min == nil {
		return nil
	}
	return &ruleRange{r.Min.String(), r.Max.String()}
}

func listCells(p pattern.Pattern) []cell {
	list, bounds := []cell{}, p.Bounds()
	for run := range pattern.Runs(p, bounds) {
		for x := run.X; x < run.X+run.Length; x++ {
			at := pattern.NewRect(x, run.Y, 1, 1).Translate(bounds.X, bounds.Y)
			list = append(list, cell{numberOf(at.X), numberOf(at.Y)})
		}
	}
	return list
}
