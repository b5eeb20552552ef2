package render

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"
)

// A Palette is a range of colours that stands in for a theme's and a rule's own. Dead
// cells take its first colour and live ones its last. Higher states and ages lie between.
type Palette string

var palettes = map[Palette][]uint32{
	"ember":  {0x1a0b12, 0x7a1c2b, 0xe2582b, 0xffd98a},
	"ocean":  {0x06213a, 0x0f5e8c, 0x35b5c4, 0xe3fbf4},
	"forest": {0x10231a, 0x2c6140, 0x86ad4b, 0xf0f0b8},
	"violet": {0x1b1233, 0x5b3b9e, 0xd572c4, 0xffe6f0},
	"sand":   {0xf4e8d0, 0xd9b27c, 0xa8683c, 0x4a2a1c},
	"mono":   {0xffffff, 0xb0b0b0, 0x606060, 0x000000},
}

// Palettes returns the names that ParsePalette knows.
func Palettes() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(palettes)) {
		names = append(names, string(name))
	}
	return names
}

// ParsePalette returns the palette with a name, in either case.
func ParsePalette(name string) (Palette, error) {
	if p := Palette(strings.ToLower(name)); palettes[p] != nil {
		return p, nil
	}
	return "", fmt.Errorf("unknown palette %.60q; choose from %s", name, strings.Join(Palettes(), ", "))
}

// recolour changes a scheme and the colours of the states, unless the palette is "".
func (p Palette) recolour(s *scheme, states []color.RGBA) {
	var stops []color.RGBA
	for _, hex := range slices.Backward(palettes[p]) {
		stops = append(stops, rgb(hex))
	}
	if stops == nil {
		return
	}
	last := len(stops) - 1
	s.live, s.dead, s.grid, s.ages = stops[0], stops[last], blend(stops, 0.85), stops[:last]
	for state := 1; state < len(states); state++ {
		states[state] = blend(stops, float64(state-1)/float64(len(states)-1))
	}
}
