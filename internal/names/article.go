package names

import "strings"

// WithArticle puts "a" or "an" before a phrase that starts with a number, by how that is
// spoken: "a 9x9 torus", "an 8x8 torus".
func WithArticle(phrase string) string {
	digits := len(phrase) - len(strings.TrimLeft(phrase, "0123456789"))
	if strings.HasPrefix(phrase, "8") || digits%3 == 2 && (phrase[:2] == "11" || phrase[:2] == "18") {
		return "an " + phrase
	}
	return "a " + phrase
}
