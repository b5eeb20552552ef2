package render

import (
	"math"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A tiling is the geometry of a grid. Lengths are in steps from one cell of a row to the
// next, so a hexagon is 1 across and a triangle's side is 2.
//
// What a picture shows is a frame: a rectangle of upright columns and rows. Those are the
// cells' own x and y, except that hexagons' rows slide left, and their columns are half
// a cell wide: cell (x, y) is in column 2x-y. On both other grids a frame can move by
// any amount whose sum is even, and still meet the cells in the same way.
type tiling struct{ grid.Grid }

type point struct{ x, y float64 }

func tilingOf(r rule.Rule) tiling { return tiling{compiled.OnPlane(r).Grid} }

func (t tiling) square() bool { return t.Grid == grid.Square }

// shape returns how far each row slides left, and how far apart the rows are.
func (t tiling) shape() (slide, pitch float64) {
	switch t.Grid {
	case grid.Hexagonal:
		return 0.5, math.Sqrt(3) / 2
	case grid.Triangular:
		return 0, math.Sqrt(3)
	}
	return 0, 1
}

// size returns the width and height that a frame's cells take, with their points.
func (t tiling) size(columns, rows float64) (width, height float64) {
	switch _, pitch := t.shape(); t.Grid {
	case grid.Hexagonal:
		return (columns + 1) / 2, (rows + 1.0/3) * pitch
	case grid.Triangular:
		return columns + 1, rows * pitch
	}
	return columns, rows
}

// middle returns the middle of a cell's bounding box. That of (0, 0) is the origin.
func (t tiling) middle(x, y int) point {
	slide, pitch := t.shape()
	return point{float64(x) - slide*float64(y), pitch * float64(y)}
}

// corners returns the outline of a hexagon or a triangle around its middle.
func (t tiling) corners(pointsDown bool) []point {
	_, pitch := t.shape()
	if r := pitch / 3; t.Grid == grid.Hexagonal {
		return []point{{0, -2 * r}, {0.5, -r}, {0.5, r}, {0, 2 * r}, {-0.5, r}, {-0.5, -r}}
	}
	if !pointsDown {
		pitch = -pitch
	}
	return []point{{-1, -pitch / 2}, {1, -pitch / 2}, {0, pitch / 2}}
}

// cellAt returns the hexagon or triangle under a point. If odd is 1, (0, 0) points up.
func (t tiling) cellAt(p point, odd int) (x, y int) {
	_, pitch := t.shape()
	if t.Grid == grid.Triangular {
		x, y = floor(p.x), floor(p.y/pitch+0.5)
		across, down := p.x-float64(x), p.y/pitch+0.5-float64(y)
		if (x+y+odd)&1 == 0 {
			down = 1 - down
		}
		if across > down {
			x++
		}
		return x, y
	}
	nearest := math.Inf(1) // a hexagon is the points that are nearest to its middle
	for i := range 2 {
		row := floor(p.y/pitch) + i
		column := floor(p.x + float64(row)/2 + 0.5)
		dx, dy := p.x-float64(column)+float64(row)/2, p.y-float64(row)*pitch
		if distance := dx*dx + dy*dy; distance < nearest {
			x, y, nearest = column, row, distance
		}
	}
	return x, y
}

func floor(f float64) int { return int(math.Floor(f)) }

// column returns the column of a frame that a cell is in.
func (t tiling) column(x, y *big.Int) *big.Int {
	if t.Grid != grid.Hexagonal {
		return x
	}
	doubled := new(big.Int).Lsh(x, 1)
	return doubled.Sub(doubled, y)
}

// frame returns the smallest frame around a rectangle of cells.
func (t tiling) frame(r pattern.Rect) pattern.Rect {
	if t.Grid != grid.Hexagonal || r.Empty() {
		return r
	}
	lastRow := plus(r.Y, r.Height, -1)
	return pattern.Rect{X: t.column(r.X, lastRow), Y: r.Y, Width: plus(new(big.Int).Lsh(r.Width, 1), r.Height, -2), Height: r.Height}
}

// frameLive returns a frame around the live cells: the smallest, unless they are too many
// to look through.
func (t tiling) frameLive(p pattern.Pattern) pattern.Rect {
	const mostCells = 1 << 22
	bounds := p.Bounds()
	if t.Grid != grid.Hexagonal || bounds.Empty() || p.Population().Cmp(big.NewInt(mostCells)) > 0 ||
		max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 56 {
		return t.frame(bounds)
	}
	var left, right int64 = math.MaxInt64, math.MinInt64
	for run := range pattern.Runs(p, bounds) {
		left, right = min(left, 2*run.X-run.Y), max(right, 2*(run.X+run.Length-1)-run.Y)
	}
	return pattern.NewRect(left, 0, right-left+1, bounds.Height.Int64()).Translate(t.column(bounds.X, bounds.Y), bounds.Y)
}

// grow adds a margin of cells to a frame.
func (t tiling) grow(frame pattern.Rect, margin int64) pattern.Rect {
	if frame = frame.Grow(margin); t.square() {
		return frame
	}
	wider := frame.Grow(margin)
	return pattern.Rect{X: wider.X, Y: frame.Y, Width: wider.Width, Height: frame.Height}
}

// snap returns the nearest move of a frame that leaves the grid's lines where they are.
func (t tiling) snap(columns, rows *big.Int) [2]*big.Int {
	if !t.square() && columns.Bit(0) != rows.Bit(0) {
		columns = plus(columns, big.NewInt(1), 0)
	}
	return [2]*big.Int{columns, rows}
}

// cellsUnder returns a rectangle that has every cell of which a frame shows any part.
func (t tiling) cellsUnder(frame pattern.Rect) pattern.Rect {
	if t.Grid == grid.Hexagonal {
		half := func(a, b *big.Int) *big.Int { return new(big.Int).Rsh(plus(a, b, 0), 1) }
		frame.X, frame.Width = half(frame.X, frame.Y), plus(half(frame.Width, frame.Height), big.NewInt(1), 0)
	}
	return frame.Grow(2)
}

func plus(a, b *big.Int, c int64) *big.Int {
	sum := new(big.Int).Add(a, b)
	return sum.Add(sum, big.NewInt(c))
}
