package library

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed patterns/*.rle3
var spacePatterns embed.FS

var inSpace = sync.OnceValue(func() (entries []Entry) {
	files, _ := spacePatterns.ReadDir("patterns")
	for _, file := range files {
		text, _ := spacePatterns.ReadFile("patterns/" + file.Name())
		e, err := parseEntry(file.Name(), text)
		if err != nil {
			panic(err) // the tests read every file
		}
		// The description takes the place of the fields, as Read does for a flat pattern.
		head, _, _ := strings.Cut(string(text), "#C ")
		_, cells, _ := strings.Cut(string(text), "\nx=")
		_, afterRule, _ := strings.Cut(cells, "rule=")
		e.Family, e.Rule = "three-dimensions", strings.Fields(afterRule)[0]
		e.text = fmt.Appendf(nil, "%s#C %s\nx=%s", head, e.Description, cells)
		entries = append(entries, e)
	}
	return entries
})

// All returns those of BuiltIn, and then the family "three-dimensions", whose Read needs
// the Space of format.Options.
func All() []Entry { return slices.Concat(builtIn(), inSpace()) }
