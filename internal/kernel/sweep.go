package kernel

import "unsafe"

// A Sweeper steps the rows of a bounded board of one width.
//
// The columns of a row are dealt out over Columns words like cards: column x is
// bit x/Columns of word x%Columns. A cell's left and right neighbours are then the
// same bit of the words before and after, and no step needs a shift. A ghost word
// at each end of the row makes that hold there too, and across the board's edge.
//
//	width 7, Columns 3     ghost  word 0  word 1  word 2  ghost
//	               bit 0     6*      0       1       2      3
//	               bit 1     2       3       4       5      6
//	               bit 2     5       6       0*
//
// A star marks a copy on a torus, and a dead cell within walls. Bits beyond the
// last column hold rubbish. The eight words of a Vector belong to eight separate
// rows, which do not affect each other.
type Sweeper struct {
	*Kernel
	Columns int // the words that a row's cells are in, and two fewer than it takes
	last    int // the word of the last column, counting the left ghost as 0
	seam    *seam
}

// seam holds what renewing the ghosts needs: 1 if the edges are joined, the number
// of the last column's bit, and that bit.
type seam = [3]Vector

// Sweeper returns a Sweeper for rows of the given width, with or without their
// ends joined.
func (k *Kernel) Sweeper(width int, joined bool) *Sweeper {
	columns := (width + 63) / 64
	bit := uint64((width - 1) / columns)
	s := &Sweeper{Kernel: k, Columns: columns, last: (width-1)%columns + 1, seam: &seam{1: broadcast(bit), 2: broadcast(1 << bit)}}
	if joined {
		s.seam[0] = broadcast(1)
	}
	return s
}

// Stride returns the number of vectors in a row, ghosts included.
func (s *Sweeper) Stride() int { return s.Columns + 2 }

// Cells returns the bits of a row's word k, from 0, that are cells of the board.
func (s *Sweeper) Cells(k int) uint64 {
	lastBit := s.seam[2][0]
	if k < s.last {
		return lastBit | (lastBit - 1)
	}
	return lastBit - 1
}

// Mend sets a row's ghosts from its cells.
func (s *Sweeper) Mend(row []Vector) { mendGo(row, s.last, s.seam) }

// Sweep steps count rows in place. Going in a direction of 1 or -1 from row number
// first, it replaces each row by the next generation of the row that follows it.
// The rows that it reads must have their ghosts, and those it writes get theirs.
func (s *Sweeper) Sweep(rows []Vector, first, count, direction int) {
	stride := s.Stride()
	row := func(i int) []Vector { return rows[(first+i*direction)*stride:][:stride] }
	if s.target != Go {
		const size = int(unsafe.Sizeof(Vector{}))
		_ = row(count + 1) // the assembly checks no bounds
		s.sweepVectors(&row(0)[1], direction*stride*size, count, (s.last-1)*size, (s.Columns-1)*size)
		return
	}
	for i := range count {
		if s.life {
			sweepLifeGo(row(i), row(i+1), row(i+2), s.masks)
		} else {
			sweepCountsGo(row(i), row(i+1), row(i+2), s.masks)
		}
		s.Mend(row(i))
	}
}
