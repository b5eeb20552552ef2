package tiles

import (
	"testing"

	"github.com/petri-life/petri/internal/engine/enginetest"
	"github.com/petri-life/petri/internal/engine/mosaic"
	"github.com/petri-life/petri/rule"
)

func TestSuite(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{New: New, Runs: Runs, Topologies: []rule.Topology{rule.Plane}, Peer: mosaic.New})
}
