package webapp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnExportWritesNothingIfAStrangersFileIsInTheWay(t *testing.T) {
	site := fstest.MapFS{}
	for name := range marks {
		site[name] = &fstest.MapFile{Data: []byte("the app's")}
	}
	for name := range site {
		const theirs = "<title>Petri nets</title>"
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(theirs), 0o644); err != nil {
			t.Fatal(err)
		}
		err := Export(site, folder)
		text, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), path+", which is not Petri's") || string(text) != theirs || len(files) != 1 {
			t.Errorf("%s: got %v, and %q among %v", name, err, text, files)
		}
	}
}
