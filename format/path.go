package format

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/names"
)

// ReadFile reads the file at a path, or else the member of a zip archive that a
// path such as "lifep.zip:SPIRAL.LIF" names. A member's case, folder and extension
// may be left out where that is unambiguous. If the file or member is missing,
// the error is an fs.ErrNotExist.
func ReadFile(path string, o Options) (*File, error) {
	o.Name = cmp.Or(o.Name, path)
	file, err := os.Open(path)
	if err != nil {
		if archive, member, ok := splitMember(path); ok {
			return readMember(archive, member, o)
		}
		return nil, message.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, message.Errorf("%s is a folder; name a pattern file in it", path)
	}
	if o.Beside == nil {
		o.Beside = os.DirFS(filepath.Dir(path))
	}
	return Read(file, o)
}

// splitMember cuts a path at the first colon that follows the name of a file.
func splitMember(path string) (archive, member string, ok bool) {
	for i, c := range path {
		if c != ':' {
			continue
		}
		if info, err := os.Stat(path[:i]); err == nil && info.Mode().IsRegular() {
			return path[:i], path[i+1:], true
		}
	}
	return "", "", false
}

func readMember(archivePath, name string, o Options) (*File, error) {
	archive, err := zip.OpenReader(archivePath)
	// Nothing is extracted, so a member's path may be anything.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, message.Errorf("%s cannot be read as a zip archive: %w", archivePath, err)
	}
	defer archive.Close()
	member, err := findMember(archive.File, name)
	if err != nil {
		return nil, message.Errorf("%s: %w", archivePath, err)
	}
	return ReadMember(&archive.Reader, member, o)
}

// ReadMember reads one of an archive's files, whose table may be anywhere in the archive.
func ReadMember(archive *zip.Reader, member *zip.File, o Options) (*File, error) {
	o.Name = cmp.Or(o.Name, member.Name)
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, message.Errorf("%s has a password; unpack it first", o.Name)
	}
	content, err := member.Open()
	if err != nil {
		return nil, message.Errorf("%s: %w; unpack it first", o.Name, err)
	}
	defer content.Close()
	size := int64(min(member.UncompressedSize64, math.MaxInt64))
	if size <= maxText {
		if size > mostUnpacked(int64(member.CompressedSize64)) {
			return nil, message.Errorf("%s: %w", o.Name, errBomb)
		}
		size = min(size, smallText) // the archive's word is not enough to allocate more
	}
	if o.Beside == nil {
		o.Beside = archiveFolder{archive, path.Dir(foldName(member.Name))}
	}
	return read(content, size, o, (*reader).readAny)
}

// An archiveFolder opens the file of a name that is nearest to a folder of an archive: in
// the folder, else in one above it, else anywhere.
type archiveFolder struct {
	*zip.Reader
	folder string
}

func (a archiveFolder) Open(name string) (fs.File, error) {
	var nearest *zip.File
	best := -1
	for _, member := range a.File {
		folder, base := path.Split(strings.ReplaceAll(member.Name, `\`, "/"))
		nearness := 0
		if strings.HasPrefix(a.folder+"/", foldName(folder)) {
			nearness = 1 + len(folder)
		}
		if base == name && nearness > best {
			nearest, best = member, nearness
		}
	}
	if nearest == nil {
		return nil, fs.ErrNotExist
	}
	return a.Reader.Open(strings.ReplaceAll(nearest.Name, `\`, "/"))
}

// memberKeys are ever looser ways to compare a member's name with the one asked for.
var memberKeys = []func(name string) string{
	func(name string) string { return name },
	foldName,
	func(name string) string { return path.Base(foldName(name)) },
	func(name string) string {
		base := path.Base(foldName(name))
		if path.Ext(base) == tableExtension { // which often has its pattern's name
			return base
		}
		return strings.TrimSuffix(base, path.Ext(base))
	},
}

func foldName(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

func findMember(members []*zip.File, name string) (*zip.File, error) {
	wanted := name
	for _, key := range memberKeys {
		var found []*zip.File
		for _, member := range members {
			if !member.FileInfo().IsDir() && key(member.Name) == wanted {
				found = append(found, member)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return nil, message.Errorf("%q could be %q or %q; give the whole name", name, found[0].Name, found[1].Name)
		}
		wanted = foldName(name)
	}
	var known []string
	for _, member := range members {
		if !member.FileInfo().IsDir() {
			known = append(known, path.Base(member.Name))
		}
	}
	nearest, _ := names.Nearest(path.Base(name), known)
	return nil, missingMember{name, nearest}
}

type missingMember struct{ name, nearest string }

func (m missingMember) Error() string {
	if m.nearest == "" {
		return fmt.Sprintf("the archive has no file %q", m.name)
	}
	return fmt.Sprintf("the archive has no file %q; did you mean %s?", m.name, oneLine(m.nearest))
}

func (missingMember) Unwrap() error { return fs.ErrNotExist }
