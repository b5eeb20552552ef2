package rule

import (
	"fmt"
	"slices"

	"github.com/petri-life/petri/internal/names"
)

// A Preset is a rule that has a name.
type Preset struct {
	Name     string
	Polish   string   // the name in Polish, where it differs
	Aliases  []string // other names in use
	Notation string   // canonical
}

// Presets returns the rules that Parse knows by name, the best known first.
func Presets() []Preset {
	return []Preset{
		{Name: "Life", Polish: "Gra w życie", Aliases: []string{"Conway", "Conway's Life", "Game of Life"}, Notation: "B3/S23"},
		{Name: "HighLife", Notation: "B36/S23"},
		{Name: "Seeds", Polish: "Nasiona", Notation: "B2/S"},
		{Name: "Maze", Polish: "Labirynt", Notation: "B3/S12345"},
		{Name: "Walled Cities", Polish: "Miasta otoczone murem", Notation: "B45678/S2345"},
		{Name: "Diamoeba", Notation: "B35678/S5678"},
		{Name: "Day & Night", Polish: "Dzień i noc", Aliases: []string{"Day and Night"}, Notation: "B3678/S34678"},
		{Name: "Life without Death", Polish: "Życie bez śmierci", Notation: "B3/S012345678"},
		{Name: "Replicator", Polish: "Replikator", Notation: "B1357/S1357"},
		{Name: "Morley", Aliases: []string{"Move"}, Notation: "B368/S245"},
		{Name: "2x2", Notation: "B36/S125"},
		{Name: "34 Life", Notation: "B34/S34"},
		{Name: "Coral", Polish: "Koral", Notation: "B3/S45678"},
		{Name: "Anneal", Polish: "Wyżarzanie", Notation: "B4678/S35678"},
	}
}

// NameOf returns the name of a preset rule, or "" for any other.
func NameOf(r Rule) string {
	for _, preset := range Presets() {
		if preset.Notation == r.String() {
			return preset.Name
		}
	}
	return ""
}

func (p Preset) names() []string {
	all := append([]string{p.Name}, p.Aliases...)
	if p.Polish != "" {
		all = append(all, p.Polish)
	}
	return all
}

func presetNamed(name string) (Preset, bool) {
	key := names.Key(name)
	for _, preset := range Presets() {
		if slices.ContainsFunc(preset.names(), func(known string) bool { return names.Key(known) == key }) {
			return preset, true
		}
	}
	return Preset{}, false
}

func unknownRule(text string) error {
	var known []string
	for _, preset := range Presets() {
		known = append(append(known, preset.names()...), preset.Notation)
	}
	if nearest, ok := names.Nearest(text, known); ok {
		return fmt.Errorf("unknown rule %.60q; did you mean %s?", text, nearest)
	}
	return fmt.Errorf("unknown rule %.60q; write one like B3/S23, or a name like HighLife", text)
}
