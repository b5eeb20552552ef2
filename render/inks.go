package render

import (
	"image/color"
	"math"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/rule"
)

// The inks of a picture are indices in its palette. Under a rule with more than two
// states, those follow the grid's in place of the ages and shades.
const (
	deadInk     = 0
	liveInk     = 1
	gridInk     = 2
	firstAgeInk = 3
	firstShade  = firstAgeInk + display.Oldest
	shades      = 32
)

// palette returns the colours of a picture, and the ink of each state or age. A shaded
// picture shows neither.
func (o Options) palette(r rule.Rule, shaded, aged bool) (palette color.Palette, inks [256]uint8) {
	s, states := colours.SchemeOf(o.Theme, r), colours.States(o.Theme, r)
	colours.Recolour(o.Palette, &s, states)
	palette, inks[1] = color.Palette{s.Dead, states[1], s.Grid}, liveInk
	if len(states) > 2 && !shaded {
		for state := 2; state < len(states); state++ {
			if len(palette) < 256 {
				palette = append(palette, states[state])
			}
			inks[state] = uint8(palette.Index(states[state])) // the last of 256 takes the nearest
		}
		return palette, inks
	}
	for age := 1; age <= display.Oldest; age++ { // the first few generations differ most
		if aged {
			inks[age] = uint8(len(palette))
		}
		palette = append(palette, colours.Blend(s.Ages, math.Log(float64(age))/math.Log(display.Oldest)))
	}
	const faintest = 0.25 // so that a lone glider still shows
	for shade := range shades {
		palette = append(palette, colours.Blend([]color.RGBA{s.Dead, s.Live}, faintest+(1-faintest)*float64(shade)/(shades-1)))
	}
	return palette, inks
}
