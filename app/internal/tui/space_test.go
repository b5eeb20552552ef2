package tui

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

func TestSlicesOfABlinkerInSpace(t *testing.T) {
	cells, _ := space.NewGrid(space.Cube(8), 0)
	for i := range 6 {
		cells.Set(space.Point{X: 2 + i%3, Y: 3, Z: 3 + i/3}, true)
	}
	v := watchFile(t, source.InSpace(format.SpaceFile{Cells: cells, Rule: volume.DefaultRule(), Name: "Blinker"}))
	for _, step := range []struct{ keys, shows, lacks string }{
		{"", " ▓▓▓▓▓▓ ", "█"}, {"", "Life 5766, torus:8x8x8   Blinker", "Slice "},
		{">", " ██████ ", "▓"}, {">", "Slice z=1", "█"}, {"<<", "Slice z=-1", "▓"},
		{"n", " ██ ", "███"}, {"a", " ████ ", "z="}, {"p", "All slices along x", "█"},
		{"nn", "Generation 3   Population 6 ", "Running"}, {"r", "Generation 0", "Population 6 "},
		{"?", "another axis", "░"},
	} {
		v.keys(step.keys)
		if screen := v.View().Content; !strings.Contains(screen, step.shows) || strings.Contains(screen, step.lacks) {
			t.Fatalf("want %+v on the screen:\n%s", step, screen)
		}
	}
}

func TestThreeDimensionsEndAreNamedSavedAndLeft(t *testing.T) {
	v := watch(t, "OOO", "")
	v.keys("lbays-glider\rw")
	v.shows("spaceship of period 4 that moves by (0, 1, -1)")
	v.keys(strings.Repeat("n", 64))
	v.shows("It cycles with period 64.")
	path := filepath.Join(t.TempDir(), "saved.rle3")
	v.keys("s" + path + "\r")
	if file, err := source.Open(source.Named(path), source.Options{}); err != nil || file.Generation.Int64() != 64 || file.Space.Cells.Population() != 10 {
		t.Errorf("saved %+v, %v", file, err)
	}
	v.keys("uLife\r")
	v.has("OOO")
}
