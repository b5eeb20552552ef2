package bridge

import (
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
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
	Measure    []string    `json:"measure,omitempty"` // its name in English and in Polish
}

func modelOf(r rule.Rule) *model {
	traits := compiled.OnPlane(r)
	if !traits.HasReadings() {
		return nil
	}
	m := &model{Parameters: []parameter{}}
	_, m.Seed, _ = strings.Cut(r.String(), ",seed=")
	if traits.Model == nil {
		return m
	}
	for _, p := range traits.Model.Parameters() {
		m.Parameters = append(m.Parameters, parameter{p.Name, p.Label, polish.Of(p.Label), p.Least, p.Most, p.Value, p.Whole, p.Logarithmic, p.OnlyForTheStart})
	}
	if traits.Measure() != nil {
		m.Measure = []string{traits.Measure().Name, polish.Of(traits.Measure().Name)}
	}
	return m
}

type readings struct {
	Counts  []string `json:"counts"` // "" is infinitely many
	Measure float64  `json:"measure"`
	Row     *area    `json:"row"` // the latest, in one dimension
}

func (b *Bridge) readings() *readings {
	read := b.dish.Readings()
	if read == nil {
		return nil
	}
	counts := make([]string, len(read.Counts))
	for state, count := range read.Counts {
		if count != nil {
			counts[state] = count.String()
		}
	}
	return &readings{counts, read.Measure, areaOf(b.dish.LatestRow())}
}

// adjust sets a parameter or the seed. First marks the start of a drag, which is undone as one.
func (b *Bridge) adjust(r request) (any, error) {
	kind := continued
	if r.First {
		if kind = edited; b.dish.Restarts(r.Name) {
			kind = replaced
		}
	}
	return b.change(kind, b.flatly(func() error { return b.dish.Adjust(r.Name, r.Value) }))
}

// isOtherModel reports whether a rule is a named model, and not the one in the dish with other parameters.
func (b *Bridge) isOtherModel(r rule.Rule) bool {
	name, _, _ := strings.Cut(r.String(), ",")
	return compiled.OnPlane(r).Model != nil && (b.solid != nil || !strings.HasPrefix(b.dish.Rule().String(), name+","))
}

// begin loads a rule's own start. A block rule has none, and gets a patch of soup to spread from.
func (b *Bridge) begin(r rule.Rule, board *rule.Board) error {
	const side, density, seed = 24, 0.4, 1
	if compiled.OnPlane(r).HasStart() {
		return b.dish.Begin(r, board)
	}
	if board == nil {
		board = &rule.Board{Topology: rule.Torus, Width: 4 * side, Height: 4 * side}
	}
	patch := func(room int64) int64 {
		if room == 0 {
			return side
		}
		return min(room, side)
	}
	file, err := (&format.File{Cells: pattern.Soup(patch(board.Width), patch(board.Height), density, seed), Rule: r}).OnBoard(*board)
	if err != nil {
		return err
	}
	return b.dish.Load(file)
}
