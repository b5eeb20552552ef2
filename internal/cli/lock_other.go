//go:build !(linux || darwin || freebsd || netbsd || openbsd || windows)

package cli

func lock(string) (release func(), taken bool) { return func() {}, false }
