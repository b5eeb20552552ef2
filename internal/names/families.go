package names

// Family returns what a family of library patterns is called: in English, in Polish, and in
// Polish for a single pattern. A family that has no such names goes by its key.
func Family(key string) [3]string {
	if called, ok := families[key]; ok {
		return called
	}
	return [3]string{key, key, key}
}

var families = map[string][3]string{
	"still-life":       {"Still lifes", "Martwe natury", "martwa natura"},
	"oscillator":       {"Oscillators", "Oscylatory", "oscylator"},
	"spaceship":        {"Spaceships", "Statki kosmiczne", "statek kosmiczny"},
	"gun":              {"Guns", "Działa", "działo"},
	"puffer":           {"Puffers and rakes", "Lokomotywy i grabie", "lokomotywa"},
	"methuselah":       {"Methuselahs", "Matuzalemy", "matuzalem"},
	"infinite-growth":  {"Infinite growth", "Nieskończony wzrost", "nieskończony wzrost"},
	"garden-of-eden":   {"Gardens of Eden", "Rajskie ogrody", "rajski ogród"},
	"other-rule":       {"Other rules", "Inne reguły", "inna reguła"},
	"three-dimensions": {"Three dimensions", "Trzy wymiary", "trójwymiarowy"},
}
