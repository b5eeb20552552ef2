//go:build amd64 || arm64

package memory

// Prefetch starts bringing the memory at each address into the cache, and does not
// wait for it. An address need not be valid.
//
//go:noescape
func Prefetch(addresses []uintptr)
