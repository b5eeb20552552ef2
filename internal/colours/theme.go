// Package colours holds the themes and palettes that pictures and the viewers draw in.
package colours

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
)

// The themes.
const (
	Light = "light" // dark cells on white
	Dark  = "dark"  // bright cells on near black
)

// ParseTheme returns a theme's name, given in either case.
func ParseTheme(name string) (string, error) {
	if lower := strings.ToLower(name); lower == Light || lower == Dark {
		return lower, nil
	}
	return "", unknownTheme(name)
}

func unknownTheme(name string) error {
	return fmt.Errorf("unknown theme %.60q; choose light or dark", name)
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// A Scheme is a theme's colours.
type Scheme struct {
	Dead, Live, Grid color.RGBA
	Ages, states     []color.RGBA // stops, the latter from state 2 to a rule's last
}

// backgroundOf returns a rule's own colour for dead cells, which is clear if it has none.
func backgroundOf(r rule.Rule) color.RGBA {
	if looks := compiled.OnPlane(r).Looks; len(looks) > 0 {
		return looks[0].Colour
	}
	return color.RGBA{}
}

// ThemeOf returns the theme that a rule is drawn in. One that has a background of its own
// gets the theme that shows on that.
func ThemeOf(wanted string, r rule.Rule) string {
	switch background := backgroundOf(r); {
	case background.A == 0:
		return wanted
	case color.GrayModel.Convert(background).(color.Gray).Y < 0x80:
		return Dark
	}
	return Light
}

// SchemeOf returns the colours to draw a rule in.
func SchemeOf(theme string, r rule.Rule) Scheme {
	theme, background := ThemeOf(theme, r), backgroundOf(r)
	s := Scheme{rgb(0xffffff), rgb(0x14202e), rgb(0xdde3ea),
		[]color.RGBA{rgb(0xf2a31b), rgb(0xe2503c), rgb(0x8a2f8f), rgb(0x1b2a66)},
		[]color.RGBA{rgb(0xf2a31b), rgb(0xe8739a), rgb(0xc3b4ee)}}
	if theme == Dark {
		s = Scheme{rgb(0x0e141b), rgb(0x8cf2c8), rgb(0x232e3a),
			[]color.RGBA{rgb(0xfff3a8), rgb(0x7fe8a8), rgb(0x2fb3c9), rgb(0x4f6bd8)},
			[]color.RGBA{rgb(0x3f8fe8), rgb(0x7a55d0), rgb(0x73306e)}}
	}
	if background.A != 0 {
		s.Dead, s.Grid = background, Blend([]color.RGBA{background, s.Live}, 0.15)
	}
	return s
}

// States returns the colour of each of a rule's states: its own where it has one, and
// otherwise the theme's.
func States(theme string, r rule.Rule) []color.RGBA {
	s := SchemeOf(theme, r)
	colours := []color.RGBA{s.Dead, s.Live}
	for state := 2; state < r.States(); state++ {
		colours = append(colours, Blend(s.states, float64(state-2)/float64(max(r.States()-3, 1))))
	}
	for state, own := range compiled.OnPlane(r).Looks {
		if own.Colour.A != 0 {
			colours[state] = own.Colour
		}
	}
	return colours
}

// Blend returns the colour at a place from 0 to 1 along evenly spaced stops.
func Blend(stops []color.RGBA, at float64) color.RGBA {
	at *= float64(len(stops) - 1)
	i := min(int(at), len(stops)-2)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(at-float64(i)))) }
	a, b := stops[i], stops[i+1]
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}
