// Package download fetches a collection into the user's store. What was there is replaced
// only by a file that has come whole and has been checked.
package download

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/internal/names"
)

// The limits of a download, which docs/limits.md states.
const (
	Largest         = 256 << 20
	largestUnpacked = 4 << 30
	longestSilence  = time.Minute
	mostRedirects   = 10
)

// A Request says what to fetch.
type Request struct {
	URL  *url.URL
	Name string // of the collection; "" takes one from the address

	// Progress, if set, is told how many bytes have come, of how many; of -1 if that is not known.
	Progress func(done, all int64)

	largest int64         // 0 means Largest
	silence time.Duration // 0 means longestSilence
}

// A Result is a collection that is now in the store.
type Result struct {
	source.Collection
	Bytes                int64
	Patterns, Unreadable int
}

// IsURL reports whether text is meant as an address and not as a path.
func IsURL(text string) bool {
	scheme, _, ok := strings.Cut(text, "://")
	return ok && len(scheme) > 1 && !strings.ContainsAny(scheme, `/\`)
}

// ParseURL reads an address that can be fetched.
func ParseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("%.200q is not a web address, such as https://example.org/patterns.zip", text)
	}
	return address, nil
}

// Known returns the request for a known collection. A mirror, unless "", is the address of
// a folder that has the collection's file.
func Known(known source.Known, mirror string) (Request, error) {
	address, err := ParseURL(cmp.Or(mirror, known.URL))
	if err == nil && mirror != "" {
		address = address.JoinPath(path.Base(known.URL))
	}
	return Request{URL: address, Name: known.Name}, err
}

// Fetch downloads a zip of patterns or a single pattern, and puts it in a store.
func Fetch(ctx context.Context, store source.Store, r Request) (result Result, err error) {
	if err := os.MkdirAll(string(store), 0o755); err != nil {
		return result, err
	}
	sweep(store)
	folder, err := os.MkdirTemp(string(store), unfinished)
	if err != nil {
		return result, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "download")
	bytes, whole, err := r.save(ctx, file)
	if err != nil {
		return result, err
	}
	_, promised := source.SplitExtension(strings.ToLower(path.Base(r.URL.Path)))
	extension, err := check(ctx, file, promised, whole)
	if err == nil {
		err = os.Rename(file, file+extension)
	}
	if err != nil {
		return result, cmp.Or(ctx.Err(), err)
	}
	entries, unreadable, err := source.Collection{Path: file + extension}.Scan()
	if err == nil && len(entries) == 0 {
		err = errNoPatterns
	}
	if err == nil && r.Name == "" {
		r.Name, err = nameFor(store, r.URL)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return result, err
	}
	collection, err := store.Put(file+extension, r.Name, extension, r.URL.Redacted())
	return Result{collection, bytes, len(entries), unreadable}, err
}

// unfinished starts the name of the folder of a download that is under way.
const unfinished = ".unfinished-"

// sweep deletes what a download left when its process was killed.
func sweep(store source.Store) {
	const abandoned = 7 * 24 * time.Hour
	files, _ := os.ReadDir(string(store))
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), unfinished) && time.Since(info.ModTime()) > abandoned {
			_ = os.RemoveAll(filepath.Join(string(store), file.Name()))
		}
	}
}

// nameFor returns the name that an address has in the store already, or else that of its
// file, numbered if that is taken. A known collection's name is kept for its own file, since
// it brings a credit and library get would replace the download.
func nameFor(store source.Store, address *url.URL) (string, error) {
	present, err := store.Collections()
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(present, func(c source.Collection) bool { return c.URL == address.Redacted() }); i >= 0 {
		return present[i].Name, nil
	}
	for _, known := range source.KnownCollections() {
		if known.URL == address.String() {
			return known.Name, nil
		}
	}
	stem, _ := source.SplitExtension(strings.ToLower(path.Base(address.Path)))
	words := strings.FieldsFunc(stem, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if stem = fmt.Sprintf("%.50s", strings.Join(words, "-")); !filepath.IsLocal(stem) { // it is empty, or a device on Windows
		stem = "download"
	}
	taken := func(name string) bool {
		known, isKnown := source.KnownAs(name)
		return isKnown && path.Base(known.URL) != path.Base(address.Path) ||
			slices.ContainsFunc(present, func(c source.Collection) bool { return names.Key(c.Name) == names.Key(name) })
	}
	name := stem
	for number := 2; taken(name); number++ {
		name = fmt.Sprintf("%s-%d", stem, number)
	}
	return name, nil
}
