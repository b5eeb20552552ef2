package model

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/spec"
)

// An Instance is a model with the settings that made it. It is written as its name and any
// of its parameters, as in fire,growth=0.01. The seed is one of them, so a saved rule says
// all that its run depends on.
type Instance struct {
	Model
	settings
}

type settings struct {
	kind       *kind
	parameters []Parameter
	chance
}

// A Parameter is a number that a model can be given.
type Parameter struct {
	Name            string // as in the notation
	Label           string // what it means
	Least, Most     float64
	Value           float64
	Whole           bool // whether it must be a whole number
	Logarithmic     bool // whether its useful values are powers of ten apart
	OnlyForTheStart bool
}

const seedName, defaultSeed = "seed", 1

// ErrNoModel is Parse's answer to text that does not start with a model's name.
var ErrNoModel = message.New("not the name of a model")

// Parse reads a model's notation, without spaces.
func Parse(text string) (*Instance, error) {
	name, list, _ := strings.Cut(strings.ToLower(text), ",")
	i := slices.IndexFunc(kinds, func(k *kind) bool { return k.name == name })
	if i < 0 {
		return nil, ErrNoModel
	}
	s := kinds[i].defaults()
	for setting := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		if err := s.set(setting); err != nil {
			return nil, err
		}
	}
	m, err := s.kind.make(s)
	return &Instance{m, s}, err
}

// A Preset is a model with its defaults.
type Preset struct{ Name, Title, Notation string }

// Presets returns one for each model.
func Presets() (all []Preset) {
	for _, k := range kinds {
		all = append(all, Preset{k.name, k.title, k.defaults().String()})
	}
	return all
}

func (k *kind) defaults() settings { return settings{k, slices.Clone(k.parameters), defaultSeed} }

func (s *settings) set(setting string) error {
	name, text, _ := strings.Cut(setting, "=")
	if name == seedName {
		seed, err := strconv.ParseUint(text, 10, 64)
		if s.chance = chance(seed); err != nil {
			return message.Errorf("seed is a whole number from 0 to 2^64-1, not %.20q", text)
		}
		return nil
	}
	var known []string
	for i := range s.parameters {
		p := &s.parameters[i]
		if known = append(known, p.Name); p.Name != name {
			continue
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(p.Least <= value && value <= p.Most) || p.Whole && value != math.Trunc(value) {
			kind := message.Phrase("number")
			if p.Whole {
				kind = message.Phrase("whole number")
			}
			return message.Errorf("%s is a %s from %v to %v, as in %[1]s=%[5]s, not %.20[6]q", name, kind, p.Least, p.Most, decimal(p.Value), text)
		}
		p.Value = math.Abs(value) // not -0
		return nil
	}
	known = append(known, seedName)
	var hint any = ""
	if nearest, ok := names.Nearest(name, known); ok {
		hint = message.Phrase(" (did you mean %s?)", nearest)
	} else if _, err := strconv.ParseFloat(name, 64); err == nil {
		hint = message.Phrase(" (write decimals with a point)")
	}
	return message.Errorf("%s has no parameter %.30q%s; it has %s", s.kind.name, name, hint, strings.Join(known, ", "))
}

func decimal(value float64) string {
	if value != 0 && value < 1e-9 {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func (s settings) value(name string) float64 {
	return s.parameters[slices.IndexFunc(s.parameters, func(p Parameter) bool { return p.Name == name })].Value
}

// String gives every parameter, so that a saved rule does not depend on the defaults.
func (s settings) String() string {
	text := s.kind.name
	for _, p := range s.parameters {
		text += "," + p.Name + "=" + decimal(p.Value)
	}
	return fmt.Sprintf("%s,%s=%d", text, seedName, s.chance)
}

// Title returns the model's name in words, whatever its parameters are.
func (m *Instance) Title() string { return m.kind.title }

// Parameters returns the parameters with their values, which must not be changed.
func (m *Instance) Parameters() []Parameter { return m.parameters }

// Seed returns the seed.
func (m *Instance) Seed() uint64 { return uint64(m.chance) }

// With returns the notation of the model with one parameter, or its "seed", set to a number.
func (m *Instance) With(name, value string) string { return m.String() + "," + name + "=" + value }

// Spec describes the model as a rule.
func (m *Instance) Spec() spec.Spec {
	s := m.About().Spec
	s.Family = spec.Model
	return s
}

// NextAll stores the next states of a rectangle whose top left cell is the middle of v.
func (m *Instance) NextAll(next []uint8, stride, width, height int, v *View) {
	byRows, quicker := m.Model.(rowStepper)
	for y := range height {
		row := next[y*stride:][:width]
		if quicker {
			byRows.nextRow(row, v)
		} else {
			for x := range row {
				row[x] = m.Next(v)
				v.Centre, v.X = v.Centre+1, v.X+1
			}
			v.Centre, v.X = v.Centre-width, v.X-int64(width)
		}
		v.Centre, v.Y = v.Centre+v.Stride, v.Y+1
	}
}
