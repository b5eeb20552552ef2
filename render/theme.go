package render

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A Theme is a set of colours.
type Theme string

const (
	Light Theme = "light" // dark cells on white
	Dark  Theme = "dark"  // bright cells on near black
)

// ParseTheme returns the theme with a name, in either case.
func ParseTheme(name string) (Theme, error) {
	if t := Theme(strings.ToLower(name)); t == Light || t == Dark {
		return t, nil
	}
	return "", fmt.Errorf("unknown theme %.60q; choose light or dark", name)
}

// The inks of a picture are indices in its palette. Under a rule with more than two
// states, those follow the grid's in place of the ages and shades.
const (
	deadInk     = 0
	liveInk     = 1
	gridInk     = 2
	firstAgeInk = 3
	oldest      = 63 // the age from which cells look alike
	firstShade  = firstAgeInk + oldest
	shades      = 32
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// A scheme is a theme's colours.
type scheme struct {
	dead, live, grid color.RGBA
	ages, states     []color.RGBA // stops, the latter from state 2 to a rule's last
}

// scheme returns the colours to draw a rule in. One that has a background of its own
// gets the theme that shows on that.
func (t Theme) scheme(r rule.Rule) scheme {
	own := append(slices.Clone(compiled.OnPlane(r).Looks), spec.Look{}, spec.Look{})
	background := own[0].Colour
	if background.A != 0 {
		if t = Light; color.GrayModel.Convert(background).(color.Gray).Y < 0x80 {
			t = Dark
		}
	}
	s := scheme{rgb(0xffffff), rgb(0x14202e), rgb(0xdde3ea),
		[]color.RGBA{rgb(0xf2a31b), rgb(0xe2503c), rgb(0x8a2f8f), rgb(0x1b2a66)},
		[]color.RGBA{rgb(0xf2a31b), rgb(0xe8739a), rgb(0xc3b4ee)}}
	if t == Dark {
		s = scheme{rgb(0x0e141b), rgb(0x8cf2c8), rgb(0x232e3a),
			[]color.RGBA{rgb(0xfff3a8), rgb(0x7fe8a8), rgb(0x2fb3c9), rgb(0x4f6bd8)},
			[]color.RGBA{rgb(0x3f8fe8), rgb(0x7a55d0), rgb(0x73306e)}}
	}
	if background.A != 0 {
		s.dead, s.grid = background, blend([]color.RGBA{background, s.live}, 0.15)
	}
	return s
}

// Colours returns the colour of each of a rule's states: its own where it has one, and
// otherwise the theme's.
func (t Theme) Colours(r rule.Rule) []color.RGBA {
	s := t.scheme(r)
	colours := []color.RGBA{s.dead, s.live}
	for state := 2; state < r.States(); state++ {
		colours = append(colours, blend(s.states, float64(state-2)/float64(max(r.States()-3, 1))))
	}
	for state, own := range compiled.OnPlane(r).Looks {
		if own.Colour.A != 0 {
			colours[state] = own.Colour
		}
	}
	return colours
}

// palette returns the colours of a picture, and the ink of each state or age. A shaded
// picture shows neither.
func (o Options) palette(r rule.Rule, shaded, aged bool) (palette color.Palette, inks [256]uint8) {
	s, colours := o.Theme.scheme(r), o.Theme.Colours(r)
	o.Palette.recolour(&s, colours)
	palette, inks[1] = color.Palette{s.dead, colours[1], s.grid}, liveInk
	if len(colours) > 2 && !shaded {
		for state := 2; state < len(colours); state++ {
			if len(palette) < 256 {
				palette = append(palette, colours[state])
			}
			inks[state] = uint8(palette.Index(colours[state])) // the last of 256 takes the nearest
		}
		return palette, inks
	}
	for age := 1; age <= oldest; age++ { // the first few generations differ most
		if aged {
			inks[age] = uint8(len(palette))
		}
		palette = append(palette, blend(s.ages, math.Log(float64(age))/math.Log(oldest)))
	}
	const faintest = 0.25 // so that a lone glider still shows
	for shade := range shades {
		palette = append(palette, blend([]color.RGBA{s.dead, s.live}, faintest+(1-faintest)*float64(shade)/(shades-1)))
	}
	return palette, inks
}

// blend returns the colour at a place from 0 to 1 along evenly spaced stops.
func blend(stops []color.RGBA, at float64) color.RGBA {
	at *= float64(len(stops) - 1)
	i := min(int(at), len(stops)-2)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(at-float64(i)))) }
	a, b := stops[i], stops[i+1]
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}
