package main

// The programs that every target runs. Each takes the values that the one before
// it returned. Package kernel describes the layouts that they work on.

const (
	masks  base = "masks"  // the rule; see counts
	seam   base = "seam"   // the constants below
	above  base = "above"  // three rows of vectors, from the column being worked on
	middle base = "middle" //
	below  base = "below"  //
	last   base = "last"   // in the row above, the vector that holds the board's last column
	end    base = "end"    // in the row above, the last vector before the right ghost
)

// The constants at seam.
const (
	seamJoined = iota // 1 if the left and right edges are joined
	seamLane          // the bit that holds the board's last column
	seamMask          // 1 << seamLane
)

// sweepCarried is how many values pass from column to column in a sweep: the sums
// of the last two columns, and the middle cell of the later one.
const sweepCarried = 5

func column(p *program, k int) (sum, *op) {
	top, cell := p.load(above, k), p.load(middle, k)
	return add(p, top, p.load(below, k), cell), cell
}

// sweepStart sums the left ghost and the first column of a row.
func sweepStart(p *program) []*op {
	left, _ := column(p, -1)
	centre, cell := column(p, 0)
	return []*op{left.low, left.high, centre.low, centre.high, cell}
}

// sweepColumns steps n columns, and writes them over the row above.
func sweepColumns(p *program, c circuit, n int) []*op {
	in := p.inputs(sweepCarried)
	left, centre, cell := sum{in[0], in[1]}, sum{in[2], in[3]}, in[4]
	for k := range n {
		right, nextCell := column(p, k+1)
		p.store(above, k, c.next(p, left, centre, right, cell))
		left, centre, cell = centre, right, nextCell
	}
	return []*op{left.low, left.high, centre.low, centre.high, cell}
}

// sweepMend renews the ghosts of the row above, which points at its first column.
func sweepMend(p *program) {
	first, joined, lane := p.load(above, 0), p.load(seam, seamJoined), p.load(seam, seamLane)
	lastColumn := p.and(p.do(shiftRightBy, 0, p.load(last, 0), lane), joined)
	p.store(above, -1, p.or(p.do(shiftLeft, 1, p.load(end, 0)), lastColumn))
	p.store(end, 1, p.do(shiftRight, 1, first))
	firstColumn := p.do(shiftLeftBy, 0, p.and(first, joined), lane)
	p.store(last, 1, p.or(p.andNot(p.load(last, 1), p.load(seam, seamMask)), firstColumn))
}

// stripRows steps one vector of plain 64-cell rows, and writes it over the rows above.
func stripRows(p *program, c circuit) {
	centre, cell := column(p, 0)
	left := sum{p.do(shiftLeft, 1, centre.low), p.do(shiftLeft, 1, centre.high)}
	right := sum{p.do(shiftRight, 1, centre.low), p.do(shiftRight, 1, centre.high)}
	p.store(above, 0, c.next(p, left, centre, right, cell))
}
