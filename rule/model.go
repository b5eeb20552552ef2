package rule

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/names"
)

// A model is a rule that stands for something real. It is written as its name and any
// of its parameters, as in fire,growth=0.01. The seed is one of them, so a saved rule
// says all that its run depends on.
type model struct {
	kind       *modelKind
	reach      int
	own        Traits
	parameters []Parameter
	chance
	next func(n *Neighbourhood) uint8
	row  func(next []uint8, n *Neighbourhood) // if not nil, does the same for a row from the centre of n
}

// A Parameter is a number that a model can be given.
type Parameter struct {
	Name            string // as in the notation
	Label, Polish   string // what it means
	Least, Most     float64
	Value           float64
	Whole           bool // whether it must be a whole number
	Logarithmic     bool // whether its useful values are powers of ten apart
	OnlyForTheStart bool
}

// A Measure is a number that sums a model's generation up.
type Measure struct {
	Name, Polish string
	// Of takes the cells that are not in state 0, and how many cells there are in all.
	Of func(cells iter.Seq[Cell], area float64) float64
}

// A Cell is a state in its place.
type Cell struct {
	X, Y  int64
	State uint8
}

// A modelKind lists a model's parameters with their defaults, and completes a model
// whose parameters are set.
type modelKind struct {
	name, title, polish string
	parameters          []Parameter
	build               func(m *model) error
}

var modelKinds = []*modelKind{&fire, &epidemic, &traffic, &sand, &gas, &heat, &flock}

const seedName, defaultSeed = "seed", 1

func parseModel(text string) (Rule, error) {
	name, settings, _ := strings.Cut(strings.ToLower(text), ",")
	for _, kind := range modelKinds {
		if kind.name == name {
			return kind.make(settings)
		}
	}
	return nil, errOtherFamily
}

func (kind *modelKind) make(settings string) (Rule, error) {
	m := kind.withDefaults()
	for setting := range strings.FieldsFuncSeq(settings, func(r rune) bool { return r == ',' }) {
		if err := m.set(setting); err != nil {
			return nil, err
		}
	}
	m.own = Traits{Lattice: Nowhere, Model: true, Parameters: m.parameters}
	return m, kind.build(m)
}

func (kind *modelKind) withDefaults() *model {
	return &model{kind: kind, reach: 1, parameters: slices.Clone(kind.parameters), chance: defaultSeed}
}

func (m *model) set(setting string) error {
	name, text, _ := strings.Cut(setting, "=")
	if name == seedName {
		seed, err := strconv.ParseUint(text, 10, 64)
		if m.chance = chance(seed); err != nil {
			return fmt.Errorf("seed is a whole number from 0 to 2^64-1, not %.20q", text)
		}
		return nil
	}
	var known []string
	for i := range m.parameters {
		p := &m.parameters[i]
		if known = append(known, p.Name); p.Name != name {
			continue
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(p.Least <= value && value <= p.Most) || p.Whole && value != math.Trunc(value) {
			kind := map[bool]string{false: "number", true: "whole number"}[p.Whole]
			return fmt.Errorf("%s is a %s from %v to %v, as in %[1]s=%[5]s, not %.20[6]q", name, kind, p.Least, p.Most, decimal(p.Value), text)
		}
		p.Value = math.Abs(value) // not -0
		return nil
	}
	known = append(known, seedName)
	hint := ""
	if nearest, ok := names.Nearest(name, known); ok {
		hint = fmt.Sprintf(" (did you mean %s?)", nearest)
	} else if _, err := strconv.ParseFloat(name, 64); err == nil {
		hint = " (write decimals with a point)"
	}
	return fmt.Errorf("%s has no parameter %.30q%s; it has %s", m.kind.name, name, hint, strings.Join(known, ", "))
}

func decimal(value float64) string {
	if value != 0 && value < 1e-9 {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func (m *model) value(name string) float64 {
	return m.parameters[slices.IndexFunc(m.parameters, func(p Parameter) bool { return p.Name == name })].Value
}

// String gives every parameter, so that a saved rule does not depend on the defaults.
func (m *model) String() string {
	text := m.kind.name
	for _, p := range m.parameters {
		text += "," + p.Name + "=" + decimal(p.Value)
	}
	return fmt.Sprintf("%s,%s=%d", text, seedName, m.chance)
}

func (m *model) States() int                 { return len(m.own.States) }
func (m *model) Reach() int                  { return m.reach }
func (m *model) Next(n *Neighbourhood) uint8 { return m.next(n) }
func (m *model) traits() Traits              { return m.own }

// NextAll stores the next states of a rectangle whose top left cell is the centre of n.
func (m *model) NextAll(next []uint8, stride, width, height int, n *Neighbourhood) {
	for y := range height {
		row := next[y*stride:][:width]
		if m.row != nil {
			m.row(row, n)
		} else {
			for x := range row {
				row[x] = m.next(n)
				n.Centre, n.X = n.Centre+1, n.X+1
			}
			n.Centre, n.X = n.Centre-width, n.X-int64(width)
		}
		n.Centre, n.Y = n.Centre+n.Stride, n.Y+1
	}
}

// Adjust returns a model with one parameter, or its "seed", set to a number.
func Adjust(r Rule, name, value string) (Rule, error) {
	if _, ok := r.(*model); !ok {
		return nil, fmt.Errorf("the rule %.60v has no parameters", r)
	}
	return parseModel(r.String() + "," + name + "=" + value)
}

// Seeded returns a model with another seed, and any other rule as it is.
func Seeded(r Rule, seed uint64) Rule {
	if seeded, err := Adjust(r, seedName, fmt.Sprint(seed)); err == nil {
		return seeded
	}
	return r
}

func modelPresets() (all []Preset) {
	for _, kind := range modelKinds {
		all = append(all, Preset{Name: kind.title, Polish: kind.polish, Aliases: []string{kind.name}, Notation: kind.withDefaults().String(), Family: "model"})
	}
	return all
}
