package rule

// The forest fire of Drossel and Schwabl. A burning tree is gone in the next generation,
// and lights the four beside it. Lightning strikes trees, and trees grow on empty ground,
// by chance. With neither it is site percolation, and the start lights the left edge.
var fire = modelKind{
	"fire", "Forest Fire", "Pożar lasu",
	[]Parameter{
		{Name: "growth", Label: "Chance that a tree grows", Polish: "Szansa, że wyrośnie drzewo", Most: 1, Value: 0.01, Logarithmic: true},
		{Name: "lightning", Label: "Chance of lightning", Polish: "Szansa uderzenia pioruna", Most: 1, Value: 0.00001, Logarithmic: true},
		{Name: "density", Label: "Share of trees at the start", Polish: "Udział drzew na starcie", Most: 1, Value: 0.55, OnlyForTheStart: true},
	},
	func(m *model) error {
		const ground, tree, burning = 0, 1, 2
		growth, lightning, density := oddsOf(m.value("growth")), oddsOf(m.value("lightning")), m.value("density")
		m.own.States = []State{{"empty", "pusto", rgb(0x2a2018)}, {"tree", "drzewo", rgb(0x3fa34d)}, {"burning", "ogień", rgb(0xff7a1a)}}
		m.own.Stirs, m.own.Home = growth > 0, Board{Topology: Torus, Width: 256, Height: 256}
		if growth == 0 {
			m.own.Home.Topology = Walls
		}
		if growth == 0 && lightning == 0 {
			m.own.Period, m.own.Lattice = 1, Anywhere
		}
		m.own.Start = func(x, y int64, board Board) uint8 {
			if left, _ := board.Corner(); x == left && (growth == 0 || lightning == 0) {
				return burning * oneIf(m.startsWith(density, x, y, 0))
			}
			return oneIf(m.startsWith(density, x, y, 0))
		}
		m.row = func(next []uint8, n *Neighbourhood) {
			at := func(dx, dy int) []uint8 { return n.Cells[n.Centre+dy*n.Stride+dx:][:len(next)] }
			cells, north, west, east, south := at(0, 0), at(0, -1), at(-1, 0), at(1, 0), at(0, 1)
			now, left, y := m.at(n.Generation), n.X, n.Y
			for x, state := range cells { // with no branch, since half of a forest is trees
				draw := odds(now.draw(left+int64(x), y))
				lit := (north[x]|west[x]|east[x]|south[x])/burning | oneIf(draw < lightning)
				next[x] = oneIf(state == ground)&oneIf(draw < growth) | state&tree<<(lit&1)
			}
		}
		m.next = func(n *Neighbourhood) uint8 {
			switch state := n.At(0, 0); {
			case state == ground && m.wins(growth, n):
				return tree
			case state != tree:
				return ground
			case max(n.At(0, -1), n.At(-1, 0), n.At(1, 0), n.At(0, 1)) == burning || m.wins(lightning, n):
				return burning
			}
			return tree
		}
		return nil
	},
}
