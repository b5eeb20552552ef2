package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/petri-life/petri/internal/atomicfile"
)

// A Store is the folder of a user's downloads. Each is one file, NAME.EXTENSION, so that
// one rename adds or renews it. The hidden file .NAME.url says where it came from.
type Store string

// UserStore returns petri/collections in the user's data folder.
func UserStore() (Store, error) {
	folder, err := dataFolder()
	return Store(filepath.Join(folder, "petri", "collections")), err
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // which is %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // which is Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// SplitExtension parts a file's name, and counts ".mc.gz" as one extension.
func SplitExtension(file string) (name, extension string) {
	if extension = filepath.Ext(file); strings.EqualFold(extension, ".gz") {
		extension = filepath.Ext(strings.TrimSuffix(file, extension)) + extension
	}
	return strings.TrimSuffix(file, extension), extension
}

// Collections returns the downloads, in the order of their names.
func (s Store) Collections() (all []Collection, err error) {
	files, err := os.ReadDir(string(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		if !file.IsDir() && !strings.HasPrefix(file.Name(), ".") {
			all = append(all, s.collection(file.Name()))
		}
	}
	return all, err
}

func (s Store) collection(file string) Collection {
	name, _ := SplitExtension(file)
	address, _ := atomicfile.Read(s.note(name)) // a download works without it
	c := Collection{Name: name, Origin: Downloaded, Path: filepath.Join(string(s), file), URL: strings.TrimSpace(string(address))}
	if known, ok := KnownAs(name); ok {
		c.Credit = known.Credit
	}
	return c
}

func (s Store) note(name string) string { return filepath.Join(string(s), "."+name+".url") }

// Put moves a hidden file of the store's folder into the place of the download of a name.
func (s Store) Put(hidden, name, extension, address string) (Collection, error) {
	earlier, err := s.Collections()
	if err != nil {
		return Collection{}, err
	}
	path := filepath.Join(string(s), name+extension)
	err = atomicfile.Write(s.note(name), func(w io.Writer) error {
		_, err := io.WriteString(w, address+"\n")
		return err
	})
	if err == nil {
		err = atomicfile.Rename(hidden, path)
	}
	for _, c := range earlier {
		if err == nil && c.Name == name && !strings.EqualFold(c.Path, path) { // it had another format
			err = os.Remove(c.Path)
		}
	}
	return s.collection(name + extension), err
}

func (s Store) delete(c Collection) error {
	if err := os.Remove(c.Path); err != nil {
		return err
	}
	_ = os.Remove(s.note(c.Name)) // on its own it means nothing
	return nil
}
