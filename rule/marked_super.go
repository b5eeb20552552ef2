package rule

import (
	"math/bits"
	"slices"
)

// Super, by Dave Greene, goes on from History's states. Live cells are still the odd ones. They
// hand their colour on to the cells that they give birth to.

const (
	gateAlive      = 7 // with the next, a line beyond which a pattern leaves no trail
	gateDead       = 8
	firstTrailless = 13
	vanishing      = 14
	removable      = 16
	firstCycling   = 18
	secondCycling  = 20
	thirdCycling   = 22
	hidden         = 24
)

var (
	trailing  = statesOf(9, 11)
	trailless = oddStates &^ (1<<firstTrailless - 1)
	// wipedByWalls are the dead states that a wall clears, in place of any birth.
	wipedByWalls = statesOf(gateDead, vanishing, removable, firstCycling, secondCycling, thirdCycling, hidden)
)

var super = marking{
	suffix: "Super", alive: oddStates, on: [2]states{oddStates, oddStates}, next: nextInSuper,
	looks: append(slices.Clip(history.looks),
		look("gate, alive", 0xff5fb0), look("gate, dead", 0x7a3fa8),
		look("second colour", 0x6cc8ff), look("second trail", 0x3a5570),
		look("third colour", 0x3fe8d8), look("third trail", 0x16605c),
		look("white, no trail", 0xffffff), look("vanishing label", 0xd9583f),
		look("salmon, no trail", 0xffa08c), look("removable label", 0xa86868),
		look("orange, no trail", 0xffa428), look("first cycling label", 0xb8a27a),
		look("cyan, no trail", 0x2ef0ff), look("second cycling label", 0x9a9ea6),
		look("lime, no trail", 0xc0f03c), look("third cycling label", 0xb88a98),
		look("green, no trail", 0x14ff3c), look("hidden label", 0x181f28),
		look("magenta, no trail", 0xff3c8c)),
}

func nextInSuper(cell uint8, around states, fires bool) uint8 {
	switch alive := cell%2 == 1; {
	case around.has(wall) && (cell == gateAlive || cell == gateDead || cell >= firstTrailless):
		return 0
	case alive && fires && !around.has(wall):
		return cell
	case alive && cell >= firstTrailless:
		return 0
	case alive && cell != aliveFromTheStart:
		return cell + 1
	case cell == aliveFromTheStart || cell == markedDead || cell == wall:
		return nextInHistory(cell, around, fires)
	case fires && cell == gateDead:
		return gateAlive
	case fires:
		return inherited(around & oddStates)
	}
	return nextLabel(cell, around)
}

// inherited returns the state in which some parents give birth. A marked parent does not
// keep others from handing on their colour, if they agree with it on leaving a trail or not.
func inherited(parents states) uint8 {
	colour := parents
	if parents&trailless != 0 {
		colour &^= 1 << markedAlive
	} else {
		colour &^= 1 << gateAlive
	}
	switch {
	case bits.OnesCount32(uint32(colour)) == 1 && colour&(trailing|trailless) != 0:
		return uint8(bits.TrailingZeros32(uint32(colour)))
	case parents != 0 && parents&^trailless&^(1<<gateAlive) == 0:
		return firstTrailless
	}
	return 1
}

func nextLabel(cell uint8, around states) uint8 {
	touched := around&oddStates != 0 || around.has(vanishing)
	switch {
	case cell == vanishing:
		return 0
	case cell == removable && touched:
		return vanishing
	case cell == hidden && (touched || around.has(firstCycling)), cell == secondCycling && around.has(firstCycling):
		return firstCycling
	case cell == thirdCycling && around.has(secondCycling):
		return secondCycling
	case cell == firstCycling && around.has(thirdCycling):
		return thirdCycling
	}
	return cell
}

// superAsHistory returns the nearest of History's states.
func superAsHistory(state uint8) uint8 {
	switch {
	case state <= wall:
		return state
	case state <= gateDead:
		return state - gateAlive + markedAlive
	case state < firstTrailless:
		return onceAlive - state%2
	}
	return state % 2
}
