package rule

import "iter"

// Three models of particles in Margolus blocks.

// blocks makes a model of a table, with its own name and colours for the first two states.
func (m *model) blocks(table blockTable, reverse bool, empty uint32, particle State) error {
	r, err := newMargolus(table, reverse)
	m.next, m.own.Lattice, m.own.Period = r.Next, Blocks, 2
	m.own.States = []State{{"empty", "pusto", rgb(empty)}, particle, blockStates[wall]}
	m.own.Home = Board{Topology: Walls, Width: 128, Height: 128}
	return err
}

// A grain of sand falls, or topples off another. The start is a funnel.
var sand = modelKind{
	"sand", "Sand", "Piasek",
	[]Parameter{{Name: "density", Label: "Share of the funnel with sand", Polish: "Udział piasku w lejku", Most: 1, Value: 0.7, OnlyForTheStart: true}},
	func(m *model) error {
		m.own.Start = func(x, y int64, _ Board) uint8 {
			const neck = 2
			switch inside := neck - y - max(x, -1-x); {
			case y > 0 || inside < -1:
				return 0
			case inside <= 0:
				return wall
			}
			return oneIf(m.startsWith(m.value("density"), x, y, 0))
		}
		return m.blocks(blockTable{0, 4, 8, 12, 4, 12, 12, 13, 8, 12, 12, 14, 12, 13, 14, 15}, false, 0xfdf8ee, State{"sand", "piasek", rgb(0xc98a2b)})
	},
}

// In the gas of Hardy, de Pazzis and Pomeau a particle flies diagonally, and two that meet
// head on part at right angles. The start is a full room and an empty one, with a door between.
var gas = modelKind{
	"gas", "Gas", "Gaz",
	[]Parameter{
		{Name: "density", Label: "Share of the left room with gas", Polish: "Udział gazu w lewej komorze", Most: 1, Value: 0.4, OnlyForTheStart: true},
		{Name: "reverse", Label: "Run backwards", Polish: "Odwróć czas", Most: 1, Whole: true},
	},
	func(m *model) error {
		m.own.Start = func(x, y int64, board Board) uint8 {
			if x == 0 && max(y, -y) > board.Height/10 {
				return wall
			}
			return oneIf(x < 0 && m.startsWith(m.value("density"), x, y, 0))
		}
		return m.blocks(blockTable{0, 8, 4, 12, 2, 10, 9, 14, 1, 6, 5, 13, 3, 11, 7, 15}, m.value("reverse") == 1, 0x0e141b, State{"gas", "gaz", rgb(0x6cc8ff)})
	},
}

// Heat is Toffoli and Margolus's diffusion: by chance a block takes a quarter turn one way
// or the other. A particle then walks at random, and at a rate r the variance of a spot
// grows by 2r/(2-r) in a generation.
var heat = modelKind{
	"heat", "Heat", "Ciepło",
	[]Parameter{
		{Name: "rate", Label: "Chance that a particle moves", Polish: "Szansa ruchu cząstki", Most: 1, Value: 1},
		{Name: "radius", Label: "Radius of the hot spot", Polish: "Promień gorącej plamy", Least: 1, Most: 100, Value: 24, Whole: true, OnlyForTheStart: true},
	},
	func(m *model) error {
		radius, rate := int64(m.value("radius")), oddsOf(m.value("rate"))
		m.own.States = []State{{"cold", "zimno", rgb(0x10162b)}, {"hot", "gorąco", rgb(0xff9d3b)}, blockStates[wall]}
		m.own.Home, m.own.Lattice = Board{Topology: Walls, Width: 256, Height: 256}, Blocks
		m.own.Measure = &Measure{"variance", "wariancja", variance}
		m.own.Start = func(x, y int64, _ Board) uint8 { return oneIf(x*x+y*y <= radius*radius) }
		m.next = func(n *Neighbourhood) uint8 {
			b := blockAround(n, n.Generation)
			if b.walls != 0 || b.cells == 0 {
				return n.At(0, 0)
			}
			x, y, _ := n.Board.Locate(b.x, b.y)
			draw := m.draw(x, y, n.Generation)
			if odds(draw) >= rate {
				return n.At(0, 0)
			}
			return b.cells >> [2][4]int{{2, 0, 3, 1}, {1, 3, 0, 2}}[draw&1][b.own] & 1
		}
		return nil
	},
}

// variance is the mean square of the particles' distance from their middle.
func variance(cells iter.Seq[Cell], _ float64) float64 {
	var n, x, y, squares float64
	for c := range cells {
		if c.State != wall {
			cx, cy := float64(c.X), float64(c.Y)
			n, x, y, squares = n+1, x+cx, y+cy, squares+cx*cx+cy*cy
		}
	}
	if n == 0 {
		return 0
	}
	return (squares - (x*x+y*y)/n) / n
}
