// Package polish has the Polish for the names of rules, and of their states, parameters and measures.
package polish

import "strings"

// Of returns the Polish for an English name, or "" if there is none or it is the same.
// It also knows "speed 3" and "east+north" from their parts.
func Of(english string) string {
	if first, rest, ok := strings.Cut(english, "+"); ok && Of(first) != "" && Of(rest) != "" {
		return Of(first) + "+" + Of(rest)
	}
	if number, ok := strings.CutPrefix(english, "speed "); ok {
		return words["speed"] + " " + number
	}
	return words[english]
}

var words = map[string]string{
	// Rules
	"Life":               "Gra w życie",
	"Seeds":              "Nasiona",
	"Maze":               "Labirynt",
	"Walled Cities":      "Miasta otoczone murem",
	"Day & Night":        "Dzień i noc",
	"Life without Death": "Życie bez śmierci",
	"Replicator":         "Replikator",
	"Coral":              "Koral",
	"Anneal":             "Wyżarzanie",
	"Strobe":             "Stroboskop",
	"Snowflakes":         "Płatki śniegu",
	"Honeycomb":          "Plaster miodu",
	"Packard Snowflake":  "Śnieżynka Packarda",
	"Brian's Brain":      "Mózg Briana",
	"Star Wars":          "Gwiezdne wojny",
	"Fireworks":          "Fajerwerki",
	"Mortal Life":        "Śmiertelne życie",
	"Bugs":               "Robaki",
	"Majority":           "Większość",
	"Hexagonal Bugs":     "Robaki sześciokątne",
	"Triangular Bugs":    "Robaki trójkątne",
	"Gaussian Bugs":      "Robaki Gaussa",
	"Weighted Edges":     "Ważone krawędzie",
	"Knight Life":        "Życie skoczka",
	"Alternating Life":   "Życie naprzemienne",
	"Billiard Balls":     "Kule bilardowe",
	"Rule 30":            "Reguła 30",
	"Rule 90":            "Reguła 90",
	"Rule 110":           "Reguła 110",
	"Clouds":             "Chmury",
	"Crystal Growth":     "Wzrost kryształu",
	"Forest Fire":        "Pożar lasu",
	"Epidemic":           "Epidemia",
	"Traffic":            "Ruch drogowy",
	"Sand":               "Piasek",
	"Gas":                "Gaz",
	"Heat":               "Ciepło",
	"Flock":              "Stado",

	// Parameters, states and measures
	"Chance that a tree grows":           "Szansa, że wyrośnie drzewo",
	"Chance of lightning":                "Szansa uderzenia pioruna",
	"Share of trees at the start":        "Udział drzew na starcie",
	"empty":                              "pusto",
	"tree":                               "drzewo",
	"burning":                            "ogień",
	"Chance of infection by a neighbour": "Szansa zarażenia od sąsiada",
	"Chance of recovery":                 "Szansa wyzdrowienia",
	"Share vaccinated":                   "Udział zaszczepionych",
	"Share infected at the start":        "Udział chorych na starcie",
	"susceptible":                        "podatny",
	"infected":                           "chory",
	"recovered":                          "ozdrowieniec",
	"vaccinated":                         "zaszczepiony",
	"Top speed":                          "Największa prędkość",
	"Chance of dawdling":                 "Szansa zwolnienia",
	"Share of the road with cars":        "Udział drogi zajętej przez auta",
	"road":                               "droga",
	"stopped":                            "stoi",
	"flow":                               "przepływ",
	"Share of the funnel with sand":      "Udział piasku w lejku",
	"Share of the left room with gas":    "Udział gazu w lewej komorze",
	"Run backwards":                      "Odwróć czas",
	"Chance that a particle moves":       "Szansa ruchu cząstki",
	"Radius of the hot spot":             "Promień gorącej plamy",
	"sand":                               "piasek",
	"gas":                                "gaz",
	"cold":                               "zimno",
	"hot":                                "gorąco",
	"variance":                           "wariancja",
	"Tendency to follow the neighbours":  "Skłonność do naśladowania sąsiadów",
	"Share of places with a bird":        "Udział miejsc zajętych przez ptaki",
	"order":                              "porządek",
	"east":                               "wschód",
	"south":                              "południe",
	"west":                               "zachód",
	"north":                              "północ",
	"particle":                           "cząstka",
	"wall":                               "ściana",
	"electron head":                      "głowa elektronu",
	"electron tail":                      "ogon elektronu",
	"wire":                               "przewód",
	"dead":                               "martwa",
	"alive":                              "żywa",
	"once alive":                         "kiedyś żywa",
	"marked alive":                       "oznaczona żywa",
	"marked dead":                        "oznaczona martwa",
	"alive from the start":               "żywa od początku",
	"boundary":                           "granica",
	"speed":                              "prędkość",
}
