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
	first := func(edge, from *big.Int) *big.Int {
		n := new(big.Int).Sub(from, edge)
		return n.Neg(n.Rsh(n, uint(level)))
	}
	view := pattern.NewRect(0, 0, int64(width), int64(height))
	var small func(id ID, at, column, row int)
	small = func(id ID, at, column, row int) {
		side := 1 << (at - level)
		switch {
		case id == Empty || column >= width || row >= height || column+side <= 0 || row+side <= 0:
		case at == level:
			shade(column, row, shares.of(id, at))
		default:
			for i, quarter := range t.Store.Node(id).List() {
				small(quarter, at-1, column+i%2*side/2, row+i/2*side/2)
			}
		}
	}
	var large func(id ID, at int, column, row *big.Int)
	large = func(id ID, at int, column, row *big.Int) {
		const smallSide = 24 // as a power of two
		place := pattern.Rect{X: column, Y: row, Width: power(at - level), Height: power(at - level)}
		switch {
		case id == Empty || place.Intersect(view).Empty():
		case at-level <= smallSide:
			small(id, at, int(column.Int64()), int(row.Int64()))
		default:
			q, half := t.Store.Node(id).Quad, power(at-level-1)
			east, south := new(big.Int).Add(column, half), new(big.Int).Add(row, half)
			large(q.NW, at-1, column, row)
			large(q.NE, at-1, east, row)
			large(q.SW, at-1, column, south)
			large(q.SE, at-1, east, south)
		}
	}
	root := square(t.Level)
	if t.Level >= level {
		large(t.Root, t.Level, first(root.X, x), first(root.Y, y))
		return
	}
	// The whole tree is smaller than a square.
	column, row := first(root.X, x), first(root.Y, y)
	if t.Root != Empty && view.Contains(pattern.Rect{X: column, Y: row, Width: power(0), Height: power(0)}) {
		share := math.Ldexp(shares.of(t.Root, t.Level), 2*(t.Level-level))
		shade(int(column.Int64()), int(row.Int64()), max(share, math.SmallestNonzeroFloat64))
	}
}
