package rule

import (
	"sync"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/spec"
)

// A staged rule takes a cell through numbered states, as a two-state rule bids.
type staged struct {
	base     twoState
	notation string
	states   int
	most     uint8 // states 1 to most count as alive
	// advance gives the next state, from the present one and the base's verdict.
	advance func(state uint8, fires bool) uint8
	circuit func() *circuit.Circuit
}

func newStaged(base twoState, notation string, states int, most uint8, advance func(uint8, bool) uint8) *staged {
	r := &staged{base: base, notation: notation, states: states, most: most, advance: advance}
	r.circuit = sync.OnceValue(func() *circuit.Circuit { return circuit.Build(r.wire) })
	return r
}

func (r *staged) String() string            { return r.notation }
func (r *staged) States() int               { return r.states }
func (r *staged) Reach() int                { return r.base.Reach() }
func (r *staged) Circuit() *circuit.Circuit { return r.circuit() }

func (r *staged) Spec() spec.Spec {
	d := specOf(r.base)
	d.Family, d.Worth = spec.Generations, make([]int, r.states)
	for state := range d.Worth {
		d.Worth[state] = live(uint8(state), r.most)
	}
	return d
}

func (r *staged) Next(n *Neighbourhood) uint8 { return r.advance(n.At(0, 0), r.base.fires(n, r.most)) }

func (r *staged) wire(b *circuit.Builder) []circuit.Wire {
	fires := r.base.wire(b, func(dx, dy int) circuit.Wire {
		return b.Test(b.State(r.states, dx, dy), r.states, func(state int) bool { return live(uint8(state), r.most) != 0 })
	})
	both := append(circuit.Number{fires}, b.State(r.states, 0, 0)...)
	return b.Map(both, 2*r.states, r.states, func(value int) uint8 { return r.advance(uint8(value/2), value%2 == 1) })
}
