package library

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// An Index names patterns after those of a collection. It can be stored as JSON.
//
// A key is a digest of a rule with the shape of a file's cells, or with a gun's engine. Running every file
// to its apgcode would take minutes, so the object that is asked about is run instead: a file that is one
// of its phases is that object.
type Index map[string]Label

// A Label is what a pattern of an Index is called.
type Label struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

func shapeKey(cells pattern.Pattern, r rule.Rule) string {
	return indexKey("shape", r, analysis.Shape(cells, r))
}

func engineKey(engine string, r rule.Rule) string { return indexKey("engine", r, engine) }

func indexKey(kind string, r rule.Rule, text string) string {
	digest := fnv.New128a()
	fmt.Fprintln(digest, kind, r, text)
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// ByApgcode is like the function of that name. The entry has only a name and a title, both
// short and plain text. Of several that are the object, it is the one with the shortest name.
func (x Index) ByApgcode(code string, r rule.Rule) (Entry, bool) {
	if len(x) == 0 {
		return Entry{}, false
	}
	return namedAsOwnOrLife(code, r, func(under rule.Rule) (Entry, bool) {
		var best Label
		for _, key := range phaseKeys(code, under) {
			if label, ok := x[key]; ok && (best.Name == "" || compareNames(label.Name, best.Name) < 0) {
				best = label
			}
		}
		return best.entry()
	})
}

// Recognise is like ByApgcode, for the gun that a pattern is or the pattern that it ends as.
func (x Index) Recognise(r rule.Rule, result analysis.Result) (Entry, bool) {
	if result.Engine != "" {
		return x[engineKey(result.Engine, compiled.OnPlane(r).Plain())].entry()
	}
	return x.ByApgcode(apgcodeOf(result), r)
}

// objectOf returns the cells and the period that an apgcode states, unless that is too long to run.
func objectOf(code string) (cells pattern.Pattern, period int, ok bool) {
	const longestPeriod = 10_000
	cells, err := analysis.ParseApgcode(code)
	if err != nil {
		return nil, 0, false
	}
	if period = 1; code[1] != 's' { // a still life's number is its population
		digits, _, _ := strings.Cut(code[2:], "_")
		period, _ = strconv.Atoi(digits)
	}
	return cells, period, period >= 1 && period <= longestPeriod
}

// phaseKeys returns the key of each phase of an apgcode, or none unless it has its period under a rule.
func phaseKeys(code string, r rule.Rule) (keys []string) {
	cells, period, ok := objectOf(code)
	if !ok {
		return nil
	}
	u, err := universe.New(cells, universe.Options{Rule: r, Threads: 1, Memory: indexMemory})
	if err != nil {
		return nil
	}
	// Under a rule that changes with the generation, the cells alone tell a phase only once in each round.
	round := max(1, int(compiled.OnPlane(r).Period))
	for generation := 0; generation == 0 || generation%period != 0; generation += round {
		keys = append(keys, shapeKey(u, r))
		if u.Step(context.Background(), uint64(round)) != nil || !isSmall(u) {
			return nil
		}
	}
	if shapeKey(u, r) != keys[0] {
		return nil
	}
	return keys
}

func compareNames(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

func (l Label) entry() (Entry, bool) {
	name := plainText(l.Name)
	return Entry{Name: name, Title: cmp.Or(plainText(l.Title), name)}, name != ""
}

// plainText leaves out what a terminal would obey, and a start that a spreadsheet would take for a formula.
func plainText(text string) string {
	const longest = 60
	var kept []rune
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if unicode.IsPrint(r) && len(kept) < longest && (len(kept) > 0 || !strings.ContainsRune("=+-@ ", r)) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}
