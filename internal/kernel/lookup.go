package kernel

import "github.com/petri-life/petri/rule"

// A lookup is a two-state rule of the 3x3 square as gen/lookup.go reads it. Looking cells
// up takes as long as a dozen gates, whatever the rule.
type lookup = [5][64]byte

func lookupOf(r rule.Rule) *lookup {
	var l lookup
	n := rule.NewNeighbourhood(r)
	for square := range 1 << 9 { // column by column
		for i := range n.Cells {
			n.Cells[i] = uint8(square >> (i%3*3 + i/3) & 1)
		}
		l[0][square%64] |= r.Next(n) << (square / 64)
	}
	for i := range 64 {
		l[1][i], l[2][i], l[3][i], l[4][i] = 1, 2, 4, 1<<(i%8)
	}
	return &l
}
