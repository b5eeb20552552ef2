//go:build linux || darwin || freebsd || netbsd || openbsd

package cli

import (
	"os"
	"syscall"
)

// lock takes a folder for this process, unless another has. Where the file system has
// no locks, the work goes on without one.
func lock(folder string) (release func(), taken bool) {
	file, err := os.Open(folder)
	if err != nil {
		return func() {}, false
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == syscall.EWOULDBLOCK {
		file.Close()
		return nil, true
	}
	return func() { file.Close() }, false
}
