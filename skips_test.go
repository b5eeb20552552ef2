package main

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// In CI only the absence of ../shared or of a processor's feature may skip a test, and patterntest sees to that. A test
// that is not for some system, or not for the race detector, has a build constraint.
func TestOnlyPatterntestSkips(t *testing.T) {
	skips := map[string]*regexp.Regexp{
		".go":      regexp.MustCompile(`\b(t|b|f|tb)\.Skip(f|Now)?\(`),
		".txtar":   regexp.MustCompile(`(?m)^(\[.*\] +)?skip\b`),
		".test.js": regexp.MustCompile(`\.(skip|todo)\(|\b(skip|todo):`),
	}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "internal/patterntest/outside.go" {
			return err
		}
		if entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		for ending, skip := range skips {
			if !strings.HasSuffix(name, ending) {
				continue
			}
			if text, err := os.ReadFile(name); err != nil {
				return err
			} else if found := skip.Find(text); found != nil {
				t.Errorf("%s has %s", name, found)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
