package webapp

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
	}))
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
