package model

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// Traffic is on a ring road, after Nagel and Schreckenberg. A car's state is its speed and
// one. Each speeds up by one, brakes so as not to hit the next, dawdles by one by chance,
// and then moves right. Each generation is drawn under the last.
type traffic struct {
	chance
	top      int // speed
	slowdown odds
	density  float64
}

var trafficKind = kind{"traffic", "Traffic", []Parameter{
	{Name: "speed", Label: "Top speed", Least: 1, Most: 8, Value: 5, Whole: true},
	{Name: "slowdown", Label: "Chance of dawdling", Most: 1, Value: 0.3},
	{Name: "density", Label: "Share of the road with cars", Most: 1, Value: 0.2, OnlyForTheStart: true},
}, func(s settings) (Model, error) {
	return &traffic{s.chance, int(s.value("speed")), oddsOf(s.value("slowdown")), s.value("density")}, nil
}}

func (t *traffic) About() About {
	looks := []spec.Look{look("road", 0xffffff), look("stopped", 0xc81e1e)}
	for speed := 1; speed <= t.top; speed++ {
		looks = append(looks, spec.Look{Name: fmt.Sprint("speed ", speed), Colour: spec.Blend(spec.RGB(0xf08c1e), spec.RGB(0x1f6fb5), speed, t.top)})
	}
	side := strings.Repeat("n", 2*t.top+1)
	return About{Reach: t.top, Home: Board{Width: 300}, Measure: &Measure{"flow", flow}, Spec: spec.Spec{
		Lattice: grid.Nowhere, Stirs: true, Rows: spec.RowAtOnce, Looks: looks,
		Neighbours: func() []spec.Neighbour { return spec.Drawn(side, "", "") },
	}}
}

// Start has the cars standing, evenly spaced.
func (t *traffic) Start(x, _ int64, board Board) uint8 {
	left, _ := board.corner()
	cars := int64(math.Round(t.density * float64(board.Width)))
	return uint8((x-left+1)*cars/board.Width - (x-left)*cars/board.Width)
}

func (t *traffic) Next(v *View) uint8 {
	if v.Y != v.NextRow {
		return v.at(0, 0)
	}
	// Only the nearest car behind can arrive here.
	behind := 0
	for behind < t.top && v.at(-behind, -1) == 0 {
		behind++
	}
	wanted, speed := min(int(v.at(-behind, -1)), t.top), 0
	if wanted == 0 {
		return 0
	}
	for speed < wanted && v.at(speed+1-behind, -1) == 0 {
		speed++
	}
	if x, _ := v.Board.wrap(v.X-int64(behind), v.Y); speed > 0 && odds(t.draw(x, 0, v.Generation)) < t.slowdown {
		speed--
	}
	return uint8(speed+1) * oneIf(speed == behind)
}

// flow is how many cars pass a point in a generation.
func flow(cars iter.Seq[Cell], road float64) (sum float64) {
	for car := range cars {
		sum += float64(car.State - 1)
	}
	return sum / road
}
