// Package golly finds what an installed Golly brings with it.
package golly

import (
	"os"
	"path/filepath"
)

// Folder returns a folder of Golly's own, such as "Patterns" or "Rules", if there is one.
func Folder(name string) (string, bool) {
	home, _ := os.UserHomeDir()
	places := []string{"/usr/share/golly", "/usr/local/share/golly", "/opt/golly", "/opt/homebrew/Caskroom/golly/*/*"}
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		if programs, _ := filepath.Glob(filepath.Join(folder, "[Gg]olly*")); len(programs) > 0 && filepath.IsAbs(folder) {
			places = append(places, folder)
		}
	}
	// On macOS and Windows, Golly is a folder that is unpacked anywhere.
	for _, parent := range []string{"/Applications", os.Getenv("ProgramFiles"), home} {
		if parent != "" {
			places = append(places, filepath.Join(parent, "[Gg]olly*"))
		}
	}
	return first(places, name)
}

// UserRules returns the folder in which Golly keeps the user's own rules, if there is one.
func UserRules() (string, bool) {
	var places []string
	if home, err := os.UserHomeDir(); err == nil {
		places = append(places, filepath.Join(home, ".golly"))
	}
	if settings, err := os.UserConfigDir(); err == nil {
		places = append(places, filepath.Join(settings, "Golly"))
	}
	return first(places, "Rules")
}

func first(places []string, name string) (string, bool) {
	for _, place := range places {
		if found, _ := filepath.Glob(filepath.Join(place, name)); len(found) > 0 {
			return found[len(found)-1], true
		}
	}
	return "", false
}
