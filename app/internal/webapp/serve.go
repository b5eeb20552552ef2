package webapp

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/library"
)

const (
	collectionsFile = "collections.json"
	namesFile       = "names.json"
)

// policy repeats the page's own. Any page may frame it, as the bare player needs.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
	"style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'"

// Handler serves a site, and the patterns that collected returns, which it asks for
// once. It serves no other file: a pattern is asked for by its number. names returns the
// index of those patterns, and mayIndex is as in workspace.Names.
func Handler(site fs.FS, collected func() []library.Entry, names func(mayIndex bool) library.Index) http.Handler {
	entries := sync.OnceValue(collected)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, site) })
	mux.HandleFunc("GET /"+collectionsFile, func(w http.ResponseWriter, _ *http.Request) {
		const longest = 300
		listed := []map[string]string{}
		for i, e := range entries() {
			about := []rune(e.Description)
			listed = append(listed, map[string]string{
				"name": e.Name, "title": e.Title, "description": string(about[:min(len(about), longest)]), "url": "collections/" + strconv.Itoa(i),
			})
		}
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(listed)
	})
	mux.HandleFunc("GET /"+namesFile, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(names(r.Header.Get("Prefer") != "wait=0"))
	})
	mux.HandleFunc("GET /collections/{number}", func(w http.ResponseWriter, r *http.Request) {
		i, err := strconv.Atoi(r.PathValue("number"))
		if err != nil || i < 0 || i >= len(entries()) {
			http.NotFound(w, r)
			return
		}
		servePattern(w, entries()[i])
	})
	mux.HandleFunc("GET /metapixel", func(w http.ResponseWriter, r *http.Request) {
		if e, ok := source.FindMetapixel(entries()); ok {
			servePattern(w, e)
		} else {
			http.NotFound(w, r)
		}
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isOwnHost(r) {
			http.Error(w, "open Petri by its address, or as localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// servePattern reads a pattern and writes it again, so that nothing but a pattern can leave.
func servePattern(w http.ResponseWriter, e library.Entry) {
	file, err := e.Read(format.Options{})
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	as := format.RLE
	if file.Format == format.Macrocell {
		as = file.Format
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	format.Write(w, file, as)
}

// isOwnHost turns away a page whose own domain has been pointed at the loopback address.
func isOwnHost(r *http.Request) bool {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = r.Host
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return local == nil || !local.IP.IsLoopback() || host == "localhost" || net.ParseIP(host) != nil
}

// serveFile tags a file by its content and gives it no date. By dates, a browser that has
// seen a newer build would keep that one's files.
func serveFile(w http.ResponseWriter, r *http.Request, site fs.FS) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	text, err := fs.ReadFile(site, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(text)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(text))
}
