package webapp

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/petri-life/petri/internal/atomicfile"
)

// marks tell each file of the app from another of the same name. They must match the
// exports of earlier releases too.
var marks = map[string]string{
	"index.html":    `<title>Petri: the Game of Life</title>`,
	"icon.svg":      `<title>Petri</title><circle`,
	"style.css":     `--ground:[^}]*--cell:`,
	"main.js":       `"petri\.settings\.`,
	"worker.js":     `\bpetriHandle\(`,
	"offline.js":    "`petri \\$\\{\\w+\\.registration\\.scope",
	"core.bin":      `github\.com/petri-life/petri/`,
	collectionsFile: `\A\[\]\s*\z`,
	namesFile:       `\A\{\}\s*\z`,
}

// CheckExport returns an error if an export to a folder would replace a file that is not the app's.
func CheckExport(folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return fmt.Errorf("cannot export to %s: it is a file; name a folder", folder)
	}
	// The page comes first, as the file that its owner knows best.
	for _, name := range append([]string{"index.html"}, slices.Sorted(maps.Keys(marks))...) {
		path := filepath.Join(folder, name)
		switch own, err := bearsMark(path, marks[name]); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !own:
			return fmt.Errorf("the export would replace %s, which is not Petri's; export to a folder of its own, such as %s", path, filepath.Join(folder, "petri"))
		}
	}
	return nil
}

func bearsMark(path, mark string) (bool, error) {
	const largest = 64 << 20 // several times any file of the app, unpacked
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return false, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	if unpacker, err := gzip.NewReader(bytes.NewReader(text)); err == nil {
		text, _ = io.ReadAll(io.LimitReader(unpacker, largest))
	}
	return regexp.MustCompile(mark).Match(text), nil
}

// Export copies a site to a folder, which it makes if need be. It replaces only an
// earlier export's files, and writes nothing if another file is in the way.
func Export(site fs.FS, folder string) error {
	if err := CheckExport(folder); err != nil {
		return err
	}
	files, err := fs.ReadDir(site, ".")
	if err := cmp.Or(err, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	for _, file := range files {
		name := file.Name()
		text, err := fs.ReadFile(site, name)
		if err != nil {
			return err
		}
		err = atomicfile.Write(filepath.Join(folder, name), func(w io.Writer) error {
			_, err := w.Write(text)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
