package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/petri-life/petri/internal/webapp"
)

func TestTheEmbeddedSourcesBuildTheAppOnce(t *testing.T) {
	cache, exported, builds := t.TempDir(), filepath.Join(t.TempDir(), "site"), 0
	for range 2 {
		site, err := webapp.Site(t.Context(), sources, cache, func() { builds++ })
		if err != nil {
			t.Fatal(err)
		}
		if err := webapp.Export(os.DirFS(site), exported); err != nil {
			t.Fatal(err)
		}
	}
	var size int64
	for _, name := range []string{"index.html", "icon.svg", "style.css", "main.js", "worker.js", "offline.js", "core.bin", "collections.json"} {
		info, err := os.Stat(filepath.Join(exported, name))
		if err != nil {
			t.Fatal(err)
		}
		size += info.Size()
	}
	if builds != 1 || size > 2_500_000 {
		t.Errorf("%d builds made %d bytes", builds, size)
	}
}
