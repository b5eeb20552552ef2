package patterntest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns the path of a file under ../shared/data, beside the checkout.
// It skips the test if that folder is absent.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	data := filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data")
	if _, err := os.Stat(data); err != nil {
		t.Skip("needs the test data in ../shared/data")
	}
	return filepath.Join(data, filepath.FromSlash(name))
}

// Program returns the path of an installed program. Without it the test is
// skipped, except in CI, where it fails.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name+" on the PATH")
	}
	return path
}

// Golly returns the path of a file that Debian's golly package installs, such as
// "Patterns/Life". Without it the test is skipped, except in CI, where it fails.
func Golly(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("/usr/share/golly", name)
	if _, err := os.Stat(path); err != nil {
		missing(t, "Debian's golly package")
	}
	return path
}

// Processor skips a test that needs a feature which this one lacks.
func Processor(t testing.TB, feature string, has bool) {
	t.Helper()
	if !has {
		t.Skipf("needs a processor with %s", feature)
	}
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("needs %s, which .ci/run installs", what)
	}
	t.Skipf("needs %s", what)
}
