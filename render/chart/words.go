package chart

import (
	"cmp"

	"github.com/petri-life/petri/internal/polish"
)

// say returns a phrase of a chart, or the name of a state, measure or parameter, in the chart's language.
func (o Options) say(english string) string {
	if !o.Polish {
		return english
	}
	return cmp.Or(inPolish[english], polish.Of(english), english)
}

var inPolish = map[string]string{
	"population":                    "populacja",
	"Cells":                         "Komórki",
	"Generation":                    "Pokolenie",
	"Generations after ":            "Liczba pokoleń po pokoleniu ",
	" in generation ":               " w pokoleniu ",
	" (logarithmic)":                " (skala logarytmiczna)",
	" (mean and range of %d seeds)": " (średnia i zakres z %d przebiegów)",
}
