package atomicfile

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// On Windows a file cannot be replaced or removed while a reader, an indexer or a virus
// scanner has it open, nor opened at the moment when it is replaced. The remedy is that
// of Go's own tools, which also supply the list of errors: try again for a short while.
const (
	windowsFileNotFound     syscall.Errno = 2
	windowsAccessDenied     syscall.Errno = 5
	windowsSharingViolation syscall.Errno = 32
)

// A system is what retrying depends on, so that any system's case can be tested on any other.
type system struct {
	name  string // as in runtime.GOOS
	sleep func(time.Duration)
}

var thisSystem = system{runtime.GOOS, time.Sleep}

// busy reports whether an error may only mean that another program has the file open.
func (s system) busy(err error) bool {
	return s.name == "windows" && (errors.Is(err, windowsAccessDenied) || errors.Is(err, windowsSharingViolation))
}

// busyOrHidden adds that Windows and macOS can fail to find a file that has just been written.
func (s system) busyOrHidden(err error) bool {
	return s.busy(err) || s.name == "windows" && errors.Is(err, windowsFileNotFound) || s.name == "darwin" && errors.Is(err, syscall.ENOENT)
}

// retry repeats an operation for as long as its error is a passing one, up to a few seconds.
func (s system) retry(passing func(error) bool, operation func() error) error {
	const patience, longestPause = 3 * time.Second, 100 * time.Millisecond
	err := operation()
	for pause, waited := time.Millisecond, time.Duration(0); passing(err) && waited < patience; pause = min(2*pause, longestPause) {
		s.sleep(pause)
		waited += pause
		err = operation()
	}
	return err
}

func whileBusy(operation func() error) error { return thisSystem.retry(thisSystem.busy, operation) }

// Rename is os.Rename, but waits a little for a file that another program has open.
func Rename(from, to string) error {
	return thisSystem.retry(thisSystem.busyOrHidden, func() error { return os.Rename(from, to) })
}

// Read is os.ReadFile, for a file that Write may be replacing at this moment.
func Read(path string) (text []byte, err error) {
	err = whileBusy(func() error {
		text, err = os.ReadFile(path)
		return err
	})
	return text, err
}
