package census

import (
	"cmp"
	"slices"

	"github.com/petri-life/petri/analysis"
)

// A Tally is what some soups have left. The zero value is empty.
type Tally struct {
	Soups   uint64             `json:"soups"`
	Objects map[string]Finding `json:"objects"` // by apgcode
	// The soups that are shown to grow for ever, and those whose end is unknown.
	// Nothing that they leave is among the objects.
	Growing   Finding `json:"growing"`
	Unsettled Finding `json:"unsettled"`
	// Growths tells the growing soups apart, in a fixed order. Those that a ledger of version 1 counted are in none.
	Growths []Growth `json:"growths,omitempty"`
	// Longest holds the ten soups that took longest to settle, the slowest first.
	Longest []Life `json:"longest"`
}

// A Finding is how often something has been seen, and the first soup in which it was.
type Finding struct {
	Count uint64 `json:"count"`
	Soup  uint64 `json:"soup"`
}

func (f Finding) plus(other Finding) Finding {
	if f.Count == 0 || other.Count != 0 && other.Soup < f.Soup {
		f.Soup = other.Soup
	}
	f.Count += other.Count
	return f
}

// A Life says for about how long a soup ran before it settled: its population is looked
// at only every sixteenth generation. Search.Lifespans gives the very generation.
type Life struct {
	Soup        uint64 `json:"soup"`
	Generations int64  `json:"generations"`
}

func slowestFirst(a, b Life) int {
	return cmp.Or(cmp.Compare(b.Generations, a.Generations), cmp.Compare(a.Soup, b.Soup))
}

// Add adds the tally of other soups.
func (t *Tally) Add(other *Tally) {
	t.Soups, t.Growing, t.Unsettled = t.Soups+other.Soups, t.Growing.plus(other.Growing), t.Unsettled.plus(other.Unsettled)
	for code, finding := range other.Objects {
		t.addObject(code, finding)
	}
	for _, growth := range other.Growths {
		t.addGrowth(growth)
	}
	for _, life := range other.Longest {
		t.addLife(life)
	}
}

func (t *Tally) addObject(code string, f Finding) {
	if t.Objects == nil {
		t.Objects = map[string]Finding{}
	}
	t.Objects[code] = t.Objects[code].plus(f)
}

func (t *Tally) addObjects(objects []analysis.Object, soup uint64) {
	for _, object := range objects {
		t.addObject(object.Apgcode, Finding{uint64(object.Count), soup})
	}
}

func (t *Tally) addGrowth(g Growth) {
	if at, known := slices.BinarySearchFunc(t.Growths, g, Growth.compare); known {
		t.Growths[at].Finding = t.Growths[at].plus(g.Finding)
	} else {
		t.Growths = slices.Insert(t.Growths, at, g)
	}
}

func (t *Tally) addLife(life Life) {
	const kept = 10
	at, _ := slices.BinarySearchFunc(t.Longest, life, slowestFirst)
	if at < kept {
		t.Longest = slices.Insert(t.Longest[:min(len(t.Longest), kept-1)], at, life)
	}
}
