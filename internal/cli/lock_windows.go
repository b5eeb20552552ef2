package cli

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// lock takes a folder for this process, unless another has, by holding a file in it unshared.
func lock(folder string) (release func(), taken bool) {
	name, err := windows.UTF16PtrFromString(filepath.Join(folder, "lock"))
	if err != nil {
		return func() {}, false
	}
	file, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if err != nil {
		return func() {}, err == windows.ERROR_SHARING_VIOLATION
	}
	return func() { _ = windows.CloseHandle(file) }, false
}
