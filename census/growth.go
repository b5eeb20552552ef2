package census

import (
	"cmp"
	"fmt"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/rule"
)

// A Growth is one way of growing for ever, in the terms of analysis.Result, and the soups that do so.
type Growth struct {
	Kind string `json:"kind"`           // "gun", "puffer" or "growing"
	Rate string `json:"rate,omitempty"` // "linear" or "quadratic", if that is known
	// A gun or a puffer has a Period, in which it moves by Dx and Dy. Of the directions that
	// are the same to the rule, that is the one farthest right, and then down.
	Period int64 `json:"period,omitempty"`
	Dx     int64 `json:"dx,omitempty"`
	Dy     int64 `json:"dy,omitempty"`
	// Makes counts, by apgcode, the objects that it adds in Every generations.
	Makes map[string]int `json:"makes,omitempty"`
	Every int64          `json:"every,omitempty"`
	Finding
}

func grows(r analysis.Result) bool {
	return r.Kind == outcome.Gun || r.Kind == outcome.Puffer || r.Kind == outcome.Growing
}

func growthOf(result analysis.Result, under rule.Rule, soup uint64) Growth {
	g := Growth{Kind: result.Kind, Rate: result.Growth, Finding: Finding{1, soup}}
	if result.Kind == outcome.Growing { // its period is only that at which the population was sampled
		return g
	}
	g.Period, g.Dx, g.Dy = result.Period, result.Dx, result.Dy
	for _, turn := range compiled.OnPlane(under).Symmetries() {
		if x, y := turn.Apply(result.Dx, result.Dy); cmp.Or(cmp.Compare(x, g.Dx), cmp.Compare(y, g.Dy)) > 0 {
			g.Dx, g.Dy = x, y
		}
	}
	if len(result.Objects) > 0 {
		g.Makes, g.Every = analysis.Counts(result.Objects), result.Every
	}
	return g
}

// compare is 0 for the same way of growing, in whichever soups.
func (g Growth) compare(other Growth) int {
	g.Finding, other.Finding = Finding{}, Finding{}
	return cmp.Compare(fmt.Sprint(g), fmt.Sprint(other))
}
