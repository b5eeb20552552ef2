// Package names matches the names that people type to the names that we know.
package names

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Each marked letter stands over its plain one. Unicode's own tables would add 50 KB to the app.
const (
	marked = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćĉċčďēĕėęěĝğġģĥĩīĭįĵķĺļľńņňōŏőŕŗřśŝşšţťũūŭůűųŵŷźżžł"
	plain  = "aaaaaaceeeeiiiinooooouuuuyyaaaccccdeeeeegggghiiiijklllnnnooorrrssssttuuuuuuwyzzzl"
)

// Key returns what is left of a name without case, spacing, punctuation and
// diacritics, so that "Żołądź" and "zoladz" have the same key.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		switch {
		case r > unicode.MaxASCII && strings.ContainsRune(marked, r):
			return rune(plain[strings.IndexRune(marked, r)/2]) // each marked letter takes two bytes
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, name)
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
