package model

import (
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// An epidemic is among people who stay in their places. Each infected one of a susceptible
// person's eight neighbours passes the disease on by chance, and the infected recover for
// good by chance.
type epidemic struct {
	settings
	recovery odds
	escapes  [9]odds // from so many infected neighbours
}

const susceptible, infected, recovered, vaccinated = 1, 2, 3, 4

var epidemicKind = kind{"epidemic", "Epidemic", []Parameter{
	{Name: "infection", Label: "Chance of infection by a neighbour", Most: 1, Value: 0.1},
	{Name: "recovery", Label: "Chance of recovery", Most: 1, Value: 0.1},
	{Name: "vaccinated", Label: "Share vaccinated", Most: 1, OnlyForTheStart: true},
	{Name: "infected", Label: "Share infected at the start", Most: 1, Value: 0.001, Logarithmic: true, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	e, escape := &epidemic{s, oddsOf(s.value("recovery")), [9]odds{oddsOf(1)}}, oddsOf(1-s.value("infection"))
	for i := 1; i < len(e.escapes); i++ {
		e.escapes[i] = e.escapes[i-1] * (escape >> 1) >> 31
	}
	return e, nil
}}

func (e *epidemic) About() About {
	return About{Home: Board{Width: 200, Height: 200}, Active: infected, Spec: spec.Spec{Lattice: grid.Nowhere, Looks: []spec.Look{
		look("empty", 0xffffff), look("susceptible", 0x8fbce6), look("infected", 0xd92b2b), look("recovered", 0x6b7280), look("vaccinated", 0x2f9e55),
	}}}
}

func (e *epidemic) Start(x, y int64, _ Board) uint8 {
	switch {
	case e.startsWith(e.value("vaccinated"), x, y, 0) && x|y != 0:
		return vaccinated
	case e.startsWith(e.value("infected"), x, y, 1) || x|y == 0: // so that there is always a first case
		return infected
	}
	return susceptible
}

func (e *epidemic) Next(v *View) uint8 {
	switch state := v.at(0, 0); {
	case state == infected && e.wins(e.recovery, v):
		return recovered
	case state != susceptible:
		return state
	}
	var ill uint8
	for _, n := range eightNeighbours {
		ill += oneIf(v.at(n.Dx, n.Dy) == infected)
	}
	if ill == 0 || e.wins(e.escapes[ill], v) {
		return susceptible
	}
	return infected
}
