package source

import (
	"fmt"
	"slices"

	"github.com/petri-life/petri/library"
)

// A Known collection is one that can be downloaded by its name.
type Known struct {
	Name, URL     string
	About, Credit string
}

// KnownCollections returns them all.
func KnownCollections() []Known {
	return []Known{
		{"lifewiki", "https://conwaylife.com/patterns/all.zip", "thousands of patterns, with the primer and the Turing machine", "LifeWiki's contributors"},
		{"hensel", "https://www.ibiblio.org/lifepatterns/lifep.zip", "the classics, with spiral, sawtoot3, loop and makehslr", "Alan Hensel and the patterns' authors"},
		{"gemini", "https://golly.sourceforge.net/patterns/gemini.mc.gz", "a spaceship that builds its own copy", "Andrew Wade"},
		{"caterpillar", "https://golly.sourceforge.net/patterns/caterpillar.mc.gz", "a spaceship of nearly 12 million cells", "David Bell, Gabriel Nivasch and Jason Summers"},
	}
}

// KnownAs returns the known collection of a name.
func KnownAs(name string) (Known, bool) {
	for _, known := range KnownCollections() {
		if sameName(known.Name, name) {
			return known, true
		}
	}
	return Known{}, false
}

// famous are the patterns that people come to see, by collection. The first name of each is
// that of its file, and the others are what it is also called.
var famous = map[string][][]string{
	"lifewiki": {
		{"primer", "the primer"}, {"twinprimecalculator"}, {"fermatprimecalculator"}, {"mersenneprimecalculator"},
		{"turingmachine", "the Turing machine"}, {"universalturingmachine"},
		{"otcametapixel", "metapixel", "OTCA"}, {"otcametapixeloff"}, {"p5760unitlifecell", "unit Life cell"},
		{"breeder1"}, {"rileysbreeder"}, {"spiralgrowth"}, {"sawtooth1"}, {"parabolicsawtooth"},
	},
	"hensel": {
		{"sawtooth"}, {"sawtoot2"}, {"sawtoot3"}, {"sawtoot4"}, {"sawtoot5"}, {"sawtoot6"}, {"sawtoot7"},
		{"makehslr"}, {"loop"}, {"breeder"}, {"unitcell"},
	},
	"gemini":      {{"gemini"}},
	"caterpillar": {{"caterpillar", "the Caterpillar"}},
	"golly":       {{"linear-propagator-p237228340", "linear propagator"}},
}

// HomeOf returns the collection of a famous pattern, or "" if none has the name.
func HomeOf(name string) string {
	for collection, patterns := range famous {
		for _, called := range patterns {
			if slices.ContainsFunc(called, func(known string) bool { return sameName(known, name) }) {
				return collection
			}
		}
	}
	return ""
}

// famousAliases returns the other names of the famous patterns, by the names of their files.
func famousAliases() map[string][]string {
	aliases := map[string][]string{}
	for _, patterns := range famous {
		for _, called := range patterns {
			aliases[called[0]] = slices.Clone(called[1:])
		}
	}
	return aliases
}

// An ElsewhereError says that a pattern belongs to a collection that the user does not have.
type ElsewhereError struct{ Name, Collection string }

func (e ElsewhereError) Error() string {
	if _, ok := KnownAs(e.Collection); ok {
		return fmt.Sprintf("%.60q needs a collection that is not here yet; download it with petri library get %s", e.Name, e.Collection)
	}
	return fmt.Sprintf("%.60q needs Golly's patterns; install Golly, or name its Patterns folder with petri library add", e.Name)
}

// Elsewhere returns an ElsewhereError if some entries lack the collection that a name says, or
// a famous pattern of that name along with its collection. Otherwise it returns nil.
func Elsewhere(entries []library.Entry, name string) error {
	collection, _, qualified := splitName(name)
	if _, here := library.Find(entries, name); !qualified && !here {
		collection = HomeOf(name)
	}
	for known := range famous {
		if sameName(known, collection) && len(within(entries, known)) == 0 {
			return ElsewhereError{name, known}
		}
	}
	return nil
}
