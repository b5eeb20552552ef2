package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/polish"
)

// A Preset is a rule that has a name.
type Preset struct {
	Name     string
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
		{Name: "Life", Aliases: []string{"Conway", "Conway's Life", "Game of Life"}, Notation: "B3/S23"},
		{Name: "HighLife", Notation: "B36/S23"},
		{Name: "Seeds", Notation: "B2/S"},
		{Name: "Maze", Notation: "B3/S12345"},
		{Name: "Walled Cities", Notation: "B45678/S2345"},
		{Name: "Diamoeba", Notation: "B35678/S5678"},
		{Name: "Day & Night", Aliases: []string{"Day and Night"}, Notation: "B3678/S34678"},
		{Name: "Life without Death", Notation: "B3/S012345678"},
		{Name: "Replicator", Notation: "B1357/S1357"},
		{Name: "Morley", Aliases: []string{"Move"}, Notation: "B368/S245"},
		{Name: "2x2", Notation: "B36/S125"},
		{Name: "34 Life", Notation: "B34/S34"},
		{Name: "Coral", Notation: "B3/S45678"},
		{Name: "Anneal", Notation: "B4678/S35678"},
		{Name: "AntiLife", Notation: "B0123478/S01234678"},
		{Name: "Strobe", Notation: "B013568/S01"},
	}},
	{"isotropic", []Preset{
		{Name: "tlife", Notation: "B3/S2-i34q"},
		{Name: "Just Friends", Notation: "B2-a/S12"},
		{Name: "Snowflakes", Notation: "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
		{Name: "Fredkin", Notation: "B13/S13V"},
	}},
	{"hexagonal", []Preset{
		{Name: "HexLife", Notation: "B2/S34H"},
		{Name: "Honeycomb", Notation: "B245/S3H"},
		{Name: "Packard Snowflake", Notation: "B1/S0123456H"},
		{Name: "Callahan", Notation: "B2o/S2m34H"},
	}},
	{"triangular", []Preset{
		{Name: "TriLife", Notation: "B456/S34L"},
	}},
	{"generations", []Preset{
		{Name: "Brian's Brain", Notation: "/2/3"},
		{Name: "Star Wars", Notation: "345/2/4"},
		{Name: "Fireworks", Notation: "2/13/21"},
		{Name: "Mortal Life", Notation: "B3/S23/A200"},
	}},
	{"larger", []Preset{
		{Name: "Bugs", Aliases: []string{"Bosco", "Bosco's Rule"}, Notation: "R5,C0,M1,S34..58,B34..45,NM"},
		{Name: "Majority", Notation: "R4,C0,M1,S41..81,B41..81,NM"},
		{Name: "Factorio", Notation: "R3,C0,M0,S2..2,B3..3,N+"},
		{Name: "Hexagonal Bugs", Notation: "R4,C0,M0,S19..33,B17..25,NH"},
		{Name: "Triangular Bugs", Notation: "R2,C0,M0,S11..18,B11..15,NL"},
		{Name: "Gaussian Bugs", Notation: "R2,C0,M0,S23..42,B24..32,NG"},
		{Name: "Weighted Edges", Notation: "R1,C0,M0,S3..5,B4..5,NW121202121"},
		{Name: "Knight Life", Notation: "R2,C0,M0,S2..3,B3..3,N@54422A"},
	}},
	{"alternating", []Preset{
		{Name: "Alternating Life", Notation: "B3/S23|B3/S12"},
	}},
	{"table", []Preset{
		{Name: "WireWorld", Notation: "WireWorld"},
	}},
	{"marked", []Preset{
		{Name: "LifeHistory", Notation: "LifeHistory"},
		{Name: "LifeSuper", Notation: "LifeSuper"},
		{Name: "LifeInvestigator", Aliases: []string{"StateInvestigator"}, Notation: "LifeInvestigator"},
	}},
	{"von-neumann", []Preset{
		{Name: "JvN29", Notation: "JvN29"},
		{Name: "Nobili32", Notation: "Nobili32"},
		{Name: "Hutton32", Notation: "Hutton32"},
	}},
	{"margolus", []Preset{
		{Name: "Billiard Balls", Aliases: []string{"BBM"}, Notation: "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
		{Name: "Critters", Notation: "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"},
	}},
	{"wolfram", []Preset{
		{Name: "Rule 30", Notation: "W30"},
		{Name: "Rule 90", Notation: "W90"},
		{Name: "Rule 110", Notation: "W110"},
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
	for _, m := range model.Presets() {
		all = append(all, Preset{Name: m.Title, Aliases: []string{m.Name}, Notation: m.Notation, Family: "model"})
	}
	return all
}

// NameOf returns the name of a preset rule, or of a model with any parameters, or "" for any other.
func NameOf(r Rule) string {
	if m, ok := r.(*modelRule); ok {
		return m.instance.Title()
	}
	notation := r.String()
	for _, preset := range Presets() {
		if preset.Notation == notation {
			return preset.Name
		}
	}
	return ""
}

func (p Preset) names() []string {
	all := append([]string{p.Name}, p.Aliases...)
	if name := polish.Of(p.Name); name != "" {
		all = append(all, name)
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

// An unknownError says that a text is neither a rule's notation nor a preset's name.
type unknownError struct{ Name string }

// Error returns a line that suggests the nearest name.
func (e *unknownError) Error() string {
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
