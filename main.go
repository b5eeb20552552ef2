// Petri runs Conway's Game of Life and its relatives. See docs/commands.md.
package main

import (
	"os"

	"github.com/petri-life/petri/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
