package patterntest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check tests a property on the same cases in every run, unless -rapid.seed asks
// for others. It sets flags, so tests that call it must not run in parallel.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	DefaultFlag(t, "rapid.seed", "1970")
	DefaultFlag(t, "rapid.nofailfile", "true")
	rapid.Check(t, property)
}

// DefaultFlag gives a flag a value, unless it has been given one.
func DefaultFlag(t *testing.T, name, value string) {
	t.Helper()
	given := false
	flag.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	if given {
		return
	}
	if err := flag.Set(name, value); err != nil {
		t.Fatal(err)
	}
}
