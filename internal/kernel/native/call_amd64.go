package native

// call runs code with its arguments in the registers of the banks.
//
//go:noescape
func call(code uintptr, cells, output *uint64, vectors int, constants *constantTable)
