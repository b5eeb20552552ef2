package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/rule"
)

// An identifyReport has null for what does not apply.
type identifyReport struct {
	Pattern    string         `json:"pattern,omitempty"` // where there are several
	Kind       string         `json:"kind"`
	Since      *big.Int       `json:"since"`
	Period     *int64         `json:"period"`
	Dx         int64          `json:"dx"`
	Dy         int64          `json:"dy"`
	Population *big.Int       `json:"population"`
	Apgcode    *string        `json:"apgcode"`
	Name       *string        `json:"name"`
	Objects    map[string]int `json:"objects"`
	Listed     bool           `json:"objects_listed"`
	Fires      map[string]int `json:"fires,omitempty"`
	Leaves     map[string]int `json:"leaves,omitempty"`
	Every      int64          `json:"every,omitempty"`
	Growth     string         `json:"growth,omitempty"`
	Rule       string         `json:"rule"`
	Background string         `json:"background"`
	Dz         *int64         `json:"dz,omitempty"`
	Holds      *bool          `json:"holds,omitempty"` // the answer to --period
	Stats      **statsReport  `json:"stats,omitempty"` // left out unless it is asked for
}

type statsReport struct {
	MinPopulation    int64    `json:"min_population"`
	MaxPopulation    int64    `json:"max_population"`
	Heat             float64  `json:"heat"`
	Volatility       *float64 `json:"volatility"`
	StrictVolatility *float64 `json:"strict_volatility"`
	Rotor            *big.Int `json:"rotor"`
	Stator           *big.Int `json:"stator"`
	Mod              *int64   `json:"mod"`
	Symmetry         *string  `json:"symmetry"`
	MinRule          *string  `json:"min_rule"`
	MaxRule          *string  `json:"max_rule"`
	MinIsotropic     *string  `json:"min_isotropic_rule"`
	MaxIsotropic     *string  `json:"max_isotropic_rule"`
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func newIdentifyReport(id identified, withStats bool) identifyReport {
	report := identifyReport{
		Kind: id.Kind, Since: id.Since, Period: orNull(id.Period), Dx: id.Dx, Dy: id.Dy, Population: id.Population,
		Apgcode: orNull(id.Apgcode), Name: orNull(id.Known.Name), Objects: analysis.Counts(id.Objects), Rule: workspace.Notation(id.file), Dz: id.Dz,
		Background: workspace.Background(id.file, id.Since), Listed: id.Objects != nil || id.Kind == outcome.Extinct,
		Every: id.Every, Growth: id.Growth, Holds: id.holds,
	}
	switch id.Kind {
	case outcome.Gun, outcome.Puffer:
		standing, moving := id.Sorted()
		report.Leaves, report.Fires = analysis.Counts(standing), analysis.Counts(moving)
	case outcome.Unknown:
		report.Since = nil
	}
	if withStats {
		report.Stats = new(newStatsReport(id.Stats))
	}
	return report
}

func newStatsReport(s *analysis.Stats) *statsReport {
	if s == nil {
		return nil
	}
	notation := func(r rule.Rule) *string {
		if r == nil {
			return nil
		}
		return new(r.String())
	}
	report := &statsReport{
		MinPopulation: s.MinPopulation, MaxPopulation: s.MaxPopulation, Heat: s.Heat, Mod: orNull(s.Mod), Symmetry: orNull(s.Symmetry),
		MinRule: notation(s.Totalistic.Min), MaxRule: notation(s.Totalistic.Max), MinIsotropic: notation(s.Isotropic.Min), MaxIsotropic: notation(s.Isotropic.Max),
	}
	if s.Rotor != nil {
		report.Volatility, report.StrictVolatility, report.Rotor, report.Stator = &s.Volatility, &s.StrictVolatility, s.Rotor.Population(), s.Stator.Population()
	}
	return report
}

// identifyColumns are named as the keys of the JSON.
func identifyColumns(f *identifyFlags) []string {
	columns := "pattern name rule kind since period dx dy dz population apgcode growth"
	if f.period != 0 {
		columns += " holds"
	}
	if f.stats {
		columns += " min_population max_population heat volatility strict_volatility rotor stator mod symmetry min_rule max_rule min_isotropic_rule max_isotropic_rule"
	}
	return strings.Fields(columns)
}

func (r identifyReport) row(f *identifyFlags) []string {
	row := []string{r.Pattern, field(r.Name), r.Rule, r.Kind, bigField(r.Since), field(r.Period), field(&r.Dx), field(&r.Dy), field(r.Dz), bigField(r.Population), field(r.Apgcode), r.Growth}
	if f.period != 0 {
		row = append(row, field(r.Holds))
	}
	if f.stats && *r.Stats != nil {
		s := *r.Stats
		row = append(row, field(&s.MinPopulation), field(&s.MaxPopulation), field(&s.Heat), field(s.Volatility), field(s.StrictVolatility), bigField(s.Rotor), bigField(s.Stator),
			field(s.Mod), field(s.Symmetry), field(s.MinRule), field(s.MaxRule), field(s.MinIsotropic), field(s.MaxIsotropic))
	}
	return append(row, make([]string, len(identifyColumns(f))-len(row))...)
}

// field is empty for null.
func field[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

func bigField(n *big.Int) string {
	if n == nil {
		return ""
	}
	return n.String()
}

// objectName returns "" for an object that has none.
func (a *app) objectName(apgcode string, under rule.Rule) string {
	return a.names.OfObject(context.Background(), apgcode, under)
}

func (a *app) describeIdentity(id identified, f *identifyFlags) string {
	var text strings.Builder
	switch {
	case id.holds == nil:
	case *id.holds:
		fmt.Fprintf(&text, "Yes, it repeats after %d generations.\n", f.period)
	default:
		return ""
	}
	text.WriteString(id.Sentence() + "\n" + backgroundNote(id.file, id.Since))
	if id.Apgcode != "" {
		fmt.Fprintln(&text, "Apgcode:", id.Apgcode)
	}
	standing, moving := id.Sorted()
	list := func(heading string, objects []analysis.Object) {
		for _, object := range objects {
			fmt.Fprintf(&text, "%s%6d  %-20s %s\n", heading, object.Count, cmp.Or(a.objectName(object.Apgcode, id.file.Rule), "-"), object.Apgcode)
			heading = ""
		}
	}
	switch {
	case id.Objects == nil && (id.Kind == outcome.Ash || id.Apgcode != ""):
		text.WriteString("Its objects are not listed, as they could not be told apart.\n")
	case id.Objects == nil && id.Kind == outcome.Puffer:
		text.WriteString("What it leaves is not made of small, separate objects.\n")
	case id.Every != 0:
		when := "In each period"
		if id.Every != id.Period {
			when = fmt.Sprintf("In every %d generations", id.Every)
		}
		list(when+" it leaves:\n", standing)
		list(when+" it fires:\n", moving)
	case id.Kind == outcome.Ash:
		list("Objects left:\n", standing)
		list("Spaceships that escaped:\n", moving)
	case len(id.Objects) > 1 || len(id.Objects) == 1 && id.Objects[0].Apgcode != id.Apgcode:
		list("Its objects:\n", standing)
		list("Its spaceships:\n", moving)
	}
	if f.stats && id.doubt == nil {
		text.WriteString(describeStats(id.Stats))
	}
	return text.String()
}

func describeStats(s *analysis.Stats) string {
	if s == nil {
		return "It has no figures, as only a still life, an oscillator or a spaceship in two dimensions has those.\n"
	}
	var text strings.Builder
	line := func(label string, values ...any) { fmt.Fprintf(&text, "%-16s %s\n", label, fmt.Sprint(values...)) }
	rounded := func(x float64) string {
		return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
	}
	if s.MinPopulation == s.MaxPopulation {
		line("Population", s.MinPopulation)
	} else {
		line("Population", s.MinPopulation, " to ", s.MaxPopulation)
	}
	line("Heat", rounded(s.Heat))
	if s.Rotor != nil {
		line("Volatility", fmt.Sprintf("%s, strictly %s; rotor %v, stator %v", rounded(s.Volatility), rounded(s.StrictVolatility), s.Rotor.Population(), s.Stator.Population()))
	}
	if s.Mod != 0 {
		line("Mod", s.Mod)
		line("Symmetry", s.Symmetry)
	}
	if r := s.Totalistic; r.Min != nil {
		line("Rules", r.Min, " to ", r.Max)
	}
	if r := s.Isotropic; r.Min != nil {
		line("Isotropic rules", r.Min, " to ", r.Max)
	}
	return text.String()
}
