package model

import (
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A fire is the forest fire of Drossel and Schwabl. A burning tree is gone in the next
// generation, and lights the four beside it. Lightning strikes trees, and trees grow on empty
// ground, by chance. With neither it is site percolation, and the start lights the left edge.
type fire struct {
	chance
	growth, lightning odds
	density           float64
}

const ground, tree, burning = 0, 1, 2

var fireKind = kind{"fire", "Forest Fire", []Parameter{
	{Name: "growth", Label: "Chance that a tree grows", Most: 1, Value: 0.01, Logarithmic: true},
	{Name: "lightning", Label: "Chance of lightning", Most: 1, Value: 0.00001, Logarithmic: true},
	{Name: "density", Label: "Share of trees at the start", Most: 1, Value: 0.55, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	return &fire{s.chance, oddsOf(s.value("growth")), oddsOf(s.value("lightning")), s.value("density")}, nil
}}

func (f *fire) About() About {
	a := About{Home: Board{Width: 256, Height: 256, Walls: f.growth == 0}}
	a.Looks = []spec.Look{look("empty", 0x2a2018), look("tree", 0x3fa34d), look("burning", 0xff7a1a)}
	a.Neighbours = func() []spec.Neighbour { return spec.Drawn(" n ", "n.n", " n ") }
	if a.Stirs, a.Lattice = f.growth > 0, grid.Nowhere; f.growth == 0 && f.lightning == 0 {
		a.Period, a.Lattice, a.Keeps = 1, grid.Anywhere, spec.KeepsAll
	}
	return a
}

func (f *fire) Start(x, y int64, board Board) uint8 {
	if left, _ := board.corner(); x == left && (f.growth == 0 || f.lightning == 0) {
		return burning * oneIf(f.startsWith(f.density, x, y, 0))
	}
	return oneIf(f.startsWith(f.density, x, y, 0))
}

func (f *fire) Next(v *View) uint8 {
	switch state := v.at(0, 0); {
	case state == ground && f.wins(f.growth, v):
		return tree
	case state != tree:
		return ground
	case max(v.at(0, -1), v.at(-1, 0), v.at(1, 0), v.at(0, 1)) == burning || f.wins(f.lightning, v):
		return burning
	}
	return tree
}

func (f *fire) nextRow(next []uint8, v *View) {
	at := func(dx, dy int) []uint8 { return v.Cells[v.Centre+dy*v.Stride+dx:][:len(next)] }
	cells, north, west, east, south := at(0, 0), at(0, -1), at(-1, 0), at(1, 0), at(0, 1)
	now, left, y, growth, lightning := f.at(v.Generation), v.X, v.Y, f.growth, f.lightning
	for x, state := range cells { // with no branch, since half of a forest is trees
		draw := odds(now.draw(left+int64(x), y))
		lit := (north[x]|west[x]|east[x]|south[x])/burning | oneIf(draw < lightning)
		next[x] = oneIf(state == ground)&oneIf(draw < growth) | state&tree<<(lit&1)
	}
}
