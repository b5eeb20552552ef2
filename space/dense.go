package space

import "slices"

// dense steps 64 cells at a time. Counts are bit-sliced: word k of a count holds binary
// digit k for each of 64 cells. It works through the slices in order, and keeps a layer
// for the one in hand and the one on either side.
type dense struct {
	board          board
	offsets        []Point // nil for moore, whose sum is taken an axis at a time
	birth, survive []uint8 // the counts, which for moore include the cell itself
	layers         [3]*layer
	zeros          []uint64
}

// A layer is a slice made ready for counting.
type layer struct {
	empty bool
	// shifted[1+dx] has in each cell's place the cell dx to its right. It has an extra
	// row above and below, so that every neighbour of a slice is a run of words.
	shifted [3][]uint64
	squares [][4]uint64 // for moore, the live cells in the 3×3 square around each
}

// denseSlices is about how many slices' worth of memory a dense takes.
const denseSlices = 3*(3+4) + 1

func newDense(r Rule, board board) *dense {
	length := board.stride() * board.Height
	d := &dense{board: board, birth: listed(r.birth), survive: listed(r.survival << 1), zeros: make([]uint64, length)}
	if r.neighbourhood != moore {
		d.offsets, d.survive = r.neighbourhood.offsets(), listed(r.survival)
	}
	for i := range d.layers {
		l := &layer{empty: true, squares: make([][4]uint64, length)}
		for dx := range l.shifted {
			l.shifted[dx] = make([]uint64, length+2*board.stride())
		}
		d.layers[i] = l
	}
	return d
}

func listed(set uint32) (counts []uint8) {
	for n := range uint8(32) {
		if set>>n&1 != 0 {
			counts = append(counts, n)
		}
	}
	return counts
}

func (d *dense) step(to, from *Grid, first, end int) {
	d.push(from, first-1)
	d.push(from, first)
	for z := first; z < end; z++ {
		switch d.push(from, z+1); {
		case d.layers[0].empty && d.layers[1].empty && d.layers[2].empty:
			clear(to.slice(z))
		case d.offsets == nil:
			d.stepMoore(to.slice(z), from.slice(z))
		default:
			d.stepOffsets(to.slice(z), from.slice(z))
		}
	}
}

// push drops the first layer, and makes slice z the last.
func (d *dense) push(from *Grid, z int) {
	l, cells := d.layers[0], d.zeros
	d.layers = [3]*layer{d.layers[1], d.layers[2], l}
	if !d.board.Walls || 0 <= z && z < d.board.Depth {
		cells = from.slice(modulo(z, d.board.Depth))
	}
	wasEmpty := l.empty
	if l.empty = slices.Equal(cells, d.zeros); l.empty && wasEmpty {
		return
	}
	l.shift(cells, d.board)
	if d.offsets == nil {
		l.sumSquares(from.stride)
	}
}

func (l *layer) shift(cells []uint64, board board) {
	stride, lastBit, lastWord := board.stride(), uint(board.Width-1)&63, board.lastWord()
	joined := uint64(1)
	if board.Walls {
		joined = 0
	}
	copy(l.shifted[1][stride:], cells)
	left, right := l.shifted[0][stride:], l.shifted[2][stride:]
	for first := 0; first < len(cells); first += stride {
		last, carry := first+stride-1, cells[first+stride-1]>>lastBit&joined
		for i := first; i < last; i++ {
			left[i], right[i], carry = cells[i]<<1|carry, cells[i]>>1|cells[i+1]<<63, cells[i]>>63
		}
		// Beyond the last cell every count stays 0, so nothing is born there.
		left[last], right[last] = (cells[last]<<1|carry)&lastWord, cells[last]>>1|cells[first]&joined<<lastBit
	}
	if !board.Walls {
		for _, rows := range l.shifted {
			copy(rows[:stride], rows[len(cells):])
			copy(rows[stride+len(cells):], rows[stride:])
		}
	}
}

// add returns the two digits of the sum of three.
func add(a, b, c uint64) (low, high uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// sumSquares adds along x, and then goes down each column of words adding three rows.
func (l *layer) sumSquares(stride int) {
	left, centre, right := l.shifted[0], l.shifted[1], l.shifted[2]
	for column := range stride {
		a1, a2 := add(left[column], centre[column], right[column])
		b1, b2 := add(left[column+stride], centre[column+stride], right[column+stride])
		for i := column; i < len(l.squares); i += stride {
			c1, c2 := add(left[i+2*stride], centre[i+2*stride], right[i+2*stride])
			ones, carry := add(a1, b1, c1)
			twos, fours := add(a2, b2, c2)
			square := &l.squares[i]
			square[0], square[1], square[2], square[3] = ones, twos^carry, fours^twos&carry, fours&twos&carry
			a1, a2, b1, b2 = b1, b2, c1, c2
		}
	}
}

func (d *dense) stepMoore(to, cells []uint64) {
	near, middle, far := d.layers[0].squares, d.layers[1].squares, d.layers[2].squares
	for i := range to {
		a, b, c := &near[i], &middle[i], &far[i]
		ones, carry2 := add(a[0], b[0], c[0])
		sum2, carry4 := add(a[1], b[1], c[1])
		sum4, carry8 := add(a[2], b[2], c[2])
		sum8, carry16 := add(a[3], b[3], c[3])
		fours, ripple8 := add(sum4, carry4, sum2&carry2)
		eights, ripple16 := add(sum8, carry8, ripple8)
		to[i] = d.next(cells[i], ones, sum2^carry2, fours, eights, carry16|ripple16)
	}
}

// stepOffsets adds up to twelve neighbours one by one.
func (d *dense) stepOffsets(to, cells []uint64) {
	var n [12][]uint64
	for i := range n {
		if n[i] = d.zeros; i < len(d.offsets) {
			p := d.offsets[i]
			n[i] = d.layers[1+p.Z].shifted[1+p.X][(1+p.Y)*d.board.stride():]
		}
	}
	for i := range to {
		a1, a2 := add(n[0][i], n[1][i], n[2][i])
		b1, b2 := add(n[3][i], n[4][i], n[5][i])
		c1, c2 := add(n[6][i], n[7][i], n[8][i])
		d1, d2 := add(n[9][i], n[10][i], n[11][i])
		e1, e2 := add(a1, b1, c1)
		f2, f4 := add(a2, b2, c2)
		g2, g4 := add(d2, e2, d1&e1)
		fours, eights := add(f4, g4, f2&g2)
		to[i] = d.next(cells[i], d1^e1, f2^g2, fours, eights, 0)
	}
}

// next applies the rule to 64 cells, given the digits of their counts.
func (d *dense) next(alive, ones, twos, fours, eights, sixteens uint64) uint64 {
	// The cells whose count is n are those in low[n%4], middle[n/4%4] and high[n/16].
	low := [4]uint64{^(twos | ones), ones &^ twos, twos &^ ones, twos & ones}
	middle := [4]uint64{^(eights | fours), fours &^ eights, eights &^ fours, eights & fours}
	high := [2]uint64{^sixteens, sixteens}
	var born, kept uint64
	for _, n := range d.birth {
		born |= low[n&3] & middle[n>>2&3] & high[n>>4&1]
	}
	for _, n := range d.survive {
		kept |= low[n&3] & middle[n>>2&3] & high[n>>4&1]
	}
	return born&^alive | kept&alive
}
