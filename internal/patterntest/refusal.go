package patterntest

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Refused reports whether there is an error, and ends the test unless that is one short,
// printable line, however long or odd the input was.
func Refused(t Failer, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	const longest = 1000
	if line := err.Error(); line == "" || len(line) > longest || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
		t.Fatalf("the error is not one short, printable line: %q", line)
	}
	return true
}
