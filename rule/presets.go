package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/names"
)

// A Preset is a rule that has a name.
type Preset struct {
	Name     string
	Polish   string   // the name in Polish, where it differs
	Aliases  []string // other names in use
	Notation string   // canonical
	Family   string   // such as "life-like" or "hexagonal"
}

// presets holds the rules that have names, by family, the best known first.
var presets = []struct {
	family string
	rules  []Preset
}{
	{"life-like", []Preset{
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
		{Name: "AntiLife", Notation: "B0123478/S01234678"},
		{Name: "Strobe", Polish: "Stroboskop", Notation: "B013568/S01"},
	}},
	{"isotropic", []Preset{
		{Name: "tlife", Notation: "B3/S2-i34q"},
		{Name: "Just Friends", Notation: "B2-a/S12"},
		{Name: "Snowflakes", Polish: "Płatki śniegu", Notation: "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
		{Name: "Fredkin", Notation: "B13/S13V"},
	}},
	{"hexagonal", []Preset{
		{Name: "HexLife", Notation: "B2/S34H"},
		{Name: "Honeycomb", Polish: "Plaster miodu", Notation: "B245/S3H"},
		{Name: "Packard Snowflake", Polish: "Śnieżynka Packarda", Notation: "B1/S0123456H"},
	}},
	{"triangular", []Preset{
		{Name: "TriLife", Notation: "B456/S34L"},
	}},
	{"generations", []Preset{
		{Name: "Brian's Brain", Polish: "Mózg Briana", Notation: "/2/3"},
		{Name: "Star Wars", Polish: "Gwiezdne wojny", Notation: "345/2/4"},
		{Name: "Fireworks", Polish: "Fajerwerki", Notation: "2/13/21"},
		{Name: "Mortal Life", Polish: "Śmiertelne życie", Notation: "B3/S23/A200"},
	}},
	{"larger", []Preset{
		{Name: "Bugs", Polish: "Robaki", Aliases: []string{"Bosco", "Bosco's Rule"}, Notation: "R5,C0,M1,S34..58,B34..45,NM"},
		{Name: "Majority", Polish: "Większość", Notation: "R4,C0,M1,S41..81,B41..81,NM"},
	}},
	{"table", []Preset{
		{Name: "WireWorld", Notation: "WireWorld"},
		{Name: "LifeHistory", Notation: "LifeHistory"},
	}},
	{"margolus", []Preset{
		{Name: "Billiard Balls", Polish: "Kule bilardowe", Aliases: []string{"BBM"}, Notation: "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
		{Name: "Critters", Notation: "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"},
	}},
	{"wolfram", []Preset{
		{Name: "Rule 30", Polish: "Reguła 30", Notation: "W30"},
		{Name: "Rule 90", Polish: "Reguła 90", Notation: "W90"},
		{Name: "Rule 110", Polish: "Reguła 110", Notation: "W110"},
	}},
}

// Presets returns the rules that Parse knows by name, family by family.
func Presets() (all []Preset) {
	for _, group := range presets {
		for _, preset := range group.rules {
			preset.Family, preset.Aliases = group.family, slices.Clone(preset.Aliases)
			all = append(all, preset)
		}
	}
	return append(all, modelPresets()...)
}

// NameOf returns the name of a preset rule, or of a model with any parameters, or "" for any other.
func NameOf(r Rule) string {
	notation := r.String()
	if m, ok := r.(*model); ok {
		notation = m.kind.withDefaults().String()
	}
	for _, preset := range Presets() {
		if preset.Notation == notation {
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

// An UnknownError says that a text is neither a rule's notation nor a preset's name.
// It may still be the name of a table.
type UnknownError struct{ Name string }

// Error returns a line that suggests the nearest name.
func (e *UnknownError) Error() string {
	if slices.Contains([]string{"jvn29", "nobili32", "hutton32"}, strings.ToLower(e.Name)) {
		return fmt.Sprintf("the rule %s is one of von Neumann's automata, which Golly has built in and Petri lacks; give it as a .rule file", e.Name)
	}
	var known []string
	for _, preset := range Presets() {
		known = append(append(known, preset.names()...), preset.Notation)
	}
	for alias := range aliases() {
		known = append(known, alias)
	}
	name, _, _ := strings.Cut(e.Name, ",") // a model's parameters do not count
	if nearest, ok := names.Nearest(name, known); ok {
		return fmt.Sprintf("unknown rule %.60q; did you mean %s?", e.Name, nearest)
	}
	return fmt.Sprintf("unknown rule %.60q; write one like B3/S23, a name like HighLife, or give its .rule file", e.Name)
}
