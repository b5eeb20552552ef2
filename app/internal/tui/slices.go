package tui

import (
	"fmt"
	"strings"

	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

// A slicer looks at three dimensions: at one slice of the board, or at all behind each other.
type slicer struct {
	axis   int    // that the eye looks along: 0, 1 or 2 for x, y or z
	centre [3]int // the cell in the middle of the screen, and so the slice
	sliced bool
}

func byAxis(p space.Point) [3]int { return [3]int{p.X, p.Y, p.Z} }

func sidesOf(cells *space.Grid) [3]int {
	size := cells.Size()
	return [3]int{size.Width, size.Height, size.Depth}
}

// screenAxes returns the axes that run right and down the screen.
func (s *slicer) screenAxes() (right, down int) {
	return [3]int{2, 0, 0}[s.axis], [3]int{1, 2, 1}[s.axis]
}

// leaf goes to the next slice, or from all of them to the present one.
func (s *slicer) leaf(cells *space.Grid, by int) {
	if side := sidesOf(cells)[s.axis]; s.sliced {
		s.centre[s.axis] = (s.centre[s.axis] + by + side) % side
	}
	s.sliced = true
}

func (s *slicer) pan(cells *space.Grid, toRight, toBottom int) {
	const stride = 4
	right, down := s.screenAxes()
	for axis, by := range map[int]int{right: toRight, down: toBottom} {
		s.centre[axis] = min(max(s.centre[axis]+by*stride, 0), sidesOf(cells)[axis]-1)
	}
}

func (s *slicer) find(cells *space.Grid) {
	box := volume.Bounds(cells)
	if box.Empty() {
		box.Size = cells.Size()
	}
	s.centre = byAxis(box.Add(volume.Middle(box.Size)))
}

func (s *slicer) describe(cells *space.Grid) string {
	if !s.sliced {
		return fmt.Sprintf("All slices along %c", "xyz"[s.axis])
	}
	return fmt.Sprintf("Slice %c=%d", "xyz"[s.axis], s.centre[s.axis]-byAxis(volume.Middle(cells.Size()))[s.axis])
}

// lines gives a cell two columns, or half a row if the board would not fit so.
func (s *slicer) lines(cells *space.Grid, columns, rows int) (lines []string) {
	right, down := s.screenAxes()
	sides := sidesOf(cells)
	width, height := columns/2, rows
	small := sides[right] > width || sides[down] > height
	if small {
		width, height = columns, 2*rows
	}
	first := func(axis, room int) int {
		if sides[axis] <= room {
			return (sides[axis] - room) / 2
		}
		return min(max(s.centre[axis]-room/2, 0), sides[axis]-room)
	}
	left, top := first(right, width), first(down, height)
	// weight is 0 where no cell shows, and otherwise from 1 for a far one to 3 for a near one.
	weight := func(x, y int) int {
		var p [3]int
		p[right], p[down] = left+x, top+y
		from, end := 0, sides[s.axis]
		if s.sliced {
			from, end = s.centre[s.axis], s.centre[s.axis]+1
		}
		for p[s.axis] = from; p[s.axis] < end; p[s.axis]++ {
			if cells.At(space.Point{X: p[0], Y: p[1], Z: p[2]}) {
				return 3 - 3*(p[s.axis]-from)/(end-from)
			}
		}
		return 0
	}
	onBoard := func(x, y int) bool { return min(left+x, top+y) >= 0 && left+x < sides[right] && top+y < sides[down] }
	for row := range rows {
		var line strings.Builder
		for column := range columns {
			switch {
			case small && (onBoard(column, 2*row) || onBoard(column, 2*row+1)):
				line.WriteRune([]rune(" ▀▄█")[min(weight(column, 2*row), 1)+2*min(weight(column, 2*row+1), 1)])
			case !small && onBoard(column/2, row):
				line.WriteRune([]rune(" ▒▓█")[weight(column/2, row)])
			default:
				line.WriteRune('░')
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
