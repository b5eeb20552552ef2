package rule

// The live cells in a row of a neighbourhood are the difference of two running sums along
// that row. Where the neighbourhood's outline is upright or diagonal, those sums are
// summed in turn along it, so that a whole stretch of rows takes four lookups. A square is
// one stretch and a diamond two, whatever the range.

// A stretch is the rows first to last of a neighbourhood, each wider than the one above
// by slope, from -1 to 1, on each side.
type stretch struct{ first, last, slope int }

func (r *larger) stretches() (all []stretch) {
	for row := 0; row < len(r.widths); row = all[len(all)-1].last + 1 {
		s := stretch{first: row, last: row}
		if row+1 < len(r.widths) {
			s.slope = max(-1, min(1, r.widths[row+1]-r.widths[row]))
		}
		for s.last+1 < len(r.widths) && r.widths[s.last+1] == r.widths[s.last]+s.slope {
			s.last++
		}
		all = append(all, s)
	}
	return all
}

// NextAll stores the next states of a rectangle whose top left cell is the centre of n.
func (r *larger) NextAll(next []uint8, nextStride, width, height int, n *Neighbourhood) {
	// sums[slope+1] holds at (x, y) the live cells left of x in row y, and in the rows
	// above along that slope. A spare row above and a spare column each side are 0.
	stride := width + 2*r.reach + 3
	var sums [3][]uint32
	stretches := r.stretches()
	for _, s := range stretches {
		for _, slope := range []int{s.slope, -s.slope} {
			if sums[slope+1] == nil {
				sums[slope+1] = r.sum(n, stride, height+2*r.reach, slope)
			}
		}
	}
	counts := make([]uint32, width)
	for y := range height {
		clear(counts)
		for _, s := range stretches {
			at := func(slope, row, dx int) []uint32 { return sums[slope+1][(y+row+1)*stride+1+r.reach+dx:][:width] }
			above, last := r.widths[s.first]-s.slope, r.widths[s.last]
			rightEnd, rightStart := at(s.slope, s.last, last+1), at(s.slope, s.first-1, above+1)
			leftEnd, leftStart := at(-s.slope, s.last, -last), at(-s.slope, s.first-1, -above)
			for x := range counts {
				counts[x] += rightEnd[x] - rightStart[x] - leftEnd[x] + leftStart[x]
			}
		}
		row := next[y*nextStride:][:width]
		for x, state := range n.Cells[n.Centre+y*n.Stride:][:width] {
			row[x] = r.fate(state, int(counts[x]))
		}
	}
}

func (r *larger) sum(n *Neighbourhood, stride, rows, slope int) []uint32 {
	sums := make([]uint32, (rows+1)*stride)
	for y := range rows {
		row, above := sums[(y+1)*stride+1:][:stride-2], sums[y*stride+1-slope:][:stride-2]
		row[0] = above[0]
		var along uint32
		for x, state := range n.Cells[n.Centre+(y-r.reach)*n.Stride-r.reach:][:stride-3] {
			along += uint32(oneIf(state == 1))
			row[x+1] = above[x+1] + along
		}
	}
	return sums
}
