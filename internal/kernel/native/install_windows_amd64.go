package native

import "golang.org/x/sys/windows"

// install copies code to memory that can be run but not written. If the system refuses,
// release is nil.
func install(code []byte) (start uintptr, release func()) {
	size := uintptr(len(code))
	start, err := windows.VirtualAlloc(0, size, windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return 0, nil
	}
	release = func() { _ = windows.VirtualFree(start, 0, windows.MEM_RELEASE) }
	var before uint32
	if windows.WriteProcessMemory(windows.CurrentProcess(), start, &code[0], size, nil) != nil ||
		windows.VirtualProtect(start, size, windows.PAGE_EXECUTE_READ, &before) != nil {
		release()
		return 0, nil
	}
	return start, release
}
