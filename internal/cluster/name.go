package cluster

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/petri-life/petri/internal/atomicfile"
)

// NameIn returns the coordinator's name that a state folder keeps, and gives it one if
// it has none. Without a folder the name is a new one.
func NameIn(folder string) (string, error) {
	name := rand.Text()
	if folder == "" {
		return name, nil
	}
	path := filepath.Join(folder, "coordinator")
	kept, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if regexp.MustCompile(`\A[A-Z2-7]{26,64}\z`).Match(kept) {
		return string(kept), nil
	}
	return name, atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, name)
		return err
	})
}
