package colours

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"
)

// A palette is a range of colours that stands in for a theme's and a rule's own. Dead
// cells take its first colour and live ones its last. Higher states and ages lie between.
var palettes = map[string][]uint32{
	"ember":  {0x1a0b12, 0x7a1c2b, 0xe2582b, 0xffd98a},
	"ocean":  {0x06213a, 0x0f5e8c, 0x35b5c4, 0xe3fbf4},
	"forest": {0x10231a, 0x2c6140, 0x86ad4b, 0xf0f0b8},
	"violet": {0x1b1233, 0x5b3b9e, 0xd572c4, 0xffe6f0},
	"sand":   {0xf4e8d0, 0xd9b27c, 0xa8683c, 0x4a2a1c},
	"mono":   {0xffffff, 0xb0b0b0, 0x606060, 0x000000},
}

// Palettes returns the names that ParsePalette knows.
func Palettes() []string { return slices.Sorted(maps.Keys(palettes)) }

// Recolour changes a scheme and the colours of the states, unless the palette is "".
func Recolour(palette string, s *Scheme, states []color.RGBA) {
	var stops []color.RGBA
	for _, hex := range slices.Backward(palettes[palette]) {
		stops = append(stops, rgb(hex))
	}
	if stops == nil {
		return
	}
	last := len(stops) - 1
	s.Live, s.Dead, s.Grid, s.Ages = stops[0], stops[last], Blend(stops, 0.85), stops[:last]
	for state := 1; state < len(states); state++ {
		states[state] = Blend(stops, float64(state-1)/float64(len(states)-1))
	}
}

// Check returns an error unless a theme and a palette are each "" or known by just that name.
func Check(theme, palette string) error {
	if theme != "" && theme != Light && theme != Dark {
		return unknownTheme(theme)
	}
	if palette != "" && palettes[palette] == nil {
		return fmt.Errorf("unknown palette %.60q; choose from %s", palette, strings.Join(Palettes(), ", "))
	}
	return nil
}
