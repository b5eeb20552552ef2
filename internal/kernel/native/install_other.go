//go:build !amd64 || !(unix || windows)

package native

func install([]byte) (start uintptr, release func()) { return 0, nil }
