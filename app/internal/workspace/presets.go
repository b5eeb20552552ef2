package workspace

import (
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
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
	add := func(name, notation, family string) { all = append(all, Preset{name, notation, family, groups[family]}) }
	for _, p := range rule.Presets() {
		add(p.Name, p.Notation, p.Family)
	}
	for _, p := range space.Presets() {
		add(p.Name, p.Notation, string(library.ThreeDimensions))
	}
	return all
}
