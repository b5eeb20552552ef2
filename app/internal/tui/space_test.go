package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/space"
)

func TestSlicesOfABlinkerInSpace(t *testing.T) {
	cells, _ := space.NewGrid(space.Cube(8), 0)
	for i := range 6 {
		cells.Set(space.Point{X: 2 + i%3, Y: 3, Z: 3 + i/3}, true)
	}
	m, err := NewSpace(t.Context(), cells, space.Options{Rule: space.DefaultRule()}, "Blinker", 1)
	if err != nil {
		t.Fatal(err)
	}
	m.Update(tea.WindowSizeMsg{Width: 100, Height: 22})
	for _, step := range []struct{ keys, shows, lacks string }{
		{"", " ▓▓▓▓▓▓ ", "█"}, {"", "Life 5766, torus:8x8x8   Blinker", "Slice "},
		{">", " ██████ ", "▓"}, {">", "Slice z=1", "█"}, {"<<", "Slice z=-1", "▓"},
		{"n", " ██ ", "███"}, {"a", " ████ ", "z="}, {"p", "All slices along x", "█"},
		{"nn", "Generation 3   Population 6 ", "Running"}, {"r", "Generation 0", "Population 6 "},
		{"?", "another axis", "░"},
	} {
		for _, key := range step.keys {
			for _, cmd := m.Update(tea.KeyPressMsg{Code: key, Text: string(key)}); cmd != nil; {
				_, cmd = m.Update(cmd())
			}
		}
		if screen := m.View().Content; !strings.Contains(screen, step.shows) || strings.Contains(screen, step.lacks) {
			t.Fatalf("want %+v on the screen:\n%s", step, screen)
		}
	}
}
