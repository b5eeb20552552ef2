package cluster

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"

	"github.com/petri-life/petri/internal/atomicfile"
)

// NameFile is the file in a state folder that has the coordinator's name.
const NameFile = "coordinator"

// NameIn returns the coordinator's name that a state folder keeps, and gives it one if
// it has none. Without a folder the name is a new one.
func NameIn(folder string) (string, error) {
	name := rand.Text()
	if folder == "" {
		return name, nil
	}
	path := filepath.Join(folder, NameFile)
	kept, err := atomicfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if regexp.MustCompile(`\A[A-Z2-7]{26,64}\z`).Match(kept) {
		return string(kept), nil
	}
	if len(kept) > 0 {
		return "", fmt.Errorf("%s is not Petri's, and a census on many machines needs that name; move it, or give another folder", path)
	}
	return name, atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, name)
		return err
	})
}
