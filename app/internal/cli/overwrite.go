package cli

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/petri-life/petri/format"
)

// A command never puts something that holds less in the place of what it has read.

// spareInputs refuses outputs that would replace the pattern. If stepped is set, the outputs
// are patterns and may replace a plain file; see spareContent. outputFlags.check spares rule tables.
func (a *app) spareInputs(name string, stepped bool, outputs ...string) error {
	for _, output := range outputs {
		switch {
		case isArchiveOf(name, output):
			return usagef("%s is the archive that holds the pattern, and would be lost; name another output", output)
		case !stepped && a.isInput(name, output):
			return usagef("%s is the pattern itself, and would be lost; name another output", output)
		}
	}
	return nil
}

// spareContent refuses to save a pattern over its own file in a format that holds less.
func (a *app) spareContent(name string, file *format.File, to *patternOutputFlags) error {
	if !a.isInput(name, to.path) {
		return nil
	}
	if lost := file.Loss(to.to); lost != "" {
		return usagef("%s is the pattern itself, and saving it as %s would lose %s; name another output", to.path, to.to, lost)
	}
	return nil
}

// isInput reports whether a path leads to the file that a PATTERN is read from.
func (a *app) isInput(name, path string) bool {
	if redirected, ok := a.stdin.(fs.File); ok && name == standardStream {
		info, err := redirected.Stat()
		return err == nil && leadsTo(path, info)
	}
	return isFile(name, path)
}

func isArchiveOf(name, path string) bool {
	if _, err := os.Stat(name); err == nil {
		return false
	}
	for i, c := range name {
		if c == ':' && isFile(name[:i], path) {
			return true
		}
	}
	return false
}

// isFile reports whether two paths lead to one file that exists, by whatever links.
func isFile(a, b string) bool {
	info, err := os.Stat(a)
	return err == nil && leadsTo(b, info)
}

func leadsTo(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && path != standardStream && info.Mode().IsRegular() && os.SameFile(info, file)
}

// samePlace reports whether two outputs would be one file, which need not exist yet.
func samePlace(a, b string) bool {
	folderA, errA := os.Stat(filepath.Dir(a))
	folderB, errB := os.Stat(filepath.Dir(b))
	return isFile(a, b) || errA == nil && errB == nil && os.SameFile(folderA, folderB) && filepath.Base(a) == filepath.Base(b)
}
