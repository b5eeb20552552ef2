// Petri runs Conway's Game of Life and its relatives. See docs/commands.md.
package main

import (
	"embed"
	"os"

	"github.com/petri-life/petri/internal/cli"
)

// sources are what petri serve builds the browser app from. In a release, release/app holds it ready built.
//
//go:embed go.mod go.sum rule pattern space format universe analysis eden library render web/src web/wasm release/app
//go:embed internal/atomicfile internal/bridge internal/circuit internal/dish internal/engine internal/kernel
//go:embed internal/apgfile internal/golly internal/memory internal/compiled internal/grid internal/model internal/polish internal/repeat internal/spec internal/names internal/parallel internal/quadtree internal/sat
var sources embed.FS

func main() {
	os.Exit(cli.Main(sources))
}
