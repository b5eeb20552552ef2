// Package grid is the geometry of square, hexagonal and triangular cells: which moves and
// turns lay a grid on itself.
package grid

// A Grid is the shape of the cells.
type Grid uint8

// The grids. Most rules are on squares.
const (
	Square Grid = iota
	// Hexagonal cells touch their eight neighbours on the square grid except the
	// north-east and the south-west, so each row is drawn half a cell left of the last.
	Hexagonal
	// Triangular cells point down where x+y is even, and elsewhere up.
	Triangular
)

// String returns "square", "hexagonal" or "triangular".
func (g Grid) String() string { return [...]string{"square", "hexagonal", "triangular"}[g] }

// Rotations returns how many rotations make a full circle.
func (g Grid) Rotations() int {
	if g == Square {
		return 4
	}
	return 6
}

// A Turn lays a grid on itself. It rotates clockwise by some quarters of a circle, or on
// hexagons and triangles sixths, and may then swap left and right as the grid is drawn.
type Turn struct {
	Grid      Grid
	Rotations int
	Mirrored  bool
}

// Turns returns the 8 or 12 turns of a grid, the first of which changes nothing.
func (g Grid) Turns() (turns []Turn) {
	for i := range 2 * g.Rotations() {
		turns = append(turns, Turn{g, i / 2, i%2 == 1})
	}
	return turns
}

// Apply returns where the cell (x, y) goes. Squares and hexagons turn about the cell (0, 0),
// and triangles about its top right corner.
func (t Turn) Apply(x, y int64) (int64, int64) {
	n := t.Grid.Rotations()
	for range (t.Rotations%n + n) % n {
		switch t.Grid {
		case Square:
			x, y = -y, x
		case Hexagonal:
			x, y = x-y, x
		case Triangular:
			x, y = rotateTriangle(x, y)
		}
	}
	switch {
	case !t.Mirrored:
		return x, y
	case t.Grid == Hexagonal:
		return y - x, y
	}
	return -x, y
}

// rotateTriangle works on a triangle's centre of gravity, in columns and thirds of a row
// from the corner that it turns about.
func rotateTriangle(x, y int64) (int64, int64) {
	across, down := x-1, 3*y+1+(x+y)&1
	across, down = (across-down)/2, (3*across+down)/2
	if down < 0 {
		down -= 2
	}
	return across + 1, down / 3
}

// A Lattice says which moves of a pattern leave its fate as it is.
type Lattice uint8

// The lattices, from all moves to none.
const (
	Anywhere  Lattice = iota
	Chequered         // those with dx+dy even
	Blocks            // those with dx and dy both even; blocks start at a board's corner
	Nowhere
)

// Allows reports whether a move is in the lattice. Only the lowest bits matter, unless it is Nowhere.
func (l Lattice) Allows(dx, dy int64) bool {
	return [...]bool{true, (dx^dy)&1 == 0, (dx|dy)&1 == 0, dx|dy == 0}[l]
}
