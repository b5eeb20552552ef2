package rule

import (
	"image/color"
	"iter"
	"math"
	"math/bits"
	"strings"
)

// A flock is a lattice gas, after Bussemaker, Deutsch and Geigant. A cell holds up to four
// birds, at most one for each heading, and its state has a bit for each. All fly one cell,
// turning back at walls. Those that land together then take new headings by chance, and
// each step of disagreement with the 3x3 square makes a choice 1-alignment times as likely.
var flock = modelKind{
	"flock", "Flock", "Stado",
	[]Parameter{
		{Name: "alignment", Label: "Tendency to follow the neighbours", Polish: "Skłonność do naśladowania sąsiadów", Most: 1, Value: 0.5},
		{Name: "density", Label: "Share of places with a bird", Polish: "Udział miejsc zajętych przez ptaki", Most: 1, Value: 0.2, OnlyForTheStart: true},
	},
	func(m *model) error {
		m.own.States, m.own.Home = flockStates(), Board{Topology: Torus, Width: 64, Height: 64}
		m.own.Measure = &Measure{"order", "porządek", order}
		m.own.Start = func(x, y int64, _ Board) (state uint8) {
			for i := range headings {
				state |= oneIf(m.startsWith(m.value("density"), x, y, uint64(i))) << i
			}
			return state
		}
		var f flight
		f.weights[0] = oddsOf(1) >> 4
		for i := 1; i < len(f.weights); i++ {
			f.weights[i] = f.weights[i-1] * oddsOf(1-m.value("alignment")) >> 32
		}
		for state := range uint8(len(f.motions)) {
			birds := bits.OnesCount8(state)
			f.motions[state], f.choices[birds] = motionOf(state), append(f.choices[birds], state)
		}
		m.next = func(n *Neighbourhood) uint8 { return f.next(n, m.chance) }
		return nil
	},
}

var headings = [4]struct {
	offset
	State
}{
	{offset{1, 0}, State{"east", "wschód", rgb(0xff6b4a)}},
	{offset{0, 1}, State{"south", "południe", rgb(0xffd23f)}},
	{offset{-1, 0}, State{"west", "zachód", rgb(0x3fb8ff)}},
	{offset{0, -1}, State{"north", "północ", rgb(0x6be58a)}},
}

func motionOf(state uint8) (sum offset) {
	for i := range eachBit(uint64(state)) {
		sum = offset{sum.dx + headings[i].dx, sum.dy + headings[i].dy}
	}
	return sum
}

func flockStates() []State {
	states := []State{{"empty", "pusto", rgb(0x0e141b)}}
	for state := uint64(1); state < 1<<len(headings); state++ {
		var english, polish []string
		var mixed color.RGBA
		for i := range eachBit(state) {
			english, polish = append(english, headings[i].Name), append(polish, headings[i].Polish)
			mixed = blend(mixed, headings[i].Colour, 1, len(english))
		}
		states = append(states, State{strings.Join(english, "+"), strings.Join(polish, "+"), mixed})
	}
	return states
}

// A flight is what a flock's step looks up.
type flight struct {
	motions [16]offset
	choices [5][]uint8 // the states with so many birds
	weights [37]odds   // of a choice that agrees by so much less than the best
}

func (f *flight) next(n *Neighbourhood, c chance) uint8 {
	birds := 0
	for i, h := range &headings {
		if n.beyondWalls(-h.dx, -h.dy) {
			birds += int(n.At(0, 0) >> (i ^ 2) & 1)
		} else {
			birds += int(n.At(-h.dx, -h.dy) >> i & 1)
		}
	}
	choices := f.choices[birds]
	if len(choices) == 1 {
		return choices[0]
	}
	around := f.motions[n.At(0, 0)]
	for _, o := range moore.neighbours {
		motion := f.motions[n.At(o.dx, o.dy)]
		around = offset{around.dx + motion.dx, around.dy + motion.dy}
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
	for draw := total * odds(c.draw(n.X, n.Y, n.Generation)) >> 32; upTo[chosen] <= draw; {
		chosen++
	}
	return choices[chosen]
}

// order is 1 if all birds have one heading, and near 0 if they have any.
func order(cells iter.Seq[Cell], _ float64) float64 {
	var sum offset
	birds := 0
	for c := range cells {
		motion := motionOf(c.State)
		sum, birds = offset{sum.dx + motion.dx, sum.dy + motion.dy}, birds+bits.OnesCount8(c.State)
	}
	return math.Hypot(float64(sum.dx), float64(sum.dy)) / float64(max(birds, 1))
}
