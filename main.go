// Petri runs Conway's Game of Life and its relatives. See docs/commands.md.
package main

import (
	"embed"
	"os"

	"github.com/petri-life/petri/app"
)

// sources are what petri serve builds the browser app from. In a release, release/app holds it ready built.
//
//go:embed go.mod go.sum rule pattern space format universe analysis eden search library construct render internal
//go:embed app/internal/bridge app/internal/source app/internal/workspace app/web/src app/web/wasm release/app
var sources embed.FS

func main() {
	os.Exit(app.Main(sources))
}
