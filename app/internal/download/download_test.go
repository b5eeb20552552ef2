package download

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/petri-life/petri/app/internal/source"
)

const glider = "x = 3, y = 3\nbo$2bo$3o!\n"

func zipOf(name, text string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	member, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
	io.WriteString(member, text)
	archive.Close()
	return packed.String()
}

func gzipOf(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	io.WriteString(w, text)
	w.Close()
	return packed.String()
}

func sending(body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		io.WriteString(w, body)
	}
}

func requestTo(t *testing.T, handler http.HandlerFunc, file string) Request {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address, err := ParseURL(server.URL + "/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return Request{URL: address}
}

func contents(store source.Store) string {
	var all strings.Builder
	files, _ := os.ReadDir(string(store))
	for _, file := range files {
		text, _ := os.ReadFile(string(store) + "/" + file.Name())
		fmt.Fprintf(&all, "%s %q\n", file.Name(), text)
	}
	return all.String()
}

func TestAFailedDownloadLeavesTheStoreAsItWas(t *testing.T) {
	store, good := source.Store(t.TempDir()), zipOf("glider.rle", glider)
	if _, err := Fetch(t.Context(), store, requestTo(t, sending(good), "mine.zip")); err != nil {
		t.Fatal(err)
	}
	before := contents(store)
	stalling := func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, good[:20])
		http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
	for _, c := range []struct {
		file    string
		handler http.HandlerFunc
		want    string
	}{
		{"a.zip", http.NotFound, "404 Not Found"},
		{"a.zip", sending("<!DOCTYPE html><p>Sign in"), "web page"},
		{"a.zip", sending(""), "empty"},
		{"a.zip", sending(glider), "not a zip"},
		{"a.zip", sending(good[:40], "Content-Length", "999"), "cut off after 40 B"},
		{"a.zip", sending(good[:40]), "damaged or cut off"},
		{"a.zip", sending(strings.Replace(good, "3o!", "2o!", 1)), `damaged at "glider.rle"`},
		{"a.zip", sending(zipOf("readme.txt", "Hello")), "no pattern"},
		{"a.zip", sending("", "Content-Length", "9999999999"), "over the limit"},
		{"a.zip", sending(strings.Repeat(good, 1000)), "over the limit"},
		{"a.zip", http.RedirectHandler("/a.zip", http.StatusFound).ServeHTTP, "redirected"},
		{"a.zip", stalling, "sent nothing"},
		{"a.zip", stalling, "canceled"},
		{"a.rle", sending("Not found"), "not a pattern"},
		{"a.rle", sending(glider[:20], "Transfer-Encoding", "identity"), "cut short"},
		{"a.rle.gz", sending(gzipOf(glider)[:30]), "gzip"},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		request := requestTo(t, c.handler, c.file)
		request.Name, request.largest = "mine", 10_000
		switch c.want {
		case "sent nothing":
			request.silence = 50 * time.Millisecond
		case "canceled":
			request.Progress = func(_, _ int64) { cancel() }
		}
		_, err := Fetch(ctx, store, request)
		if cancel(); err == nil || !strings.Contains(err.Error(), c.want) || contents(store) != before {
			t.Errorf("want %q, got %v, and the store has\n%s", c.want, err, contents(store))
		}
	}
}

func TestOnlyTheSameAddressRenewsADownload(t *testing.T) {
	store := source.Store(t.TempDir())
	first, second := requestTo(t, sending(zipOf("a.rle", glider)), "My%20Ships.zip?v=1"), requestTo(t, sending(gzipOf(glider)), "my-ships.rle.gz")
	renamed := second
	renamed.Name = "my-ships"
	for _, c := range []struct {
		request Request
		file    string
		count   int
	}{
		{first, "my-ships.zip", 1}, {first, "my-ships.zip", 1}, {second, "my-ships-2.rle.gz", 2}, {renamed, "my-ships.rle.gz", 2},
		{requestTo(t, sending(glider), ""), "download.rle", 3},
		{requestTo(t, sending(glider), "Hensel.rle"), "hensel-2.rle", 4},
		{requestTo(t, sending(gzipOf(glider)), "gemini.mc.gz"), "gemini.mc.gz", 5},
	} {
		got, err := Fetch(t.Context(), store, c.request)
		if all, _ := store.Collections(); err != nil || !strings.HasSuffix(got.Path, c.file) || got.Patterns != 1 || len(all) != c.count {
			t.Errorf("want %s, got %+v, %v, among %v", c.file, got, err, all)
		}
	}
}

func TestARedirectMayNotDropEncryption(t *testing.T) {
	secure, plain := httptest.NewRequest("GET", "https://127.0.0.1/", nil), httptest.NewRequest("GET", "http://127.0.0.1/", nil)
	if checkRedirect(plain, []*http.Request{secure}) == nil || checkRedirect(secure, []*http.Request{plain}) != nil {
		t.Error("want only the step from https to http refused")
	}
}
