package rule

import (
	"fmt"
	"iter"
	"math"
)

// Traffic on a ring road, after Nagel and Schreckenberg. A car's state is its speed and
// one. Each speeds up by one, brakes so as not to hit the next, dawdles by one by chance,
// and then moves right. Each generation is drawn under the last.
var traffic = modelKind{
	"traffic", "Traffic", "Ruch drogowy",
	[]Parameter{
		{Name: "speed", Label: "Top speed", Polish: "Największa prędkość", Least: 1, Most: 8, Value: 5, Whole: true},
		{Name: "slowdown", Label: "Chance of dawdling", Polish: "Szansa zwolnienia", Most: 1, Value: 0.3},
		{Name: "density", Label: "Share of the road with cars", Polish: "Udział drogi zajętej przez auta", Most: 1, Value: 0.2, OnlyForTheStart: true},
	},
	func(m *model) error {
		top, slowdown := int(m.value("speed")), oddsOf(m.value("slowdown"))
		m.reach, m.own.Rows, m.own.Stirs, m.own.Home = top, true, true, Board{Topology: Torus, Width: 300}
		m.own.States = []State{{"road", "droga", rgb(0xffffff)}, {"stopped", "stoi", rgb(0xc81e1e)}}
		for speed := 1; speed <= top; speed++ {
			colour := blend(rgb(0xf08c1e), rgb(0x1f6fb5), speed, top)
			m.own.States = append(m.own.States, State{fmt.Sprint("speed ", speed), fmt.Sprint("prędkość ", speed), colour})
		}
		m.own.Measure = &Measure{"flow", "przepływ", flow}
		m.own.Start = func(x, _ int64, board Board) uint8 { // standing, evenly spaced
			left, _ := board.Corner()
			cars := int64(math.Round(m.value("density") * float64(board.Width)))
			return uint8((x-left+1)*cars/board.Width - (x-left)*cars/board.Width)
		}
		m.next = func(n *Neighbourhood) uint8 {
			if n.Y != n.Board.Row(n.Generation+1) {
				return n.At(0, 0)
			}
			// Only the nearest car behind can arrive here.
			behind := 0
			for behind < top && n.At(-behind, -1) == 0 {
				behind++
			}
			wanted, speed := min(int(n.At(-behind, -1)), top), 0
			if wanted == 0 {
				return 0
			}
			for speed < wanted && n.At(speed+1-behind, -1) == 0 {
				speed++
			}
			if x, _, _ := n.Board.Locate(n.X-int64(behind), n.Y); speed > 0 && odds(m.draw(x, 0, n.Generation)) < slowdown {
				speed--
			}
			return uint8(speed+1) * oneIf(speed == behind)
		}
		return nil
	},
}

// flow is how many cars pass a point in a generation.
func flow(cars iter.Seq[Cell], road float64) (sum float64) {
	for car := range cars {
		sum += float64(car.State - 1)
	}
	return sum / road
}
