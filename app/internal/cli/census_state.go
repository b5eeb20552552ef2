package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/petri-life/petri/app/internal/cluster"
	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/atomicfile"
)

// What a state folder holds.
const (
	ledgerFile  = "census.json"
	lockFile    = "census.lock"
	storeFolder = "nats"
)

// claimFolder keeps other censuses out of a state folder until release is called or the
// process ends. Where the file system has no locks, the work goes on without one.
func claimFolder(folder string) (release func(), err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", folder, withoutPath(err))
	}
	// The file stays afterwards. If it were removed, two censuses could each lock one of that name.
	lock := flock.New(filepath.Join(folder, lockFile), flock.SetPermissions(0o666))
	if locked, err := lock.TryLock(); err == nil && !locked {
		return nil, fmt.Errorf("another census is running in %s; stop it, or give --state another folder", folder)
	}
	return func() { _ = lock.Close() }, nil
}

// checkOutputSpares refuses an output that would replace a part of a search, or a file that the command reads.
func (f *censusFlags) checkOutputSpares() error {
	path := f.output.path
	if path == "" || f.output.toStdout() {
		return nil
	}
	output := realPath(path)
	if f.state != "" {
		taken := mayBeOneFile(output, realPath(f.state))
		for _, name := range []string{ledgerFile, lockFile, cluster.NameFile, storeFolder} {
			taken = taken || within(output, realPath(f.state+string(filepath.Separator)+name))
		}
		if taken {
			return usagef("-o %s would replace a file in which --state %s keeps the search; give -o another name", path, f.state)
		}
	}
	if folder := filepath.Dir(output); isFile(output, filepath.Join(folder, ledgerFile)) {
		if _, err := census.ReadLedger(folder); err == nil {
			return usagef("-o %s would replace the search that is kept there; give -o another name", path)
		}
	}
	access := f.cluster.access
	for _, input := range []string{strings.TrimSuffix(f.ruleText, ".rule") + ".rule", access.tokenFile, access.cert, access.key, access.ca} {
		if isFile(output, input) {
			return usagef("-o %s would replace %s, which this census reads; give -o another name", path, input)
		}
	}
	return nil
}

// realPath returns a path from the root and without links, to a file that need not exist.
func realPath(path string) string {
	path = atomicfile.Target(path)
	if !filepath.IsAbs(path) {
		here, _ := os.Getwd()
		// filepath.Join would cancel a ".." against a folder that is itself a link.
		path = here + string(filepath.Separator) + path
	}
	var missing string
	for {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			return filepath.Join(resolved, missing)
		}
		folder, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
		if folder == "" || name == "" {
			return filepath.Join(path, missing)
		}
		path, missing = folder, filepath.Join(name, missing)
	}
}

// mayBeOneFile is samePlace for real paths whose folders may be missing too, on a file system that may ignore case.
func mayBeOneFile(a, b string) bool {
	if name := filepath.Base(a); strings.EqualFold(name, filepath.Base(b)) {
		b = filepath.Join(filepath.Dir(b), name)
	}
	return a == b || samePlace(a, b)
}

// within reports whether a real path is another, or lies under it.
func within(path, top string) bool {
	return mayBeOneFile(path, top) || filepath.Dir(path) != path && within(filepath.Dir(path), top)
}
