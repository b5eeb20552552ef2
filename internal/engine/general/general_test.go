package general

import (
	"testing"

	"github.com/petri-life/petri/internal/engine/enginetest"
	"github.com/petri-life/petri/rule"
)

func TestSuite(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{Maker: Maker{}, Topologies: []rule.Topology{rule.Torus, rule.Walls, rule.Plane}})
}
