package tiles

import (
	"testing"

	"github.com/petri-life/petri/internal/engine/enginetest"
	"github.com/petri-life/petri/internal/engine/general"
	"github.com/petri-life/petri/rule"
)

func TestSuite(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{Maker: Maker{}, Topologies: []rule.Topology{rule.Plane}, Peer: general.Maker{}})
}
