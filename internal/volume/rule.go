package volume

import (
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/space"
)

// RuleName returns the name of a preset rule, or "" for any other.
func RuleName(r space.Rule) string {
	for _, preset := range presets.InSpace() {
		if preset.Notation == r.String() {
			return preset.Name
		}
	}
	return ""
}

// DefaultRule returns Bays's 5766, which is also what Golly starts with.
func DefaultRule() space.Rule {
	r, _ := space.ParseRule("3D5..7/6")
	return r
}
