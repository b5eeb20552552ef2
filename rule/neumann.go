package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// John von Neumann's automaton of 29 states, from his Theory of Self-Reproducing Automata, with
// Golly's numbers for them. Wires carry pulses. A confluent cell passes on, two generations
// later, a pulse that all its inputs have. A pulse into empty space starts a cell, and the next
// three or four say what it becomes. Ordinary and special wires destroy each other.
//
// Renato Nobili added three states, in which a confluent cell lets two pulses cross.

const (
	// States 1 to 8 are cells being built. With a leading 1, the pulses so far are their number.
	lastUnbuilt = 8

	// A wire's state is one of these plus its side, and plus excited if it carries a pulse.
	ordinaryWire = 9
	specialWire  = 17
	excited      = 4

	// A confluent cell's state is this, plus those of the next two that hold.
	confluent = 25
	firesNext = 1
	firesNow  = 2

	// A crossing's is this, plus 1 for a pulse across and 2 for one that is upright.
	crossing = 28
)

// The sides of a cell, in the order of the wires that point to them.
const (
	east = iota
	north
	west
	south
)

var neumannInputs = []offset{east: {1, 0}, north: {0, -1}, west: {-1, 0}, south: {0, 1}, {}}

// sides has a bit for each of some.
type sides uint8

const across, upright sides = 1<<east | 1<<west, 1<<north | 1<<south

// axes returns 1 if there is one across, plus 2 if there is an upright one.
func (s sides) axes() uint8 { return oneIf(s&across != 0) | oneIf(s&upright != 0)<<1 }

// A wire is what a state says of one.
type wire struct {
	special, excited bool
	side             uint8 // that it points to
}

func wireOf(state uint8) (w wire, ok bool) {
	n := state - ordinaryWire
	return wire{n >= specialWire-ordinaryWire, n&excited != 0, n % 4}, n < confluent-ordinaryWire
}

func (w wire) state() uint8 {
	return ordinaryWire + oneIf(w.special)*(specialWire-ordinaryWire) + oneIf(w.excited)*excited + w.side%4
}

// signals say on which sides of a cell there is what. They are six sets of sides
// in one word, so that those of the neighbours are put together quickly.
type signals uint32

const (
	quietOrdinary = 4 * iota // wires that point at the cell
	quietSpecial
	pulseOrdinary
	pulseSpecial
	pulseConfluent // a confluent cell that fires towards it
	wireAway       // a wire that points elsewhere
)

func (s signals) of(kind int) sides { return sides(s >> kind & 15) }

// signalsFrom has what a neighbour on a side, in a state, means for a cell.
var signalsFrom = func() (table [4][32]signals) {
	for side := range uint8(4) {
		for state := range uint8(32) {
			w, isWire := wireOf(state)
			switch here := signals(1) << side; {
			case isWire && w.side != side^2:
				table[side][state] = here << wireAway
			case isWire:
				table[side][state] = here << (oneIf(w.special)*quietSpecial + oneIf(w.excited)*pulseOrdinary)
			case state > crossing && (state-crossing)&sides(here).axes() != 0,
				state >= confluent && state <= crossing && (state-confluent)&firesNow != 0:
				table[side][state] = here << pulseConfluent
			}
		}
	}
	return table
}()

func signalsAround(n *Neighbourhood) signals {
	return signalsFrom[east][n.At(1, 0)&31] | signalsFrom[north][n.At(0, -1)&31] | signalsFrom[west][n.At(-1, 0)&31] | signalsFrom[south][n.At(0, 1)&31]
}

// built has what a cell becomes, by the number of its pulses less 9.
var built = [...]uint8{
	ordinaryWire + west, ordinaryWire + south, specialWire + east, specialWire + north, specialWire + west, specialWire + south,
	confluent, ordinaryWire + east, ordinaryWire + north,
}

func nextUnbuilt(cell uint8, pulse bool) uint8 {
	if cell = 2*cell + oneIf(pulse); cell > lastUnbuilt {
		return built[cell-lastUnbuilt-1]
	}
	return cell
}

// nextConfluent is for one that is no crossing.
func nextConfluent(cell uint8, s signals) uint8 {
	all := s.of(pulseOrdinary) != 0 && s.of(quietOrdinary) == 0
	return confluent + (cell-confluent)&firesNext*firesNow + oneIf(all)*firesNext
}

func nextCrossing(s signals) uint8 {
	if axes := s.of(pulseOrdinary).axes(); axes != 0 {
		return crossing + axes
	}
	return confluent
}

func nextNeumann(n *Neighbourhood) uint8 {
	cell, s := n.At(0, 0), signalsAround(n)
	ordinary, special := s.of(pulseOrdinary), s.of(pulseSpecial)
	w, isWire := wireOf(cell)
	switch {
	case cell <= lastUnbuilt:
		return nextUnbuilt(cell, ordinary|special != 0)
	case isWire && w.special && ordinary != 0, !(isWire && w.special) && special != 0:
		return 0
	case isWire:
		w.excited = (ordinary|special|s.of(pulseConfluent))&^(1<<w.side) != 0
		return w.state()
	}
	return nextConfluent(cell, s)
}

// nextNobili makes a crossing of a confluent cell that has an ordinary input and an output both
// across and upright. One with no output keeps its pulse.
func nextNobili(n *Neighbourhood) uint8 {
	cell, s := n.At(0, 0), signalsAround(n)
	if cell < confluent || s.of(pulseSpecial) != 0 {
		return nextNeumann(n)
	}
	if (s.of(quietOrdinary)|s.of(pulseOrdinary)).axes()&s.of(wireAway).axes() == 3 {
		return nextCrossing(s)
	}
	if cell > crossing {
		cell = confluent
	}
	if next := nextConfluent(cell, s); (next-confluent)&firesNext != 0 || s.of(wireAway) != 0 {
		return next
	}
	return cell
}

// neumannRules have the names that Golly gives them today, and gave them once.
var neumannRules = []struct {
	name, oldName string
	states        int
	next          func(*Neighbourhood) uint8
}{
	{"JvN29", "JvN-29", 29, nextNeumann},
	{"Nobili32", "JvN-32", 32, nextNobili},
	{"Hutton32", "modJvN-32", 32, nextHutton},
}

func parseNeumann(text string) (Rule, error) {
	for _, r := range neumannRules {
		if strings.EqualFold(text, r.name) || strings.EqualFold(text, r.oldName) {
			t := computed(r.name, neumannLooks()[:r.states], neumannInputs, r.next)
			t.turned = turnedNeumann
			return t, nil
		}
	}
	return nil, errOtherFamily
}

func turnedNeumann(t grid.Turn, state uint8) uint8 {
	if w, isWire := wireOf(state); isWire {
		w.side = uint8(slices.Index(neumannInputs, neumannInputs[w.side].turned(t)))
		return w.state()
	}
	if (state == crossing+1 || state == crossing+2) && t.Rotations%2 != 0 {
		return 2*crossing + 3 - state
	}
	return state
}

func neumannLooks() []spec.Look {
	looks := []spec.Look{look("ground", 0x161b22)}
	for pulses := 1; pulses <= lastUnbuilt; pulses++ {
		colour := spec.Blend(spec.RGB(0xff5a3c), spec.RGB(0xffe680), pulses-1, lastUnbuilt-1)
		looks = append(looks, spec.Look{Name: fmt.Sprintf("being built from %b", pulses), Colour: colour})
	}
	for _, kind := range []spec.Look{
		look("ordinary wire", 0x4f7be8), look("excited ordinary wire", 0x5df08a), look("special wire", 0xd9485f), look("excited special wire", 0xe59cff),
	} {
		for side, name := range []string{"east", "north", "west", "south"} {
			arrow := neumannInputs[side]
			looks = append(looks, spec.Look{Name: kind.Name + " " + name, Colour: kind.Colour, Arrow: spec.Arrow{Dx: arrow.dx, Dy: arrow.dy}})
		}
	}
	return append(looks,
		look("confluent", 0xb8772a), look("confluent, fires next", 0xe8b84a), look("confluent, fires", 0xfff08c), look("confluent, fires twice", 0xffffff),
		look("crossing, pulse across", 0x2ed0c0), look("crossing, upright pulse", 0x2eb4f0), look("crossing, both pulses", 0xb4fff4))
}
