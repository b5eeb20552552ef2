// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Write gives the file at path the content that fill writes. The content goes to
// a temporary file that is then renamed, so any failure leaves an existing file
// as it was. That file's permissions are kept and a symbolic link is followed.
// A device or a pipe, which cannot be replaced, is written to directly.
//
// The writer is not buffered. An error of fill's own is returned unchanged.
func Write(path string, fill func(io.Writer) error) error {
	var old fs.FileInfo
	err := whileBusy(func() (err error) {
		old, err = os.Stat(path)
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, nil, fill)
	case err != nil:
		return failure(path, err)
	}
	// A rename needs no right to the file itself, so opening it is also what
	// protects one that is read-only.
	var file *os.File
	writable := old.Mode()&0o200 != 0
	err = thisSystem.retry(func(err error) bool { return writable && thisSystem.busy(err) }, func() (err error) {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return err
	})
	if err != nil {
		return failure(path, err)
	}
	if !old.Mode().IsRegular() || isDescriptor(path) {
		return fillAndClose(file, path, fill)
	}
	if err := file.Close(); err != nil {
		return failure(path, err)
	}
	return replace(path, old, fill)
}

// isDescriptor reports whether path names a file that is already open, which
// whoever opened it would lose sight of if it were replaced.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/")
}

// replace puts a new file in the place of old, which is nil if there is none.
func replace(path string, old fs.FileInfo, fill func(io.Writer) error) (err error) {
	target := Target(path)
	folder, _ := filepath.Split(target)
	mode := fs.FileMode(0o666) // less the umask, which os.CreateTemp would not apply
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(folder+fmt.Sprintf(".petri-%016x.tmp", rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return failure(path, err)
	}
	defer func() {
		if err != nil {
			_ = whileBusy(func() error { return os.Remove(file.Name()) })
		}
	}()
	err = fillAndClose(file, path, func(w io.Writer) error {
		if err := fill(w); err != nil || old == nil {
			return err
		}
		// Some file systems have no permissions to set.
		_ = file.Chmod(mode)
		// Waiting for the disk is worth it only when a crash could cost the old content.
		return failure(path, file.Sync())
	})
	if err != nil {
		return err
	}
	return failure(path, Rename(file.Name(), target))
}

// Target returns the file that Write would replace for a path that may be a link, which need not exist.
func Target(path string) string {
	const longestChain = 255
	for range longestChain {
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			// filepath.Join would cancel a ".." against a folder that is itself a link.
			folder, _ := filepath.Split(path)
			link = folder + link
		}
		path = link
	}
	return path
}

func fillAndClose(file *os.File, path string, fill func(io.Writer) error) error {
	err := fill(namedWriter{file, path})
	if closeErr := file.Close(); err == nil {
		return failure(path, closeErr)
	}
	return err
}

// A namedWriter reports errors under the name that the caller knows.
type namedWriter struct {
	file *os.File
	path string
}

func (w namedWriter) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	return n, failure(w.path, err)
}

// failure restates an error of the system's, or nil, as one about writing path.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
