// Package app is the door to Petri's front ends, which lie below it: the command, the terminal
// viewer, the browser app and the census over many machines. Each parses, calls the library and shows.
package app

import (
	"io/fs"

	"github.com/petri-life/petri/app/internal/cli"
)

// Main runs the command line of this process and returns its exit status. The sources are
// those that the browser app is built from.
func Main(sources fs.FS) int { return cli.Main(sources) }
