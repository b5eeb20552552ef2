package polish

import (
	"cmp"
	"maps"
	"slices"
)

// Message returns the Polish for the template of a message, with {0}, {1} and so on for its
// values, or "" if there is none. It speaks of the browser app, and so names no flags.
func Message(template string) string {
	return cmp.Or(aboutRules[template], aboutFiles[template], aboutWork[template], aboutMachines[template])
}

// Templates returns all that Message knows.
func Templates() (all []string) {
	for _, table := range []map[string]string{aboutRules, aboutFiles, aboutWork, aboutMachines} {
		all = slices.AppendSeq(all, maps.Keys(table))
	}
	return all
}

// Failure returns a plain sentence for an operation of the bridge, to stand for a cause that has no Polish.
func Failure(op string) string {
	switch op {
	case "open", "addTable", "hold":
		return "nie można odczytać tych danych; mogą być uszkodzone"
	case "picture":
		return "nie można zrobić takiego obrazka; spróbuj z mniejszym wzorem"
	case "save":
		return "nie można zapisać tego wzoru"
	}
	return "wystąpił nieoczekiwany błąd"
}

// Subject returns the Polish for what messages call a pattern that has no file, or else "".
func Subject(name string) string { return subjects[name] }

var subjects = map[string]string{
	"the pattern":      "wzór",
	"the board":        "plansza",
	"the soup":         "losowy wzór",
	"the rule's start": "wzór początkowy",
	"the rule table":   "tabela reguły",
	"input":            "dane",
}

// Edges describes a board of some topology, in words that may follow "plansza" in any case.
func Edges(topology string) string { return edges[topology] }

var edges = map[string]string{
	"plane":  "bez końca",
	"torus":  "o połączonych krawędziach",
	"walls":  "ze ścianami",
	"klein":  "w kształcie butelki Kleina",
	"cross":  "w kształcie płaszczyzny rzutowej",
	"sphere": "w kształcie sfery",
}
