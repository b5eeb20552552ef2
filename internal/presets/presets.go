// Package presets lists the rules that have names.
package presets

import (
	"slices"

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

// flat holds the rules that have names, by family, the best known first.
var flat = []struct {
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

// Flat returns the rules that rule.Parse knows by name, family by family.
func Flat() (all []Preset) {
	for _, group := range flat {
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

// Names returns all that the rule is called, in English and in Polish.
func (p Preset) Names() []string {
	all := append([]string{p.Name}, p.Aliases...)
	if name := polish.Of(p.Name); name != "" {
		all = append(all, name)
	}
	return all
}

// Find returns the preset that has a name, whatever its case, spacing and diacritics.
func Find(among []Preset, name string) (Preset, bool) {
	key := names.Key(name)
	for _, preset := range among {
		if slices.ContainsFunc(preset.Names(), func(known string) bool { return names.Key(known) == key }) {
			return preset, true
		}
	}
	return Preset{}, false
}

// InSpace returns the rules that space.ParseRule knows by name. The numbered ones are
// Carter Bays's, and the others are from Jason Rampe's list.
func InSpace() []Preset {
	const family = "three-dimensions"
	return []Preset{
		{Name: "Life 4555", Notation: "3D4,5/5", Family: family},
		{Name: "Life 5766", Notation: "3D5..7/6", Family: family},
		{Name: "Life 5655", Notation: "3D5,6/5", Family: family},
		{Name: "Life 6855", Notation: "3D6..8/5", Family: family},
		{Name: "Clouds", Notation: "3D13..26/13,14,17..19", Family: family},
		{Name: "Crystal Growth", Notation: "3D0..6/1,3F", Family: family},
	}
}
