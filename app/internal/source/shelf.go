package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/petri-life/petri/internal/atomicfile"
)

// A Shelf is the path of the file that lists a user's collections.
type Shelf string

// shelfVersion is that of the file's format.
const shelfVersion = 1

type shelfFile struct {
	Version     int      `json:"version"`
	Collections []string `json:"collections"` // absolute paths
}

// UserShelf returns petri/collections.json in the user's configuration folder.
func UserShelf() (Shelf, error) {
	folder, err := os.UserConfigDir()
	return Shelf(filepath.Join(folder, "petri", "collections.json")), err
}

// Collections returns the paths of the collections. A shelf with no file has none.
func (s Shelf) Collections() ([]string, error) {
	text, err := atomicfile.Read(string(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var file shelfFile
	err = json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &file) // some editors add that mark
	switch {
	case file.Version > shelfVersion:
		return nil, fmt.Errorf("%s was written by a newer Petri (version %d of the format); upgrade to use it", s, file.Version)
	case err != nil || file.Version != shelfVersion:
		return nil, fmt.Errorf("%s is not a list of collections; mend or delete it", s)
	}
	return file.Collections, nil
}

// Add lists a folder or zip archive, unless it is listed already.
func (s Shelf) Add(collection string) error {
	return s.change(collection, func(listed []string, absolute string) ([]string, error) {
		if slices.Contains(listed, absolute) {
			return listed, nil
		}
		return append(listed, absolute), nil
	})
}

// Remove takes a collection off the list, and leaves its files as they are.
func (s Shelf) Remove(collection string) error {
	return s.change(collection, func(listed []string, absolute string) ([]string, error) {
		i := slices.Index(listed, absolute)
		if i < 0 {
			return nil, fmt.Errorf("%s is not the path of one collection that has been added", collection)
		}
		return slices.Delete(listed, i, i+1), nil
	})
}

func (s Shelf) change(collection string, edit func(listed []string, absolute string) ([]string, error)) error {
	absolute, err := filepath.Abs(collection)
	if err != nil {
		return err
	}
	listed, err := s.Collections()
	if err != nil {
		return err
	}
	if listed, err = edit(listed, absolute); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(string(s), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(shelfFile{shelfVersion, listed})
	})
}
