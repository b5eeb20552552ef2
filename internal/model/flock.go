package model

import (
	"image/color"
	"iter"
	"math"
	"math/bits"
	"strings"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A flock is a lattice gas, after Bussemaker, Deutsch and Geigant. A cell holds up to four
// birds, at most one for each heading, and its state has a bit for each. All fly one cell,
// turning back at walls. Those that land together then take new headings by chance, and
// each step of disagreement with the 3x3 square makes a choice 1-alignment times as likely.
type flock struct {
	settings
	motions [16]velocity // the sum of a state's headings
	choices [5][]uint8   // the states with so many birds
	weights [37]odds     // of a choice that agrees by so much less than the best
}

var flockKind = kind{"flock", "Flock", []Parameter{
	{Name: "alignment", Label: "Tendency to follow the neighbours", Most: 1, Value: 0.5},
	{Name: "density", Label: "Share of places with a bird", Most: 1, Value: 0.2, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	f := &flock{settings: s}
	f.weights[0] = oddsOf(1) >> 4
	for i := 1; i < len(f.weights); i++ {
		f.weights[i] = f.weights[i-1] * oddsOf(1-s.value("alignment")) >> 32
	}
	for state := range uint8(len(f.motions)) {
		birds := bits.OnesCount8(state)
		f.motions[state], f.choices[birds] = motionOf(state), append(f.choices[birds], state)
	}
	return f, nil
}}

type velocity struct{ dx, dy int }

var headings = [4]struct {
	velocity
	spec.Look
}{
	{velocity{1, 0}, look("east", 0xff6b4a)},
	{velocity{0, 1}, look("south", 0xffd23f)},
	{velocity{-1, 0}, look("west", 0x3fb8ff)},
	{velocity{0, -1}, look("north", 0x6be58a)},
}

func motionOf(state uint8) (sum velocity) {
	for i, h := range &headings {
		if state>>i&1 != 0 {
			sum = velocity{sum.dx + h.dx, sum.dy + h.dy}
		}
	}
	return sum
}

func (f *flock) About() About {
	looks := []spec.Look{look("empty", 0x0e141b)}
	for state := 1; state < len(f.motions); state++ {
		var names []string
		var mixed color.RGBA
		for i, h := range &headings {
			if state>>i&1 != 0 {
				names = append(names, h.Name)
				mixed = spec.Blend(mixed, h.Colour, 1, len(names))
			}
		}
		looks = append(looks, spec.Look{Name: strings.Join(names, "+"), Colour: mixed})
	}
	return About{Home: Board{Width: 64, Height: 64}, Measure: &Measure{"order", order}, Spec: spec.Spec{Lattice: grid.Nowhere, Looks: looks}}
}

func (f *flock) Start(x, y int64, _ Board) (state uint8) {
	for i := range headings {
		state |= oneIf(f.startsWith(f.value("density"), x, y, uint64(i))) << i
	}
	return state
}

func (f *flock) Next(v *View) uint8 {
	birds := 0
	for i, h := range &headings {
		if v.beyondWalls(-h.dx, -h.dy) {
			birds += int(v.at(0, 0) >> (i ^ 2) & 1)
		} else {
			birds += int(v.at(-h.dx, -h.dy) >> i & 1)
		}
	}
	choices := f.choices[birds]
	if len(choices) == 1 {
		return choices[0]
	}
	around := f.motions[v.at(0, 0)]
	for _, n := range eightNeighbours {
		motion := f.motions[v.at(n.Dx, n.Dy)]
		around = velocity{around.dx + motion.dx, around.dy + motion.dy}
	}
	agreement := func(state uint8) int { return f.motions[state].dx*around.dx + f.motions[state].dy*around.dy }
	best, total := 0, odds(0)
	for _, state := range choices {
		best = max(best, agreement(state))
	}
	var upTo [6]odds
	for i, state := range choices {
		total += f.weights[best-agreement(state)]
		upTo[i] = total
	}
	chosen := 0
	for draw := total * odds(f.draw(v.X, v.Y, v.Generation)) >> 32; upTo[chosen] <= draw; {
		chosen++
	}
	return choices[chosen]
}

// order is 1 if all birds have one heading, and near 0 if they have any.
func order(cells iter.Seq[Cell], _ float64) float64 {
	var sum velocity
	birds := 0
	for c := range cells {
		motion := motionOf(c.State)
		sum, birds = velocity{sum.dx + motion.dx, sum.dy + motion.dy}, birds+bits.OnesCount8(c.State)
	}
	return math.Hypot(float64(sum.dx), float64(sum.dy)) / float64(max(birds, 1))
}
