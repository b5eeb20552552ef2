package quadtree

import (
	"math"
	"math/big"

	"github.com/petri-life/petri/pattern"
)

// Shade tells which part of each square of a level is alive, for the squares in width
// columns and height rows whose first holds the cell (x, y). The level is at least
// BlockLevel. Empty squares are left out, and any other has a share above 0.
func (t Tree) Shade(x, y *big.Int, level, width, height int, shade func(column, row int, share float64)) {
	const blockCells = 1 << (2 * BlockLevel)
	shares := fold[float64]{store: t.Store, floor: BlockLevel,
		base: func(id ID) float64 { return float64(t.Store.blockPopulation(id)) / blockCells },
		join: func(q [4]float64) float64 { return max((q[0]+q[1]+q[2]+q[3])/4, math.SmallestNonzeroFloat64) }}
	if t.Level < level { // the whole tree is smaller than a square
		first := func(edge, from *big.Int) *big.Int {
			n := new(big.Int).Sub(from, edge)
			return n.Neg(n.Rsh(n, uint(level)))
		}
		root := square(t.Level)
		place := pattern.Rect{X: first(root.X, x), Y: first(root.Y, y), Width: power(0), Height: power(0)}
		if t.Root != Empty && pattern.NewRect(0, 0, int64(width), int64(height)).Contains(place) {
			share := math.Ldexp(shares.of(t.Root, t.Level), 2*(t.Level-level))
			shade(int(place.X.Int64()), int(place.Y.Int64()), max(share, math.SmallestNonzeroFloat64))
		}
		return
	}
	var visit func(id ID, at int, column, row int64) bool
	visit = func(id ID, at int, column, row int64) bool {
		side := int64(1) << (at - level)
		switch {
		case id == Empty || column >= int64(width) || row >= int64(height) || column+side <= 0 || row+side <= 0:
		case at == level:
			shade(int(column), int(row), shares.of(id, at))
		default:
			for i, quarter := range t.Store.Node(id).List() {
				visit(quarter, at-1, column+int64(i%2)*side/2, row+int64(i/2)*side/2)
			}
		}
		return true
	}
	t.overlapping(x, y, int64(max(width, height, 1)), level, visit)
}
