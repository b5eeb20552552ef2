package tui

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/space"
)

func byAxis(p space.Point) [3]int { return [3]int{p.X, p.Y, p.Z} }

func (m *SpaceModel) sides() [3]int {
	size := m.cells.Size()
	return [3]int{size.Width, size.Height, size.Depth}
}

// screenAxes returns the axes that run right and down the screen.
func (m *SpaceModel) screenAxes() (right, down int) {
	return [3]int{2, 0, 0}[m.axis], [3]int{1, 2, 1}[m.axis]
}

// View draws the screen.
func (m *SpaceModel) View() tea.View {
	rows := max(m.rows-headerRows-footerRows, 1)
	body := strings.Split(spaceHelp, "\n")
	if !m.help {
		body = m.boardLines(rows)
	}
	r, board := m.options.Rule, space.Board{Size: m.cells.Size(), Walls: m.options.Walls}
	header := fmt.Sprintf(" Generation %s   Population %s   %s, %v   %s",
		number(m.generation), number(big.NewInt(m.cells.Population())), cmp.Or(r.Name(), r.String()), board, m.name)
	return layOut(header, body, m.footer(), m.columns, rows)
}

func (m *SpaceModel) footer() string {
	if m.notice != "" {
		return " " + m.notice
	}
	letter := "xyz"[m.axis]
	shown := fmt.Sprintf("All slices along %c", letter)
	if m.sliced {
		shown = fmt.Sprintf("Slice %c=%d", letter, m.centre[m.axis]-byAxis(m.cells.Size().Middle())[m.axis])
	}
	return strings.Join(append(describePace(m.running, m.speed), shown, "< > slices", "? keys"), "   ")
}

// boardLines gives a cell two columns, or half a row if the board would not fit so.
func (m *SpaceModel) boardLines(rows int) (lines []string) {
	right, down := m.screenAxes()
	sides := m.sides()
	width, height := m.columns/2, rows
	small := sides[right] > width || sides[down] > height
	if small {
		width, height = m.columns, 2*rows
	}
	first := func(axis, room int) int {
		if sides[axis] <= room {
			return (sides[axis] - room) / 2
		}
		return min(max(m.centre[axis]-room/2, 0), sides[axis]-room)
	}
	left, top := first(right, width), first(down, height)
	// weight is 0 where no cell shows, and otherwise from 1 for a far one to 3 for a near one.
	weight := func(x, y int) int {
		var p [3]int
		p[right], p[down] = left+x, top+y
		from, end := 0, sides[m.axis]
		if m.sliced {
			from, end = m.centre[m.axis], m.centre[m.axis]+1
		}
		for p[m.axis] = from; p[m.axis] < end; p[m.axis]++ {
			if m.cells.At(space.Point{X: p[0], Y: p[1], Z: p[2]}) {
				return 3 - 3*(p[m.axis]-from)/(end-from)
			}
		}
		return 0
	}
	onBoard := func(x, y int) bool { return min(left+x, top+y) >= 0 && left+x < sides[right] && top+y < sides[down] }
	for row := range rows {
		var line strings.Builder
		for column := range m.columns {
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
