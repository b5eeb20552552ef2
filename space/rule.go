// Package space runs Life's relatives in three dimensions, on a torus or within walls.
//
// x runs right, y down and z away from the viewer, so that a slice at one z reads
// like a flat pattern. Positions count from 0 at a board's first corner.
package space

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/polish"
)

// A Neighbourhood says which of the 26 cells around a cell count. Its value is the
// letter that ends a rule in Golly's notation.
type Neighbourhood string

const (
	Moore   Neighbourhood = ""  // all 26
	Faces   Neighbourhood = "F" // the 6 that share a face
	Corners Neighbourhood = "C" // the 8 that share only a corner
	Edges   Neighbourhood = "E" // the 12 that share only an edge
	// Hexahedral is the 12 that touch a sphere in the densest packing, sheared onto cubes.
	Hexahedral Neighbourhood = "H"
)

// offsets returns where a cell's neighbours are.
func (n Neighbourhood) offsets() (offsets []Point) {
	for i := range 27 {
		p := Point{i%3 - 1, i/3%3 - 1, i/9 - 1}
		axes := p.X*p.X + p.Y*p.Y + p.Z*p.Z
		if n == Moore && axes > 0 || n == Faces && axes == 1 || n == Edges && axes == 2 || n == Corners && axes == 3 ||
			n == Hexahedral && (axes == 1 || axes == 2 && p.X+p.Y+p.Z == 0) {
			offsets = append(offsets, p)
		}
	}
	return offsets
}

// A Rule says which counts of live neighbours keep a cell alive, and which bring one
// to life. Bit n of a set stands for n neighbours.
type Rule struct {
	Survival, Birth uint32
	Neighbourhood   Neighbourhood
}

// DefaultRule returns Bays's 5766, which is also what Golly starts with.
func DefaultRule() Rule { return Rule{Survival: span(5, 7), Birth: span(6, 6)} }

func span(least, most int) uint32 { return 1<<(most+1) - 1<<least }

func (r Rule) validate() error {
	switch most := len(r.Neighbourhood.offsets()); {
	case most == 0:
		return fmt.Errorf("unknown neighbourhood %.20q", r.Neighbourhood)
	case (r.Survival|r.Birth)>>(most+1) != 0:
		return tooMany(most)
	case r.Birth&1 != 0:
		return errors.New("in three dimensions no cell is born without neighbours; leave out the 0")
	}
	return nil
}

func tooMany(most int) error {
	return fmt.Errorf("a cell has %d neighbours, so no count can be higher", most)
}

// String returns the rule in Golly's canonical form, such as "3D4..7,9/4,5".
func (r Rule) String() string {
	return "3D" + formatCounts(r.Survival) + "/" + formatCounts(r.Birth) + string(r.Neighbourhood)
}

func formatCounts(set uint32) string {
	var parts []string
	for n := 0; set>>n != 0; n++ {
		if set>>n&7 == 7 {
			first := n
			for set>>(n+1)&1 != 0 {
				n++
			}
			parts = append(parts, fmt.Sprintf("%d..%d", first, n))
		} else if set>>n&1 != 0 {
			parts = append(parts, strconv.Itoa(n))
		}
	}
	return strings.Join(parts, ",")
}

// A Preset is a rule that has a name.
type Preset struct {
	Name     string
	Notation string // canonical
}

// Presets returns the rules that ParseRule knows by name. The numbered ones are Carter
// Bays's, and the others are from Jason Rampe's list.
func Presets() []Preset {
	return []Preset{
		{Name: "Life 4555", Notation: "3D4,5/5"},
		{Name: "Life 5766", Notation: "3D5..7/6"},
		{Name: "Life 5655", Notation: "3D5,6/5"},
		{Name: "Life 6855", Notation: "3D6..8/5"},
		{Name: "Clouds", Notation: "3D13..26/13,14,17..19"},
		{Name: "Crystal Growth", Notation: "3D0..6/1,3F"},
	}
}

// Name returns the name of a preset rule, or "" for any other.
func (r Rule) Name() string {
	for _, preset := range Presets() {
		if preset.Notation == r.String() {
			return preset.Name
		}
	}
	return ""
}

func presetNamed(name string) (Preset, bool) {
	key := names.Key(name)
	for _, p := range Presets() {
		if key != "" && slices.Contains([]string{names.Key(p.Name), names.Key(polish.Of(p.Name))}, key) {
			return p, true
		}
	}
	return Preset{}, false
}

var (
	gollyNotation = regexp.MustCompile(`^3D([\d,.]*)/([\d,.]*)([FVCEH]?)$`)
	// Bays gives the least and most neighbours for survival, and then for birth.
	baysNotation  = regexp.MustCompile(`^(?:LIFE)?(?:(\d)(\d)(\d)(\d)|(\d+),(\d+),(\d+),(\d+))([FVCEH]?)$`)
	countNotation = regexp.MustCompile(`^(\d+)(?:\.\.(\d+))?$`)
)

func isBusyBoxes(name string) bool { return name == "BUSYBOXES" || name == "BUSYBOXESW" }

func compact(text string) string { return strings.ToUpper(strings.Join(strings.Fields(text), "")) }

// IsRule reports whether text is meant as a rule in three dimensions, even a faulty one.
func IsRule(text string) bool {
	text, _, _ = strings.Cut(compact(text), ":")
	if strings.HasSuffix(text, ".RULE") { // the path of a table, whatever it starts with
		return false
	}
	_, named := presetNamed(text)
	return named || strings.HasPrefix(text, "3D") || baysNotation.MatchString(text) || isBusyBoxes(text)
}

// ParseRule reads Golly's notation (3D4,5/5 or 3D0..6/1,3F, survival first), Bays's
// (4555, or 10,21,10,21) or the name of a preset.
func ParseRule(text string) (Rule, error) {
	notation := compact(text)
	if preset, ok := presetNamed(text); ok {
		notation = preset.Notation
	}
	if m := baysNotation.FindStringSubmatch(notation); m != nil {
		notation = fmt.Sprintf("3D%s..%s/%s..%s%s", m[1]+m[5], m[2]+m[6], m[3]+m[7], m[4]+m[8], m[9])
	}
	m := gollyNotation.FindStringSubmatch(notation)
	switch {
	case notation == "BB" || notation == "BBW" || isBusyBoxes(notation):
		return Rule{}, errors.New("the rule BusyBoxes is not one that Petri runs; in three dimensions it runs rules like 3D4,5/5")
	case strings.Contains(notation, ":"):
		return Rule{}, fmt.Errorf("rule %.60q: a 3D rule takes no suffix; give the board by itself, as in torus:30x30x30", text)
	case m == nil:
		return Rule{}, fmt.Errorf("unknown 3D rule %.60q; write one like 3D4,5/5, 3D0..6/1,3F or 4555", text)
	}
	r := Rule{Neighbourhood: Neighbourhood(strings.Replace(m[3], "V", "F", 1))} // V is for von Neumann
	most := len(r.Neighbourhood.offsets())
	var err error
	if r.Survival, err = parseCounts(m[1], most); err == nil {
		r.Birth, err = parseCounts(m[2], most)
	}
	if err == nil {
		err = r.validate()
	}
	if err != nil {
		return Rule{}, fmt.Errorf("rule %.60q: %w", text, err)
	}
	return r, nil
}

func parseCounts(list string, most int) (set uint32, err error) {
	if list == "" {
		return 0, nil
	}
	for part := range strings.SplitSeq(list, ",") {
		m := countNotation.FindStringSubmatch(part)
		if m == nil {
			return 0, fmt.Errorf("%.20q is neither a count nor a range such as 4..7", part)
		}
		first, _ := strconv.Atoi(m[1]) // a number that is too long comes out as the largest
		last := first
		if m[2] != "" {
			last, _ = strconv.Atoi(m[2])
		}
		switch {
		case max(first, last) > most:
			return 0, tooMany(most)
		case first > last:
			return 0, fmt.Errorf("the range from %d to %d runs backwards; put the lower count first", first, last)
		}
		set |= span(first, last)
	}
	return set, nil
}
