package render

import (
	"fmt"
	"image/color"
	"math"
	"strings"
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

// The inks of a picture are indices in its palette.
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

func (t Theme) palette() color.Palette {
	dead, live, grid := rgb(0xffffff), rgb(0x14202e), rgb(0xdde3ea)
	ages := []color.RGBA{rgb(0xf2a31b), rgb(0xe2503c), rgb(0x8a2f8f), rgb(0x1b2a66)}
	if t == Dark {
		dead, live, grid = rgb(0x0e141b), rgb(0x8cf2c8), rgb(0x232e3a)
		ages = []color.RGBA{rgb(0xfff3a8), rgb(0x7fe8a8), rgb(0x2fb3c9), rgb(0x4f6bd8)}
	}
	palette := color.Palette{dead, live, grid}
	for age := 1; age <= oldest; age++ { // the first few generations differ most
		palette = append(palette, blend(ages, math.Log(float64(age))/math.Log(oldest)))
	}
	const faintest = 0.25 // so that a lone glider still shows
	for shade := range shades {
		palette = append(palette, blend([]color.RGBA{dead, live}, faintest+(1-faintest)*float64(shade)/(shades-1)))
	}
	return palette
}

// blend returns the colour at a place from 0 to 1 along evenly spaced stops.
func blend(stops []color.RGBA, at float64) color.RGBA {
	at *= float64(len(stops) - 1)
	i := min(int(at), len(stops)-2)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(at-float64(i)))) }
	a, b := stops[i], stops[i+1]
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}
