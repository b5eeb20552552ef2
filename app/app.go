// Package app is the door to Petri's front ends, which lie below it: the command, the terminal
// viewer, the browser app and the census over many machines. Each parses, calls the library and shows.
package app

import (
	"io/fs"
	"runtime"
	"runtime/debug"

	"github.com/petri-life/petri/app/internal/cli"
)

// Main runs the command line of this process and returns its exit status. The sources are
// those that the browser app is built from.
func Main(sources fs.FS) int {
	putOffFirstCollection()
	return cli.Main(sources)
}

// putOffFirstCollection lets the heap reach 16 MB, and not 4, before Go first collects garbage.
// The collections in between would take a third of a short run.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
