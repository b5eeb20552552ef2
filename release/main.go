// Command release builds the archives of a release, and their checksums. Run it from
// the root of the checkout:
//
//	go run ./release [-version V] [-o FOLDER] [OS/ARCH...]
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/atomicfile"
)

// A system is an operating system and an architecture, as Go names them.
type system struct{ os, arch string }

func (s system) String() string { return s.os + "/" + s.arch }

var systems = []system{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	version := flag.String("version", "", "the `version` to stamp (default: what git describe says)")
	folder := flag.String("o", "dist", "write the archives to this `folder`")
	flag.Parse()
	if err := release(*version, *folder, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func release(version, folder string, names []string) error {
	chosen, err := systemsNamed(names)
	if err != nil {
		return err
	}
	if version, err = settleVersion(version); err != nil {
		return err
	}
	if _, err := os.Stat(appFolder); err != nil {
		return errors.New("run it from the root of the checkout")
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "petri-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := buildApp(scratch)
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, s := range chosen {
		files, err := contents(s, version, overlay, scratch)
		if err != nil {
			return fmt.Errorf("%v: %w", s, err)
		}
		top, extension, pack := fmt.Sprintf("petri-%s-%s-%s", version, s.os, s.arch), ".tar.gz", writeTarGz
		if s.os == "windows" {
			extension, pack = ".zip", writeZip
		}
		path, hash := filepath.Join(folder, top+extension), sha256.New()
		if err := atomicfile.Write(path, func(w io.Writer) error { return pack(io.MultiWriter(w, hash), top, files) }); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", hash.Sum(nil), top+extension)
		fmt.Println(path)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// systemsNamed returns every system if none is named.
func systemsNamed(names []string) (chosen []system, err error) {
	if len(names) == 0 {
		return systems, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(systems, func(s system) bool { return s.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown system %q; choose from %v", name, systems)
		}
		chosen = append(chosen, systems[i])
	}
	return chosen, nil
}

func settleVersion(version string) (string, error) {
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return "", fmt.Errorf("git cannot name this version (%w); give -version", err)
		}
		version = strings.TrimSpace(string(described))
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return "", fmt.Errorf("%q cannot be part of a file's name; give a -version such as v1.0.0", version)
	}
	return version, nil
}
