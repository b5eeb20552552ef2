package webapp_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/petri-life/petri/app/internal/webapp"
)

// embedded returns the files that the command embeds.
func embedded(t *testing.T) fs.FS {
	const root = "../../.."
	listed, err := exec.Command("go", "list", "-f", `{{join .EmbedFiles "\n"}}`, root).Output()
	if err != nil {
		t.Fatal(err)
	}
	sources := fstest.MapFS{}
	for name := range strings.FieldsSeq(string(listed)) {
		text, err := os.ReadFile(filepath.Join(root, name))
		if sources[name] = (&fstest.MapFile{Data: text}); err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func TestTheEmbeddedSourcesBuildTheAppOnce(t *testing.T) {
	sources := embedded(t)
	cache, exported, builds := t.TempDir(), filepath.Join(t.TempDir(), "site"), 0
	for range 2 {
		site, err := webapp.Site(t.Context(), sources, cache, func() { builds++ })
		if err != nil {
			t.Fatal(err)
		}
		// The second export must know the first one's files for its own.
		if err := webapp.Export(os.DirFS(site), exported); err != nil {
			t.Fatal(err)
		}
	}
	var compressed bytes.Buffer
	for _, name := range []string{"index.html", "icon.svg", "style.css", "main.js", "worker.js", "offline.js", "core.bin", "collections.json"} {
		text, err := os.ReadFile(filepath.Join(exported, name))
		packer := gzip.NewWriter(&compressed)
		packer.Write(text)
		if err := errors.Join(err, packer.Close()); err != nil {
			t.Fatal(err)
		}
	}
	if t.Log(compressed.Len(), "bytes compressed"); builds != 1 || compressed.Len() > 3_000_000 {
		t.Errorf("%d builds made %d bytes, compressed", builds, compressed.Len())
	}
	files, _ := os.ReadDir(exported)
	for _, file := range files {
		folder := t.TempDir()
		if os.WriteFile(filepath.Join(folder, file.Name()), []byte("a stranger's"), 0o644) != nil || webapp.CheckExport(folder) == nil {
			t.Errorf("an export would replace a stranger's %s", file.Name())
		}
	}
}

func TestABuildWithNeitherModulesNorANetworkSaysSo(t *testing.T) {
	sources := embedded(t)
	unreachable := httptest.NewServer(nil)
	unreachable.Close()
	for _, proxy := range []string{"off", unreachable.URL} {
		for name, value := range map[string]string{"GOPROXY": proxy, "GOMODCACHE": t.TempDir(), "GONOPROXY": "none", "GOSUMDB": "off"} {
			t.Setenv(name, value)
		}
		_, err := webapp.Site(t.Context(), sources, t.TempDir(), func() {})
		if err == nil || !strings.Contains(err.Error(), "not in Go's module cache and could not be downloaded") || strings.Contains(err.Error(), "\n") {
			t.Errorf("GOPROXY=%s: got %v", proxy, err)
		}
	}
}
