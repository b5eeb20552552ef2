package rule

import (
	"github.com/petri-life/petri/internal/spec"
)

// In Brian Silverman's WireWorld a head becomes a tail and then wire, and wire becomes a head
// beside one or two.

func parseWireWorld(name string) (Rule, error) {
	if name != "WireWorld" {
		return nil, errOtherFamily
	}
	const head, tail, copper = 1, 2, 3
	sparks := LifeLike{Birth: 1<<1 | 1<<2}
	looks := []spec.Look{look("empty", 0x1b2028), look("electron head", 0x4db2ff), look("electron tail", 0xffffff), look("wire", 0xd9822b)}
	r := newStaged(sparks, name, len(looks), head, func(state uint8, fires bool) uint8 {
		if state == copper && fires {
			return head
		}
		return [...]uint8{head: tail, tail: copper, copper: copper}[state]
	})
	t := computed(name, looks, moore.cells(), r.Next)
	t.circuit, t.symmetric = r.Circuit, spec.KeepsAll
	return t, nil
}

func look(name string, colour uint32) spec.Look {
	return spec.Look{Name: name, Colour: spec.RGB(colour)}
}
