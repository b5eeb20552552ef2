package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/petri-life/petri/census"
)

type censusReport struct {
	Rule      string            `json:"rule"`
	Symmetry  string            `json:"symmetry"`
	Seed      string            `json:"seed"`
	ShipsOnly bool              `json:"shipsOnly"`
	Soups     uint64            `json:"soups"`
	Objects   map[string]uint64 `json:"objects"`
	Samples   map[string]uint64 `json:"samples"` // the first soup that leaves each object
	Names     map[string]string `json:"names"`
	// The counts of the soups whose debris is left out, and the first of each kind.
	Growing         uint64          `json:"growing"`
	GrowingSample   *uint64         `json:"growingSample"`
	Unsettled       uint64          `json:"unsettled"`
	UnsettledSample *uint64         `json:"unsettledSample"`
	Growths         []census.Growth `json:"growths"` // the commonest first
	Longest         []census.Life   `json:"longest"`

	rate float64
}

func (a *app) newCensusReport(ctx context.Context, l *census.Ledger) (*censusReport, error) {
	sample := func(f census.Finding) *uint64 {
		if f.Count == 0 {
			return nil
		}
		return &f.Soup
	}
	t := &l.Tally
	r := &censusReport{
		Rule: l.Search.Rule.String(), Symmetry: l.Search.Symmetry, Seed: l.Search.Seed, ShipsOnly: l.Search.ShipsOnly, Soups: t.Soups,
		Objects: map[string]uint64{}, Samples: map[string]uint64{}, Names: map[string]string{},
		Growing: t.Growing.Count, GrowingSample: sample(t.Growing), Unsettled: t.Unsettled.Count, UnsettledSample: sample(t.Unsettled),
		Growths: append([]census.Growth{}, t.Growths...),
	}
	slices.SortStableFunc(r.Growths, func(a, b census.Growth) int { return cmp.Compare(b.Count, a.Count) })
	name := func(code string) {
		if known := a.objectName(code, l.Search.Rule); known != "" {
			r.Names[code] = known
		}
	}
	for code, found := range t.Objects {
		r.Objects[code], r.Samples[code] = found.Count, found.Soup
		name(code)
	}
	for _, growth := range t.Growths {
		for code := range growth.Makes {
			name(code)
		}
	}
	var err error
	r.Longest, err = l.Search.Lifespans(ctx, t.Longest)
	return r, err
}

func (a *app) reportCensus(ctx context.Context, l *census.Ledger, rate float64, output *drawingOutputFlags) error {
	r, err := a.newCensusReport(ctx, l)
	if err != nil {
		return err
	}
	r.rate = rate
	if output.path != "" {
		write := map[string]func(io.Writer) error{"txt": r.writeTable, "csv": r.writeCSV, "json": r.writeJSON}[output.to]
		if err := a.save(ctx, output.path, write); err != nil || output.toStdout() {
			return err
		}
	}
	switch {
	case output.json:
		return a.printJSON(r)
	case output.path != "":
		return a.print(r.heading() + "Saved to " + printable(output.path) + "\n")
	}
	return a.save(ctx, standardStream, r.writeTable)
}

func (r *censusReport) codes() []string {
	return slices.SortedFunc(maps.Keys(r.Objects), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.Objects[b], r.Objects[a]), cmp.Compare(a, b))
	})
}

func (r *censusReport) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

// writeCSV ends with a row for each kind of soup that is left out.
func (r *censusReport) writeCSV(w io.Writer) error {
	rows := [][]string{{"apgcode", "count", "name", "soup"}}
	for _, code := range r.codes() {
		rows = append(rows, []string{code, fmt.Sprint(r.Objects[code]), r.Names[code], fmt.Sprint(r.Samples[code])})
	}
	if r.Growing > 0 {
		rows = append(rows, []string{"", fmt.Sprint(r.Growing), "growing soups", fmt.Sprint(*r.GrowingSample)})
	}
	for _, g := range r.Growths {
		rows = append(rows, []string{"", fmt.Sprint(g.Count), "of which: " + describeGrowth(g, r.Names), fmt.Sprint(g.Soup)})
	}
	if r.Unsettled > 0 {
		rows = append(rows, []string{"", fmt.Sprint(r.Unsettled), "unsettled soups", fmt.Sprint(*r.UnsettledSample)})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (r *censusReport) heading() string {
	var objects uint64
	for _, count := range r.Objects {
		objects += count
	}
	found := fmt.Sprintf("%d soups left %d objects", r.Soups, objects)
	if r.ShipsOnly {
		found = fmt.Sprintf("The rule is explosive, so there is no ash to count.\n%d small soups gave off %d spaceships", r.Soups, objects)
	}
	text := fmt.Sprintf("%s, symmetry %s, seed %q\n%s of %d kinds", r.Rule, r.Symmetry, r.Seed, found, len(r.Objects))
	if r.rate > 0 {
		text += fmt.Sprintf(", at %.0f soups a second", math.Ceil(r.rate))
	}
	return text + ".\n"
}

func (r *censusReport) writeTable(w io.Writer) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	codes, width := r.codes(), len("Count")
	if len(codes) > 0 {
		width = max(width, len(fmt.Sprint(r.Objects[codes[0]])))
		fmt.Fprintf(table, "%*s\tFirst soup\tName\tApgcode\n", width, "Count")
	}
	for _, code := range codes {
		fmt.Fprintf(table, "%*d\t%10d\t%s\t%s\n", width, r.Objects[code], r.Samples[code], r.Names[code], code)
	}
	table.Flush()
	text.WriteString("\n" + r.heading())
	if r.Growing > 0 {
		fmt.Fprintf(&text, "Growing for ever, and left out: %d, the first being soup %d.\n", r.Growing, *r.GrowingSample)
		text.WriteString(r.growthLines())
	}
	if r.Unsettled > 0 {
		fmt.Fprintf(&text, "Not settled, and left out: %d, the first being soup %d.\n", r.Unsettled, *r.UnsettledSample)
	}
	for i, life := range r.Longest[:min(len(r.Longest), 5)] {
		if i == 0 {
			text.WriteString("Longest-lived:\n")
		}
		fmt.Fprintf(&text, "  soup %d, %d generations\n", life.Soup, life.Generations)
	}
	var soup uint64
	if len(r.Longest) > 0 {
		soup = r.Longest[0].Soup
	} else if len(codes) > 0 {
		soup = r.Samples[codes[len(codes)-1]]
	}
	text.WriteString("To see a soup: " + soupCommand(r.Rule, r.Symmetry, r.Seed, soup) + "\n")
	_, err := io.WriteString(w, text.String())
	return err
}
