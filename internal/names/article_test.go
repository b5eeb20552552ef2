package names

import (
	"strings"
	"testing"
)

func TestTheArticleGoesByHowTheNumberIsSpoken(t *testing.T) {
	for _, want := range []string{
		"a 1x8", "an 8x8", "an 11x2", "a 12x11", "an 18x18", "an 80x25", "a 110x1", "a 180x1", "an 899x1", "a 1100x1", "an 8192x1", "an 11000x1",
	} {
		if _, size, _ := strings.Cut(want, " "); WithArticle(size) != want {
			t.Errorf("got %q, want %q", WithArticle(size), want)
		}
	}
}
