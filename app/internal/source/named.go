package source

import (
	"archive/zip"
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
	"github.com/petri-life/petri/internal/message"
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
		entry, notFound := Find(name, func() (collected []library.Entry, _ error) {
			if _, noFormat := format.ForPath(name); noFormat != nil {
				collected, _ = Collected()
			}
			return collected, nil
		})
		if notFound == nil {
			return Entry(entry).read(o)
		}
		if e, _ := errors.AsType[NotFoundError](notFound); e.Nearest != "" {
			return nil, message.Errorf("%w; did you mean the library's %s?", err, e.Nearest)
		}
		return nil, err
	}}
}

// Exists reports whether a name is that of a file, or of a zip's member.
func Exists(name string) bool {
	if _, err := os.Stat(name); err == nil {
		return true
	}
	for i, c := range name {
		if c == ':' && hasMember(name[:i], name[i+1:]) {
			return true
		}
	}
	return false
}

func hasMember(path, member string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	_, err = fs.Stat(archive, member)
	return err == nil
}

// Find returns the built-in pattern of a name, or else the collected one. It asks for the
// collected patterns only then, since they are slow to read. If there is none it returns a
// NotFoundError.
func Find(name string, collected func() ([]library.Entry, error)) (library.Entry, error) {
	entries := library.All()
	if e, ok := library.Find(entries, name); ok {
		return e, nil
	}
	more, err := collected()
	if err != nil {
		return library.Entry{}, err
	}
	entries = append(entries, more...)
	if e, ok := library.Find(entries, name); ok {
		return e, nil
	}
	return library.Entry{}, NotFound(entries, name)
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

// A NotFoundError says that no pattern of the library has a name.
type NotFoundError struct {
	Name    string
	Nearest string // the name that a near miss may have meant, or ""
}

func (e NotFoundError) Error() string { return e.Message().Error() }

// Message makes the error a message.Teller.
func (e NotFoundError) Message() *message.Message {
	if e.Nearest != "" {
		return message.Phrase("the library has no %.60q; did you mean %s?", e.Name, e.Nearest)
	}
	return message.Phrase("the library has no %.60q; petri library lists what it has", e.Name)
}

// NotFound returns the error for a name that none of some entries has.
func NotFound(entries []library.Entry, name string) NotFoundError {
	var known []string
	for _, e := range entries {
		inPolish, _ := e.InPolish()
		known = append(append(known, e.Name, e.Title, cmp.Or(inPolish, e.Title)), e.Aliases...)
	}
	nearest, ok := names.Nearest(name, known)
	if !ok {
		return NotFoundError{Name: name}
	}
	e, _ := library.Find(entries, nearest)
	return NotFoundError{name, e.Name}
}

// isApgcode reports whether a name starts as an apgcode does.
var isApgcode = regexp.MustCompile(`^x[spq]\d+_`).MatchString
