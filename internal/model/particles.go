package model

import (
	"iter"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// Three models of particles in Margolus blocks.

func aboutParticles(empty, particle spec.Look) About {
	return About{Home: Board{128, 128, true}, Spec: spec.Spec{Lattice: grid.Blocks, Period: 2, Looks: []spec.Look{empty, particle, wallLook}}}
}

// A grain of sand falls, or topples off another. The start is a funnel.
type sand struct {
	settings
	*Blocks
}

var sandKind = kind{"sand", "Sand", []Parameter{
	{Name: "density", Label: "Share of the funnel with sand", Most: 1, Value: 0.7, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	blocks, err := NewBlocks(BlockTable{0, 4, 8, 12, 4, 12, 12, 13, 8, 12, 12, 14, 12, 13, 14, 15}, false)
	return &sand{s, blocks}, err
}}

func (s *sand) About() About { return aboutParticles(look("empty", 0xfdf8ee), look("sand", 0xc98a2b)) }

func (s *sand) Start(x, y int64, _ Board) uint8 {
	const neck = 2
	switch inside := neck - y - max(x, -1-x); {
	case y > 0 || inside < -1:
		return 0
	case inside <= 0:
		return wall
	}
	return oneIf(s.startsWith(s.value("density"), x, y, 0))
}

// In the gas of Hardy, de Pazzis and Pomeau a particle flies diagonally, and two that meet
// head on part at right angles. The start is a full room and an empty one, with a door between.
type gas struct {
	settings
	*Blocks
}

var gasKind = kind{"gas", "Gas", []Parameter{
	{Name: "density", Label: "Share of the left room with gas", Most: 1, Value: 0.4, OnlyForTheStart: true},
	{Name: "reverse", Label: "Run backwards", Most: 1, Whole: true},
}, func(s settings) (Model, error) {
	blocks, err := NewBlocks(BlockTable{0, 8, 4, 12, 2, 10, 9, 14, 1, 6, 5, 13, 3, 11, 7, 15}, s.value("reverse") == 1)
	return &gas{s, blocks}, err
}}

func (g *gas) About() About { return aboutParticles(look("empty", 0x0e141b), look("gas", 0x6cc8ff)) }

func (g *gas) Start(x, y int64, board Board) uint8 {
	if x == 0 && max(y, -y) > board.Height/10 {
		return wall
	}
	return oneIf(x < 0 && g.startsWith(g.value("density"), x, y, 0))
}

// Heat is Toffoli and Margolus's diffusion: by chance a block takes a quarter turn one way
// or the other. A particle then walks at random, and at a rate r the variance of a spot
// grows by 2r/(2-r) in a generation.
type heat struct {
	chance
	radius int64
	rate   odds
}

var heatKind = kind{"heat", "Heat", []Parameter{
	{Name: "rate", Label: "Chance that a particle moves", Most: 1, Value: 1},
	{Name: "radius", Label: "Radius of the hot spot", Least: 1, Most: 100, Value: 24, Whole: true, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	return &heat{s.chance, int64(s.value("radius")), oddsOf(s.value("rate"))}, nil
}}

func (h *heat) About() About {
	a := aboutParticles(look("cold", 0x10162b), look("hot", 0xff9d3b))
	a.Home, a.Period, a.Measure = Board{256, 256, true}, 0, &Measure{"variance", variance}
	return a
}

func (h *heat) Start(x, y int64, _ Board) uint8 { return oneIf(x*x+y*y <= h.radius*h.radius) }

func (h *heat) Next(v *View) uint8 {
	b := blockAround(v, v.Generation)
	if b.walls != 0 || b.cells == 0 {
		return v.at(0, 0)
	}
	x, y := v.Board.wrap(b.x, b.y)
	draw := h.draw(x, y, v.Generation)
	if odds(draw) >= h.rate {
		return v.at(0, 0)
	}
	return b.cells >> [2][4]int{{2, 0, 3, 1}, {1, 3, 0, 2}}[draw&1][b.own] & 1
}

// variance is the mean square of the particles' distance from their middle.
func variance(cells iter.Seq[Cell], _ float64) float64 {
	var n, x, y, squares float64
	for c := range cells {
		if c.State != wall {
			cx, cy := float64(c.X), float64(c.Y)
			n, x, y, squares = n+1, x+cx, y+cy, squares+cx*cx+cy*cy
		}
	}
	if n == 0 {
		return 0
	}
	return (squares - (x*x+y*y)/n) / n
}
