package webapp

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/petri-life/petri/library"
)

func TestOnlyTheSiteAndCollectedPatternsAreServed(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{"site/index.html": "the page", "mine/row.rle": "3o!", "mine/fake.rle": "private words", "private.txt": "private words"} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
			t.Fatal(err)
		}
	}
	server := httptest.NewServer(Handler(os.DirFS(filepath.Join(root, "site")), func() []library.Entry {
		entries, _, _ := library.Scan(filepath.Join(root, "mine"))
		return entries
	}, func(bool) library.Index { return library.Index{"key": {Name: "row"}} }))
	defer server.Close()
	for _, c := range []struct {
		path, host string
		status     int
		has        string
	}{
		{"/", "", 200, "the page"},
		{"/", "localhost:1970", 200, "the page"},
		{"/", "elsewhere.example", 403, ""},
		{"/collections.json", "", 200, `"url":"collections/1"`},
		{"/names.json", "", 200, `"name":"row"`},
		{"/collections/1", "", 200, "3o!"},
		{"/collections/0", "", 422, ""},
		{"/collections/2", "", 404, ""},
		{"/../private.txt", "", 404, ""},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), "GET", server.URL+c.path, nil)
		request.Host = c.host
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != c.status || !strings.Contains(string(body), c.has) || strings.Contains(string(body), "private words") {
			t.Errorf("%s: %d %q", c.path, response.StatusCode, body)
		}
	}
}

func TestGoingBackToAnOlderBuildServesTheOlderFiles(t *testing.T) {
	build := func(text string, year int) http.Handler {
		file := &fstest.MapFile{Data: []byte(text), ModTime: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)}
		return Handler(fstest.MapFS{"index.html": file, "offline.js": file}, nil, nil)
	}
	older, newer := build("older", 2020), build("newer", 2021)
	get := func(site http.Handler, path string, header http.Header) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
		request.Header = header
		site.ServeHTTP(response, request)
		return response
	}
	for _, path := range []string{"/", "/offline.js"} {
		byTag := http.Header{"If-None-Match": {get(newer, path, nil).Header().Get("ETag")}}
		byDate := http.Header{"If-Modified-Since": {"Fri, 01 Jan 2021 00:00:00 GMT"}}
		for _, cached := range []http.Header{byTag, byDate} {
			if got := get(older, path, cached); got.Body.String() != "older" {
				t.Errorf("%s with %v: got %d %q", path, cached, got.Code, got.Body)
			}
		}
		if got := get(newer, path, byTag); got.Code != http.StatusNotModified {
			t.Errorf("%s, unchanged: got %d", path, got.Code)
		}
	}
}
