//go:build !amd64

package native

func call(uintptr, *uint64, *uint64, int, *constantTable) {
	panic("native: no code for this processor")
}
