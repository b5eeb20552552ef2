package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/golly"
	"github.com/petri-life/petri/library"
)

// The origins of a collection.
const (
	Added      = "added"
	Downloaded = "downloaded"
	FromGolly  = "installed"
)

// A Collection is a folder, a zip or a single file whose patterns are known by name.
type Collection struct {
	Name   string `json:"name"`
	Origin string `json:"origin"`
	Path   string `json:"path"`
	URL    string `json:"url,omitempty"` // of a download
	Credit string `json:"credit,omitempty"`
}

// AddedAt returns the collection that is, or would be, added from a path.
func AddedAt(path string) (Collection, error) {
	path, err := filepath.Abs(path)
	name := filepath.Base(path)
	if info, absent := os.Stat(path); absent != nil || !info.IsDir() {
		name, _ = SplitExtension(name)
	}
	return Collection{Name: name, Origin: Added, Path: path}, err
}

// Collections returns those that the user has added, those downloaded, and Golly's if it is
// installed. With an error it returns those that it could list.
func Collections() (all []Collection, err error) {
	var paths []string
	if shelf, noHome := UserShelf(); noHome == nil {
		paths, err = shelf.Collections()
	}
	for _, path := range paths {
		c, _ := AddedAt(path) // the path is absolute already
		all = append(all, c)
	}
	var others []Collection
	if store, noHome := UserStore(); noHome == nil {
		var unlisted error
		if others, unlisted = store.Collections(); err == nil {
			err = unlisted
		}
	}
	if folder, ok := gollyPatterns(); ok {
		others = append(others, Collection{Name: "golly", Origin: FromGolly, Path: folder})
	}
	for _, c := range others {
		if i := slices.Index(paths, c.Path); i >= 0 {
			all[i].Name = c.Name
		} else {
			all = append(all, c)
		}
	}
	return all, err
}

// GollyVariable names the folder of Golly's patterns in place of the search for it. "off" means none.
const GollyVariable = "PETRI_GOLLY_PATTERNS"

func gollyPatterns() (string, bool) {
	folder := os.Getenv(GollyVariable)
	if folder == "" {
		return golly.Folder("Patterns")
	}
	absolute, err := filepath.Abs(folder)
	return absolute, folder != "off" && err == nil
}

// Scan describes the collection's patterns, and counts the files that it cannot read.
func (c Collection) Scan() (entries []library.Entry, unreadable int, err error) {
	entries, unreadable, err = library.Scan(c.Path)
	paths, aliases := map[string]bool{}, famousAliases()
	for i, e := range entries {
		paths[e.Path] = true
		entries[i].Collection, entries[i].Aliases = c.Name, aliases[e.Name]
	}
	// LifeWiki has many patterns in both formats, and plaintext cannot state a rule.
	return slices.DeleteFunc(entries, func(e library.Entry) bool {
		stem, isPlaintext := strings.CutSuffix(e.Path, ".cells")
		return isPlaintext && paths[stem+".rle"]
	}), unreadable, err
}

// Collected returns the patterns of all collections that can be read, and a warning for each
// that cannot.
func Collected() (entries []library.Entry, warnings []string) {
	all, err := Collections()
	if err != nil {
		warnings = append(warnings, err.Error())
	}
	entries, failures := scanAll(all)
	for _, err := range failures {
		warnings = append(warnings, err.Error())
	}
	return entries, warnings
}

func scanAll(all []Collection) (entries []library.Entry, failures []error) {
	for _, c := range all {
		found, _, err := c.Scan()
		if withPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = withPath.Err
		}
		if entries = append(entries, found...); err != nil {
			failures = append(failures, fmt.Errorf("cannot read the collection %s: %w; drop it with petri library remove", c.Path, err))
		}
	}
	return entries, failures
}

// Remove forgets an added collection or deletes a downloaded one, given its path or its name.
func Remove(which string) (Collection, error) {
	all, unlisted := Collections()
	absolute, _ := filepath.Abs(which) // failing that, it may still be a name
	meant := slices.DeleteFunc(slices.Clone(all), func(c Collection) bool { return c.Path != absolute })
	if len(meant) == 0 && filepath.Base(which) == which {
		meant = slices.DeleteFunc(all, func(c Collection) bool { return filepath.Base(c.Path) != which && !sameName(c.Name, which) })
	}
	if len(meant) > 1 {
		meant = slices.DeleteFunc(meant, func(c Collection) bool { return c.Origin == FromGolly })
	}
	switch {
	case len(meant) == 0 && unlisted != nil:
		return Collection{}, unlisted
	case len(meant) == 0:
		return Collection{}, fmt.Errorf("there is no collection %s; petri library collections lists them", which)
	case len(meant) > 1:
		return Collection{}, fmt.Errorf("%s may be %s or %s; give the path", which, meant[0].Path, meant[1].Path)
	}
	c := meant[0]
	if c.Origin == FromGolly {
		return c, fmt.Errorf("%s belongs to Golly, and is found as long as that is installed", c.Path)
	}
	if c.forgetIndex(); c.Origin == Downloaded {
		return c, Store(filepath.Dir(c.Path)).delete(c)
	}
	shelf, err := UserShelf()
	if err != nil {
		return c, err
	}
	return c, shelf.Remove(c.Path)
}
