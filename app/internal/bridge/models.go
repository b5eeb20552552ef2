package bridge

import (
	"strings"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/polish"
)

type parameter struct {
	Name        string  `json:"name"`
	Label       string  `json:"label"`
	Polish      string  `json:"polish"`
	Least       float64 `json:"least"`
	Most        float64 `json:"most"`
	Value       float64 `json:"value"`
	Whole       bool    `json:"whole"`
	Logarithmic bool    `json:"logarithmic"`
	Restarts    bool    `json:"restarts"`
}

type model struct {
	Parameters []parameter `json:"parameters"`
	Seed       string      `json:"seed"`              // "" if it has none
	Measure    *[2]string  `json:"measure,omitempty"` // its name in English and in Polish
}

func modelOf(r *compiled.Rule) *model {
	if !r.HasReadings() {
		return nil
	}
	m := &model{Parameters: []parameter{}}
	_, m.Seed, _ = strings.Cut(r.String(), ",seed=")
	if r.Model == nil {
		return m
	}
	for _, p := range r.Model.Parameters() {
		m.Parameters = append(m.Parameters, parameter{p.Name, p.Label, polish.Of(p.Label), p.Least, p.Most, p.Value, p.Whole, p.Logarithmic, p.OnlyForTheStart})
	}
	if r.Measure() != nil {
		m.Measure = &[2]string{r.Measure().Name, polish.Of(r.Measure().Name)}
	}
	return m
}

type modelReadings struct {
	Counts  []string `json:"counts"` // "" is infinitely many
	Measure float64  `json:"measure"`
	Row     *area    `json:"row"` // the latest, in one dimension
}

func readingsOf(f *workspace.Flat) *modelReadings {
	read, measure := f.Readings()
	if read == nil {
		return nil
	}
	counts := make([]string, len(read))
	for state, count := range read {
		if count != nil {
			counts[state] = count.String()
		}
	}
	return &modelReadings{counts, measure, areaOf(f.LatestRow())}
}

type adjustRequest struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	First bool   `json:"first"` // of a drag
}

func (c *call) adjust(r adjustRequest) error { return c.work.Adjust(r.Name, r.Value, r.First) }
