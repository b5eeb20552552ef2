package rule

import (
	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/spec"
)

// History, by Dave Greene after Brice Due, has the live cells in its odd states.

const (
	onceAlive = 2 + iota
	markedAlive
	markedDead
	aliveFromTheStart
	wall // is never born, and kills its neighbours

	oddStates states = 0xaaaaaaaa
)

var history = marking{
	suffix: "History", alive: oddStates, on: [2]states{oddStates, oddStates}, next: nextInHistory, wire: wireHistory,
	looks: []spec.Look{
		look("dead", 0x0e141b), look("alive", 0x5df08a), look("once alive", 0x223a8f),
		look("marked alive", 0xf2fff2), look("marked dead", 0xe0433a),
		look("alive from the start", 0xffe14d), look("boundary", 0x767c85),
	},
}

func nextInHistory(cell uint8, around states, fires bool) uint8 {
	switch alive := cell%2 == 1; {
	case alive && (!fires || around.has(wall)):
		return min(cell+1, markedDead)
	case alive || !fires || cell == wall:
		return cell
	case cell == markedDead:
		return markedAlive
	}
	return 1
}

func wireHistory(b *circuit.Builder, plain twoState, neighbours []offset) []circuit.Wire {
	const count = wall + 1
	walled := circuit.Off
	for _, o := range neighbours {
		walled = b.Or(b.And(b.Cell(1, o.dx, o.dy), b.Cell(2, o.dx, o.dy)), walled) // there is no state 7
	}
	fires := plain.wire(b, func(dx, dy int) circuit.Wire { return b.Cell(0, dx, dy) })
	lives := b.Select(b.And(walled, b.Cell(0, 0, 0)), circuit.Off, fires)
	return b.Map(append(circuit.Number{lives}, b.State(count, 0, 0)...), 2*count, count, func(value int) uint8 {
		return nextInHistory(uint8(value/2), 0, value%2 == 1)
	})
}
