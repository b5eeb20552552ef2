//go:build !race

package cli

import (
	"flag"
	"strings"
	"testing"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/internal/patterntest"
)

var slow = flag.Bool("slow", false, "also run the machines that take minutes to copy themselves")

func TestTheTourOfMachinesIsTrue(t *testing.T) {
	t.Setenv(source.GollyVariable, patterntest.Golly(t, "Patterns"))
	mirrorThePublishedCollections(t)
	page := manualPage(t, "machines.md")
	if !*slow {
		page, _, _ = strings.Cut(page, "## Copies that take minutes")
	}
	followPage(t, page)
}
