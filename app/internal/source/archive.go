package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
)

// An Archive is a zip in memory, whose members a user chooses from. The zero value has none.
type Archive struct {
	Patterns []string // the members that hold one
	Warnings []error

	zip    *zip.Reader
	tables []string // the names of those among its members
}

// IsArchive reports whether a file's bytes are a zip.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// OpenArchive lists a zip's patterns, and adds its tables to others.
func OpenArchive(name string, data []byte, tables *Tables) (a Archive, err error) {
	// Nothing is extracted, so a member's path may be anything.
	if a.zip, err = zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return a, message.Errorf("%s cannot be read as a zip archive: %w", name, err)
	}
	for _, member := range a.zip.File {
		if a.holdsPattern(member) {
			a.Patterns = append(a.Patterns, member.Name)
		}
	}
	if len(a.Patterns) == 0 {
		return a, message.Errorf("%s has no pattern files", name)
	}
	for _, member := range a.zip.File {
		if !HasTableName(member.Name) {
			continue
		}
		file, err := member.Open()
		if err == nil {
			_, err = tables.Add(member.Name, file)
			file.Close()
		}
		if err == nil {
			a.tables = append(a.tables, withoutExtension(member.Name))
		} else if !errors.Is(err, spec.ErrNoTransitions) {
			a.Warnings = append(a.Warnings, err)
		}
	}
	return a, nil
}

// holdsPattern goes by a member's name if that tells, and otherwise tries to read it.
func (a Archive) holdsPattern(member *zip.File) bool {
	const largestToTry = 1 << 20
	if as, err := format.ForPath(member.Name); err == nil && as != format.Grid {
		return true
	}
	if member.UncompressedSize64 > largestToTry || HasTableName(member.Name) {
		return false
	}
	_, err := format.ReadMember(a.zip, member, format.Options{Space: &format.SpaceOptions{}})
	return err == nil
}

// Member is one of the archive's Patterns.
func (a Archive) Member(name string) Source {
	return Source{name, func(o format.Options) (*format.File, error) {
		if !slices.Contains(a.Patterns, name) {
			return nil, message.Errorf("the archive has no %.60q", name)
		}
		for _, table := range a.tables { // of several with one name the nearest counts, not the latest
			delete(o.Rules, table)
		}
		i := slices.IndexFunc(a.zip.File, func(f *zip.File) bool { return f.Name == name })
		return format.ReadMember(a.zip, a.zip.File[i], o)
	}}
}
