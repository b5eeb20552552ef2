package circuit

// A Layout says where in memory the cells are that a circuit reads and writes. Its
// distances are in words.
type Layout struct {
	Plane, Row, Column int // from a word of cells to the next each way
	OutputPlane        int
	// Packed says that a word holds cells of one row side by side, so that a neighbour is
	// spliced from two words. With a Column of 0, nothing lives beside a word.
	Packed bool
}

// Offset returns the distance from a word of the first plane to another.
func (l Layout) Offset(plane, dx, dy int) int { return plane*l.Plane + dx*l.Column + dy*l.Row }
