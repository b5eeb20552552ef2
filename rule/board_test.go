package rule_test

import (
	"testing"

	"github.com/petri-life/petri/rule"
)

func TestParseBoard(t *testing.T) {
	for text, want := range map[string]rule.Board{
		"plane":          {},
		"torus":          {Topology: rule.Torus},
		"Torus:20X12":    {Topology: rule.Torus, Width: 20, Height: 12},
		"walls:8":        {Topology: rule.Walls, Width: 8, Height: 8},
		"ring:31":        {Topology: rule.Torus, Width: 31},
		"strip:0x9":      {Topology: rule.Walls, Height: 9},
		"torus:30-5x20":  {Topology: rule.Torus, Width: 30, Height: 20, ShiftX: -5},
		"klein:30x20":    {Topology: rule.Klein, Width: 30, Height: 20},
		"klein:30x20*+3": {Topology: rule.Klein, Width: 30, Height: 20, ShiftY: 1, TwistedSides: true},
		"cross:3x4":      {Topology: rule.CrossSurface, Width: 3, Height: 4},
		"sphere:5":       {Topology: rule.Sphere, Width: 5, Height: 5},
		"walls:1×2":      {Topology: rule.Walls, Width: 1, Height: 2},
	} {
		if got, err := rule.ParseBoard(text); err != nil || got != want {
			t.Errorf("ParseBoard(%q) = %v, %v; want %v", text, got, err, want)
		}
		if got, err := rule.ParseBoard(want.String()); err != nil || got != want {
			t.Errorf("%v reads as %v, %v", want, got, err)
		}
		if _, got, err := rule.Parse(rule.Format(rule.Life(), want)); want.Sized() && (err != nil || got != want) {
			t.Errorf("%s reads as %v, %v", rule.Format(rule.Life(), want), got, err)
		}
	}
	for _, text := range []string{"", "cube", "sphere:3x4", "tube", "tube:3x4", "klein:0x4", "torus:4+1x4+1", "walls:4+1x4", "torus:4*x4", "plane:3x3", "torus:0x5", "torus:0", "torus:-1x5", "walls:3x", "torus:2000000001"} {
		if got, err := rule.ParseBoard(text); err == nil {
			t.Errorf("ParseBoard(%q) = %v; want an error", text, got)
		}
	}
}

func TestBoardIsCentredAsInGolly(t *testing.T) {
	if x, y := (rule.Board{Topology: rule.Torus, Width: 20, Height: 7}).Corner(); x != -10 || y != -3 {
		t.Errorf("the corner of a 20x7 board is (%d, %d); want (-10, -3)", x, y)
	}
}

func TestLocateWrapsOnATorusAndStopsAtWalls(t *testing.T) {
	for _, c := range []struct {
		topology           rule.Topology
		x, y, wantX, wantY int64
		want               bool
	}{
		{rule.Plane, 100, -100, 100, -100, true},
		{rule.Torus, 2, 2, -2, -1, true},
		{rule.Torus, -3, -2, 1, 1, true},
		{rule.Walls, 1, 1, 1, 1, true},
		{rule.Walls, -2, -1, -2, -1, true},
		{rule.Walls, 2, 0, 0, 0, false},
		{rule.Walls, 0, -2, 0, 0, false},
	} {
		x, y, ok := rule.Board{Topology: c.topology, Width: 4, Height: 3}.Locate(c.x, c.y)
		if ok != c.want || ok && (x != c.wantX || y != c.wantY) {
			t.Errorf("%+v: got (%d, %d), %v", c, x, y, ok)
		}
	}
}
