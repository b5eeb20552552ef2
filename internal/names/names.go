// Package names matches the names that people type to the names that we know.
package names

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Key returns what is left of a name without case, spacing, punctuation and
// diacritics, so that "Żołądź" and "zoladz" have the same key.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		switch {
		case r == 'ł': // has no decomposition
			return 'l'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, norm.NFD.String(name))
}

// longestName bounds the work that Nearest does for text that is no name at all.
const longestName = 100

// Nearest returns the known name that is fewest edits from name, if it is close
// enough to be what was meant. Of equally close ones it returns the first.
func Nearest(name string, known []string) (nearest string, ok bool) {
	key := Key(name)
	if key == "" || len(key) > longestName {
		return "", false
	}
	best := min(len(key)/2, 2+len(key)/8) + 1
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(key, Key(candidate)); distance < best {
			nearest, best, ok = candidate, distance, true
		}
	}
	return nearest, ok
}
