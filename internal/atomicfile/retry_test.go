package atomicfile

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestOnlyPassingErrorsAreTriedAgain(t *testing.T) {
	// The numbers are those of Windows's winerror.h.
	const notFound, accessDenied, sharingViolation, diskFull = 2, 5, 32, 112
	for _, c := range []struct {
		system       string
		errno        syscall.Errno
		read, rename bool
	}{
		{"windows", accessDenied, true, true},
		{"windows", sharingViolation, true, true},
		{"windows", notFound, false, true},
		{"windows", diskFull, false, false},
		{"darwin", syscall.ENOENT, false, true},
		{"linux", syscall.ENOENT, false, false},
		{"linux", accessDenied, false, false}, // there it is a fault of the disk
	} {
		s := system{c.system, func(time.Duration) {}}
		outlasts := func(passing func(error) bool) bool {
			failures := 10
			return nil == s.retry(passing, func() error {
				if failures--; failures < 0 {
					return nil
				}
				return &os.LinkError{Op: "rename", Err: c.errno}
			})
		}
		if read, rename := outlasts(s.busy), outlasts(s.busyOrHidden); read != c.read || rename != c.rename {
			t.Errorf("%+v: got %v and %v", c, read, rename)
		}
	}
}

func TestAFileThatStaysBusyIsGivenUpAfterSomeSeconds(t *testing.T) {
	var slept time.Duration
	s := system{"windows", func(d time.Duration) { slept += d }}
	if err := s.retry(s.busy, func() error { return windowsAccessDenied }); err != windowsAccessDenied || slept < 2*time.Second || slept > 5*time.Second {
		t.Errorf("got %v after %v", err, slept)
	}
}

// On Windows the first rename fails here.
func TestAFileIsReplacedOnceItsReaderLetsGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	if err := os.WriteFile(path, []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	defer func(real system) { thisSystem = real }(thisSystem)
	thisSystem.sleep = func(time.Duration) { reader.Close() }
	err = Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	})
	if text, _ := Read(path); err != nil || string(text) != "new" {
		t.Errorf("got %q, %v", text, err)
	}
}
