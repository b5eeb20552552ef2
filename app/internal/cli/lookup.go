package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/apgfile"
	"github.com/petri-life/petri/internal/golly"
	"github.com/petri-life/petri/library"
)

// readNamed reads a file, or if there is none of that name a built-in pattern, an
// apgcode, or a pattern of a collection.
func readNamed(name string, o format.Options) (*format.File, error) {
	file, missing := format.ReadFile(name, o)
	info, err := os.Stat(name)
	if isFolder := err == nil && info.IsDir(); !isFolder && !errors.Is(missing, fs.ErrNotExist) && !analysis.IsApgcode(name) || missing == nil {
		return file, missing
	}
	if analysis.IsApgcode(name) {
		if err == nil {
			return nil, missing
		}
		return apgfile.Read(name, o)
	}
	// Names ignore punctuation, but a path that leads nowhere is not a name.
	if strings.ContainsAny(name, `/\:`) {
		return nil, missing
	}
	entries := library.All()
	entry, ok := library.Find(entries, name)
	if _, err := formatForPath(name); !ok && err != nil {
		collected, _ := collectedEntries()
		entries = append(entries, collected...)
		entry, ok = library.Find(entries, name)
	}
	if ok {
		return entry.Read(o)
	}
	if nearest, ok := library.Suggest(entries, name); ok {
		return nil, fmt.Errorf("%w; did you mean the library's %s?", missing, nearest)
	}
	return nil, missing
}

// collections returns the paths of the user's collections, and of Golly's if it is installed.
func collections() (paths []string, err error) {
	if shelf, noHome := library.UserShelf(); noHome == nil {
		paths, err = shelf.Collections()
	}
	if folder, ok := golly.Folder("Patterns"); ok && !slices.Contains(paths, folder) {
		paths = append(paths, folder)
	}
	return paths, err
}

// collectedEntries returns the patterns of all collections that can be read, and a
// warning for each that cannot.
func collectedEntries() (entries []library.Entry, warnings []string) {
	paths, err := collections()
	if err != nil {
		warnings = append(warnings, err.Error())
	}
	for _, path := range paths {
		found, _, err := library.Scan(path)
		if entries = append(entries, found...); err != nil {
			warnings = append(warnings, fmt.Sprintf("cannot read the collection %s: %v; drop it with petri library remove", path, withoutPath(err)))
		}
	}
	return entries, warnings
}
