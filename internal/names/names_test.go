package names

import (
	"strings"
	"testing"
)

func TestKeyDropsCaseSpacingPunctuationAndDiacritics(t *testing.T) {
	for name, want := range map[string]string{"Żołądź": "zoladz", "ŁÓDŹ": "lodz", "Day & Night": "daynight", "R-pentomino 2": "rpentomino2", " ?! ": ""} {
		if got := Key(name); got != want {
			t.Errorf("Key(%q) = %q; want %q", name, got, want)
		}
	}
}

func TestNearestSuggestsOnlyWhatIsClose(t *testing.T) {
	known := []string{"Life", "HighLife", "Maze", "Mace"}
	for name, want := range map[string]string{
		"hihglife": "HighLife", "lif": "Life", "make": "Maze",
		"x": "", "": "", "replicator": "", strings.Repeat("life", 100): "",
	} {
		if got, ok := Nearest(name, known); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", name, got, ok, want)
		}
	}
}
