//go:build amd64 && unix

package native

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// install copies code to memory that can be run but not written. If the system refuses,
// release is nil.
func install(code []byte) (start uintptr, release func()) {
	pages, err := unix.Mmap(-1, 0, len(code), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return 0, nil
	}
	release = func() { _ = unix.Munmap(pages) }
	if copy(pages, code); unix.Mprotect(pages, unix.PROT_READ|unix.PROT_EXEC) != nil {
		release()
		return 0, nil
	}
	return uintptr(unsafe.Pointer(&pages[0])), release
}
