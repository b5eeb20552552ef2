package library

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/parallel"
)

// A member is a pattern file in a collection.
type member struct {
	name, path string // within the collection, and for format.ReadFile
	open       func() (io.ReadCloser, error)
}

// Scan describes the pattern files in a folder, with those in the folders and zip
// archives below it, or in one zip archive, or one pattern file. It reads only the start of
// each, and leaves out and counts those that it cannot read.
func Scan(collection string) (entries []Entry, unreadable int, err error) {
	info, err := os.Stat(collection)
	switch {
	case err != nil:
		return nil, 0, err
	case info.Mode().IsRegular() && isPatternFile(filepath.Base(collection)):
		entries = describeAll([]member{{filepath.Base(collection), collection, func() (io.ReadCloser, error) { return os.Open(collection) }}})
		return entries, 1 - len(entries), nil
	case !info.IsDir():
		return scanZip(collection)
	}
	var members []member
	err = fs.WalkDir(os.DirFS(collection), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(collection, filepath.FromSlash(name))
		switch {
		case err != nil && name == ".":
			return err
		case err != nil:
			unreadable++
		case entry.IsDir() && name != "." && isHidden(name):
			return fs.SkipDir
		case !isRegular(file): // opening a pipe would wait for ever
		case strings.EqualFold(path.Ext(name), ".zip"):
			inside, bad, err := scanZip(file)
			if entries, unreadable = append(entries, inside...), unreadable+bad; err != nil {
				unreadable++
			}
		case isPatternFile(name):
			members = append(members, member{name, file, func() (io.ReadCloser, error) { return os.Open(file) }})
		}
		return nil
	})
	loose := describeAll(members)
	return append(loose, entries...), unreadable + len(members) - len(loose), err
}

func isRegular(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Mode().IsRegular()
}

func scanZip(archive string) (entries []Entry, unreadable int, err error) {
	reader, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to disk
		return nil, 0, fmt.Errorf("%s is neither a folder nor a readable zip archive: %w", archive, err)
	}
	defer reader.Close()
	var members []member
	for _, file := range reader.File {
		if isPatternFile(file.Name) {
			members = append(members, member{file.Name, archive + ":" + file.Name, file.Open})
		}
	}
	entries = describeAll(members)
	for i := range entries {
		entries[i].archive = archive
	}
	return entries, len(members) - len(entries), nil
}

func isHidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }

func isPatternFile(name string) bool {
	as, err := format.ForPath(name)
	return err == nil && as != format.Grid && !isHidden(name) // a .txt there is more often a read-me
}

// describeAll describes members on all cores, and leaves out the unreadable.
func describeAll(members []member) []Entry {
	entries, workers := make([]Entry, len(members)), runtime.GOMAXPROCS(0)
	parallel.Each(workers, func(first int) {
		for i := first; i < len(members); i += workers {
			entries[i] = members[i].describe()
		}
	})
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Path == "" })
}

// describe returns the member's entry, or the zero one if it cannot be read.
func (m member) describe() Entry {
	file, err := m.open()
	if err != nil {
		return Entry{}
	}
	defer file.Close()
	described, err := format.Describe(file)
	if err != nil {
		return Entry{}
	}
	name := path.Base(m.name)
	if strings.EqualFold(path.Ext(name), ".gz") {
		name = name[:len(name)-len(".gz")]
	}
	name = strings.TrimSuffix(name, path.Ext(name))
	return Entry{
		Name: name, Title: cmp.Or(described.Name, name), Family: "collection", Path: m.path,
		Description: strings.Join(described.Comments, " "), Discoverer: described.Author,
	}
}
