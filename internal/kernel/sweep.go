package kernel

import (
	"slices"
	"unsafe"

	"github.com/petri-life/petri/internal/circuit"
)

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

	// For a rule that is not Life-like:
	machine *machine
	lookup  *lookup  // in its place, where that is quicker
	stepped []Vector // the rows that it has just made, a plane after another
	apart   int      // vectors from a row to the same in the next plane
}

// SweepSlack is how many vectors a Sweeper may read beyond its rows.
const SweepSlack = chunkVectors

// seam holds what renewing the ghosts needs: 1 if the edges are joined, the number
// of the last column's bit, and that bit.
type seam = [3]Vector

// Sweeper returns a Sweeper for rows of the given width, with or without their
// ends joined. Each plane has so many rows, and is followed by the next. A Sweeper is
// not safe for concurrent use.
func (k *Kernel) Sweeper(width, rows int, joined bool) *Sweeper {
	columns := (width + 63) / 64
	bit := uint64((width - 1) / columns)
	s := &Sweeper{Kernel: k, Columns: columns, last: (width-1)%columns + 1, seam: &seam{1: broadcast(bit), 2: broadcast(1 << bit)}}
	if joined {
		s.seam[0] = broadcast(1)
	}
	if k.masks == nil {
		const leastRoom = 128
		room := (max(s.Stride(), leastRoom) + 2*chunkVectors) &^ (chunkVectors - 1)
		s.apart, s.stepped = rows*s.Stride(), aligned[Vector](k.planes*room)
		s.machine = k.link(k.rule.Circuit(), circuit.Layout{Plane: s.apart * VectorWords, Row: s.Stride() * VectorWords, Column: VectorWords, OutputPlane: room * VectorWords})
		const cellsAndConstants, lookupInGates = 11, 12
		if k.planes == 1 && k.target.canLookUp() && len(k.rule.Circuit().Gates) > cellsAndConstants+lookupInGates {
			s.lookup = lookupOf(k.rule.Step)
		}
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
	if s.machine != nil {
		s.sweepByGates(rows, first, count, direction)
		return
	}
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

// sweepByGates takes a few rows at a time as one long one, ghosts and all.
func (s *Sweeper) sweepByGates(rows []Vector, first, count, direction int) {
	stride, room := s.Stride(), len(s.stepped)/s.planes
	for count > 0 {
		n := min(count, (room-chunkVectors)/stride)
		to := min(first, first+(n-1)*direction) * stride
		from := to + direction*stride
		_, _ = rows[from-stride], rows[(s.planes-1)*s.apart+from+(n+1)*stride+SweepSlack-1] // gates check no bounds
		if s.lookup != nil {
			lookUpVectors(&s.stepped[0], &rows[from+1-stride], &rows[from+1], &rows[from+1+stride], n*stride-2, s.lookup)
		} else {
			s.machine.run(&rows[from+1][0], &s.stepped[0][0], (n*stride-2)*VectorWords, 0)
		}
		for plane := range s.planes {
			made := rows[plane*s.apart+to:][:n*stride]
			copy(made[1:len(made)-1], s.stepped[plane*room:])
			for row := range slices.Chunk(made, stride) {
				s.Mend(row)
			}
		}
		first, count = first+n*direction, count-n
	}
}
