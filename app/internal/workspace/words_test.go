package workspace

import (
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func TestAWeightedSumIsNotCalledACountOfNeighbours(t *testing.T) {
	for _, c := range []struct {
		notation string
		sum      int
		want     string
	}{
		{"Bugs", 3, "3 live neighbours"},
		{"LifeSuper", 3, "3 live neighbours"},
		{"R2,C2,S2,B0,N+", 3, "3 live neighbours"},
		{"R1,C2,S2,B3,NW111101111", 1, "1 live neighbour"},
		{"R1,C2,S2,B3,NW919101919", -3, "a weighted sum of -3"},
		{"R1,C3,S2,B3,NW111101111,012", 4, "a weighted sum of 4"},
		{"R1,C2,S2,B3,NW111111111", 2, "a weighted sum of 2, itself included"},
		{"Gaussian Bugs", 9, "a weighted sum of 9, itself included"},
	} {
		now, _ := DescribeFate(universe.Fate{Neighbours: c.sum}, compiled.OnPlane(rule.MustParse(c.notation)))
		if now != "is dead and has "+c.want {
			t.Errorf("under %s a cell %s", c.notation, now)
		}
	}
}
