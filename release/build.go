package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// goTool runs Go for a system, and returns the lines of its output. Without cgo, the
// program needs no library of the system's.
func (s system) goTool(args ...string) ([]string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+s.os, "GOARCH="+s.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' }), nil
}

// appFolder is where the command looks among its sources for the app ready built.
const appFolder = "release/app"

// buildApp has petri serve build the browser app, and returns the path of an
// overlay with which Go embeds it. That way nothing built is put into the checkout.
func buildApp(scratch string) (overlay string, err error) {
	site := filepath.Join(scratch, "site")
	if _, err := (system{runtime.GOOS, runtime.GOARCH}).goTool("run", "-trimpath", ".", "serve", "--export", site); err != nil {
		return "", err
	}
	built, err := os.ReadDir(site)
	if err != nil {
		return "", err
	}
	replace := map[string]string{filepath.Join(appFolder, "README.md"): ""}
	for _, f := range built {
		if f.Name() != "collections.json" && f.Name() != "names.json" { // which the server writes for its own user
			replace[filepath.Join(appFolder, f.Name())] = filepath.Join(site, f.Name())
		}
	}
	text, err := json.Marshal(map[string]any{"Replace": replace})
	overlay = filepath.Join(scratch, "overlay.json")
	return overlay, errors.Join(err, os.WriteFile(overlay, text, 0o644))
}

// contents builds the program for a system, and returns it with all else in its archive.
func contents(s system, version, overlay, scratch string) ([]file, error) {
	name := "petri"
	if s.os == "windows" {
		name += ".exe"
	}
	built := filepath.Join(scratch, name)
	linking := "-ldflags=-s -w -X github.com/petri-life/petri/app/internal/cli.stamp=" + version
	if _, err := s.goTool("build", "-trimpath", "-overlay", overlay, linking, "-o", built, "."); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	licences, err := notices(s)
	if err != nil {
		return nil, err
	}
	files := []file{{name, 0o755, program}, {"NOTICES.txt", 0o644, licences}}
	for _, root := range []string{"LICENSE", "README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs", "examples"} {
		err := fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := os.ReadFile(name)
			files = append(files, file{name, 0o644, text})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
