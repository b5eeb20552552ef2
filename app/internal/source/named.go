package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/golly"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/library"
)

// Named is a file or a zip's member, or if there is none of that name an apgcode, a built-in
// pattern or a pattern of a collection.
func Named(name string) Source {
	return Source{name, func(o format.Options) (*format.File, error) {
		info, absent := os.Stat(name)
		if absent != nil && isApgcode(name) {
			return readApgcode(name, o)
		}
		file, err := format.ReadFile(name, o)
		missing := errors.Is(err, fs.ErrNotExist) || absent == nil && info.IsDir()
		// Names ignore punctuation, but a path that leads nowhere is not a name.
		if !missing || strings.ContainsAny(name, `/\:`) {
			return file, err
		}
		entries := library.All()
		entry, ok := library.Find(entries, name)
		if _, noFormat := format.ForPath(name); !ok && noFormat != nil {
			collected, _ := Collected()
			entries = append(entries, collected...)
			entry, ok = library.Find(entries, name)
		}
		if ok {
			return Entry(entry).read(o)
		}
		if nearest, ok := Suggest(entries, name); ok {
			return nil, fmt.Errorf("%w; did you mean the library's %s?", err, nearest)
		}
		return nil, err
	}}
}

// Collections returns the paths of the user's collections, and of Golly's if it is installed.
func Collections() (paths []string, err error) {
	if shelf, noHome := UserShelf(); noHome == nil {
		paths, err = shelf.Collections()
	}
	if folder, ok := golly.Folder("Patterns"); ok && !slices.Contains(paths, folder) {
		paths = append(paths, folder)
	}
	return paths, err
}

// Collected returns the patterns of all collections that can be read, and a warning for each
// that cannot.
func Collected() (entries []library.Entry, warnings []string) {
	paths, err := Collections()
	if err != nil {
		warnings = append(warnings, err.Error())
	}
	for _, path := range paths {
		found, _, err := library.Scan(path)
		if withPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = withPath.Err
		}
		if entries = append(entries, found...); err != nil {
			warnings = append(warnings, fmt.Sprintf("cannot read the collection %s: %v; drop it with petri library remove", path, err))
		}
	}
	return entries, warnings
}

// Suggest returns the name of the entry that a near miss may have meant.
func Suggest(entries []library.Entry, name string) (string, bool) {
	var known []string
	for _, e := range entries {
		inPolish, _ := e.InPolish()
		known = append(append(known, e.Name, e.Title, cmp.Or(inPolish, e.Title)), e.Aliases...)
	}
	nearest, ok := names.Nearest(name, known)
	e, _ := library.Find(entries, nearest)
	return e.Name, ok
}

// isApgcode reports whether a name starts as an apgcode does.
var isApgcode = regexp.MustCompile(`^x[spq]\d+_`).MatchString
