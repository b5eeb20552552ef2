package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/outcome"
)

// describeGrowth calls objects by their names, or failing that their apgcodes.
func describeGrowth(g census.Growth, names map[string]string) string {
	if g.Kind == outcome.Growing {
		return cmp.Or(g.Rate, "other") + " growth"
	}
	text := fmt.Sprintf("%s of period %d", g.Kind, g.Period)
	if g.Kind == outcome.Puffer {
		text += fmt.Sprintf(", moving (%d, %d)", g.Dx, g.Dy)
	}
	var made []string
	for _, code := range slices.Sorted(maps.Keys(g.Makes)) {
		made = append(made, fmt.Sprintf("%d %s", g.Makes[code], cmp.Or(names[code], code)))
	}
	if made != nil {
		text += fmt.Sprintf(", making %s every %d generations", strings.Join(made, ", "), g.Every)
	}
	return text
}

// growthLines tells the growing soups apart.
func (r *censusReport) growthLines() (lines string) {
	unsorted, width := r.Growing, len(fmt.Sprint(r.Growing))
	for _, g := range r.Growths {
		lines += fmt.Sprintf("  %*d  %s; first in soup %d\n", width, g.Count, printable(describeGrowth(g, r.Names)), g.Soup)
		unsorted -= min(g.Count, unsorted)
	}
	if unsorted > 0 {
		lines += fmt.Sprintf("  %*d  counted by an earlier Petri, which kept no kinds and took any large soup for growing\n", width, unsorted)
	}
	return lines
}
