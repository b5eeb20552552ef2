package rule

// An epidemic among people who stay in their places. Each infected one of a susceptible
// person's eight neighbours passes the disease on by chance, and the infected recover for
// good by chance.
var epidemic = modelKind{
	"epidemic", "Epidemic", "Epidemia",
	[]Parameter{
		{Name: "infection", Label: "Chance of infection by a neighbour", Polish: "Szansa zarażenia od sąsiada", Most: 1, Value: 0.1},
		{Name: "recovery", Label: "Chance of recovery", Polish: "Szansa wyzdrowienia", Most: 1, Value: 0.1},
		{Name: "vaccinated", Label: "Share vaccinated", Polish: "Udział zaszczepionych", Most: 1, OnlyForTheStart: true},
		{Name: "infected", Label: "Share infected at the start", Polish: "Udział chorych na starcie", Most: 1, Value: 0.001, Logarithmic: true, OnlyForTheStart: true},
	},
	func(m *model) error {
		const susceptible, infected, recovered, vaccinated = 1, 2, 3, 4
		m.own.States = []State{
			{"empty", "pusto", rgb(0xffffff)}, {"susceptible", "podatny", rgb(0x8fbce6)}, {"infected", "chory", rgb(0xd92b2b)},
			{"recovered", "ozdrowieniec", rgb(0x6b7280)}, {"vaccinated", "zaszczepiony", rgb(0x2f9e55)},
		}
		m.own.Home, m.own.Active = Board{Topology: Torus, Width: 200, Height: 200}, infected
		m.own.Start = func(x, y int64, _ Board) uint8 {
			switch {
			case m.startsWith(m.value("vaccinated"), x, y, 0) && x|y != 0:
				return vaccinated
			case m.startsWith(m.value("infected"), x, y, 1) || x|y == 0: // so that there is always a first case
				return infected
			}
			return susceptible
		}
		recovery, escape := oddsOf(m.value("recovery")), oddsOf(1-m.value("infection"))
		escapes := [9]odds{oddsOf(1)} // from so many infected neighbours
		for i := 1; i < len(escapes); i++ {
			escapes[i] = escapes[i-1] * (escape >> 1) >> 31
		}
		m.next = func(n *Neighbourhood) uint8 {
			switch state := n.At(0, 0); {
			case state == infected && m.wins(recovery, n):
				return recovered
			case state != susceptible:
				return state
			}
			var ill uint8
			for _, o := range moore.neighbours {
				ill += oneIf(n.At(o.dx, o.dy) == infected)
			}
			if ill == 0 || m.wins(escapes[ill], n) {
				return susceptible
			}
			return infected
		}
		return nil
	},
}
