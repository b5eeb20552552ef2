package workspace

import (
	"slices"

	"github.com/petri-life/petri/internal/presets"
)

// A Preset is a named rule as the viewers list it.
type Preset struct {
	Name, Notation, Family string
	Group                  string // the family's title in English
}

var groups = map[string]string{
	"life-like":        "Like Life",
	"isotropic":        "By the neighbours' places",
	"hexagonal":        "Hexagons",
	"triangular":       "Triangles",
	"generations":      "Cells that age",
	"larger":           "Larger than Life",
	"alternating":      "Two rules in turn",
	"table":            "Tables",
	"marked":           "With trails and marks",
	"von-neumann":      "Von Neumann's machines",
	"margolus":         "Margolus blocks",
	"wolfram":          "One dimension",
	"model":            "Models of real things",
	"three-dimensions": "Three dimensions",
}

// Presets returns the named rules of two dimensions and then of three, group by group.
func Presets() (all []Preset) {
	for _, p := range slices.Concat(presets.Flat(), presets.InSpace()) {
		all = append(all, Preset{p.Name, p.Notation, p.Family, groups[p.Family]})
	}
	return all
}
