package library

import (
	"bytes"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
)

// A Family is a shelf of the library.
type Family string

// The families of patterns.
const (
	StillLifes     Family = "still-life"
	Oscillators    Family = "oscillator"
	Spaceships     Family = "spaceship"
	Guns           Family = "gun"
	Puffers        Family = "puffer" // and rakes
	Methuselahs    Family = "methuselah"
	InfiniteGrowth Family = "infinite-growth"
	GardensOfEden  Family = "garden-of-eden"
	OtherRules     Family = "other-rule"
	// Collected is the family of every pattern in a collection.
	Collected Family = "collection"
)

// families returns the families of the built-in patterns, in the order in which to show them.
func families() []Family {
	return []Family{StillLifes, Oscillators, Spaceships, Guns, Puffers, Methuselahs, InfiniteGrowth, GardensOfEden, OtherRules}
}

// An Entry describes a pattern, built in or in a collection.
type Entry struct {
	Name        string   `json:"name"` // such as "gosper-glider-gun"
	Title       string   `json:"title"`
	Aliases     []string `json:"aliases,omitempty"`
	Family      Family   `json:"family"`
	Description string   `json:"description"`
	Discoverer  string   `json:"discoverer,omitempty"`
	Year        int      `json:"year,omitempty"`

	PolishTitle       string `json:"title_pl,omitempty"`
	PolishDescription string `json:"description_pl,omitempty"`

	// These say, for a built-in pattern, what analysis.Identify finds. Kind is "" where
	// the library states nothing.
	Rule    string        `json:"rule,omitempty"`
	Kind    analysis.Kind `json:"kind,omitempty"`
	Since   int64         `json:"since,omitempty"`
	Period  int64         `json:"period,omitempty"`
	Dx      int64         `json:"dx,omitempty"`
	Dy      int64         `json:"dy,omitempty"`
	Dz      int64         `json:"dz,omitempty"`
	Apgcode string        `json:"apgcode,omitempty"`

	// Path, for a pattern in a collection, is what format.ReadFile takes.
	Path string `json:"path,omitempty"`

	engine string // of a gun; see analysis.Result
	text   []byte // the file of a built-in pattern
}

// Read returns the entry's pattern.
func (e Entry) Read(o format.Options) (*format.File, error) {
	if e.Path != "" {
		return format.ReadFile(e.Path, o)
	}
	o.Name = e.Name
	file, err := format.Read(bytes.NewReader(e.text), o)
	if err == nil {
		file.Comments = []string{e.Description}
	}
	return file, err
}

// names returns all that the entry is called.
func (e Entry) names() []string {
	all := append([]string{e.Name, e.Title}, e.Aliases...)
	if e.PolishTitle != "" {
		all = append(all, e.PolishTitle)
	}
	return all
}

// parseEntry reads a built-in pattern's file: RLE whose comments are "Field: value".
// docs/library.md lists the fields.
func parseEntry(fileName string, text []byte) (Entry, error) {
	described, err := format.Describe(bytes.NewReader(text))
	e := Entry{
		Name: strings.TrimSuffix(fileName, path.Ext(fileName)), Title: described.Name, Discoverer: described.Author,
		text: text,
	}
	for _, comment := range described.Comments {
		// An end mark on a line of its own reads as an empty comment.
		if field, value, _ := strings.Cut(comment, ": "); err == nil && comment != "" {
			err = e.set(field, value)
		}
	}
	_, afterRule, _ := strings.Cut(string(text), ", rule = ")
	e.Rule, _, _ = strings.Cut(afterRule, "\n")
	if e.Rule = strings.TrimSpace(e.Rule); err != nil {
		return Entry{}, fmt.Errorf("%s: %w", fileName, err)
	}
	return e, nil
}

func (e *Entry) set(field, value string) (err error) {
	switch field {
	case "Aliases":
		e.Aliases = strings.Split(value, ", ")
	case "Polish":
		e.PolishTitle = value
	case "Family":
		e.Family = Family(value)
	case "Year":
		e.Year, err = strconv.Atoi(value)
	case "en":
		e.Description = strings.TrimSpace(e.Description + " " + value)
	case "pl":
		e.PolishDescription = strings.TrimSpace(e.PolishDescription + " " + value)
	case "Kind":
		e.Kind = analysis.Kind(value)
	case "Since":
		_, err = fmt.Sscan(value, &e.Since)
	case "Period":
		_, err = fmt.Sscan(value, &e.Period)
	case "Moves":
		_, err = fmt.Sscan(value+" 0", &e.Dx, &e.Dy, &e.Dz) // a flat pattern gives no third
	case "Apgcode":
		e.Apgcode = value
	case "Engine":
		e.engine = value
	default:
		err = fmt.Errorf("unknown field %q", field)
	}
	return err
}
