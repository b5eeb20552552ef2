package tui

import (
	"fmt"
	"math/big"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize"

	"github.com/petri-life/petri/pattern"
)

const headerRows, footerRows = 1, 1

func (m *Model) boardRows() int { return max(m.rows-headerRows-footerRows, 1) }

// uncoveredRows returns how many of the board's rows the footer leaves in sight.
func (m *Model) uncoveredRows() int { return m.boardRows() + footerRows - len(m.footer()) }

// View draws the screen.
func (m *Model) View() tea.View {
	var body []string
	switch {
	case m.frame.generation == nil:
	case m.help:
		body = m.helpLines()
	case m.prompt != nil && m.prompt.choices != nil:
		body = m.choiceLines()
	case m.frame.solid != nil:
		body = m.slicer.lines(m.frame.solid, m.columns, m.boardRows())
	default:
		body = m.boardLines()
	}
	body = append(body, make([]string, max(m.boardRows()-len(body), 0))...)[:m.uncoveredRows()]
	header := m.Clean(m.header())
	cut := lipgloss.NewStyle().MaxWidth(m.columns).Inline(true)
	lines := []string{cut.Reverse(true).Render(header + strings.Repeat(" ", max(m.columns-lipgloss.Width(header), 0)))}
	for _, line := range append(body, m.footer()...) {
		lines = append(lines, cut.Render(line))
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func (m *Model) header() string {
	f := m.frame
	if f.generation == nil {
		return " Petri"
	}
	return fmt.Sprintf(" Generation %s   Population %s   %s   %s", number(f.generation), number(f.population), f.rule, f.name)
}

// number writes a number in full, unless that would crowd out the rest.
func number(n *big.Int) string {
	if n.BitLen() > 64 {
		return new(big.Float).SetInt(n).Text('g', 6)
	}
	return humanize.BigComma(new(big.Int).Set(n))
}

func (m *Model) helpLines() (lines []string) {
	for _, b := range m.bindings() {
		if b.label != "" {
			lines = append(lines, fmt.Sprintf("  %-8s %s", b.label, b.help))
		}
	}
	return lines
}

func (m *Model) choiceLines() []string {
	lines := []string{"  Type, or choose with the arrows; Enter accepts and Esc goes back."}
	offered, width := m.prompt.offered(), 0
	for _, c := range offered {
		width = max(width, lipgloss.Width(c.value))
	}
	for i, c := range offered {
		if i+m.boardRows()-1 >= m.prompt.chosen {
			line := fmt.Sprintf("  %-*s  %s", width, c.value, c.remark)
			lines = append(lines, lipgloss.NewStyle().Reverse(i+1 == m.prompt.chosen).Render(line))
		}
	}
	return lines
}

// brailleDots holds the bit of each dot of a braille character, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// boardLines draws the frame, which may be of another size or zoom than is wanted now.
func (m *Model) boardLines() (lines []string) {
	f := m.frame
	live := func(x, y int) bool { return x < f.view.Width && y < f.view.Height && f.shares[y*f.view.Width+x] > 0 }
	left, top, right, bottom := f.dotsOf(f.area)
	if f.area.Empty() {
		left, top, right, bottom = 0, 0, far, far
	}
	marked := f.marker(m.selection)
	if !f.held.Empty() {
		marked = f.marker(f.held)
	}
	colours := f.colours
	if m.Plain {
		colours = nil
	}
	for row := range m.boardRows() {
		var line []glyph
		for column := range m.columns {
			if f.cells != nil && f.eye.zoom == closest {
				line = append(line, f.closeGlyph(column, row, m.Plain))
				continue
			}
			x, y := f.eye.dots(column, row)
			nextX, nextY := f.eye.dots(column+2, row+1)
			symbol := ' '
			switch {
			case x > right || y > bottom || (x+nextX+1)/2 <= left || nextY <= top:
				symbol = '░'
			case f.eye.zoom == closest:
				symbol = []rune(" █")[bit(live(x, y))]
			case f.eye.zoom == 0:
				symbol = []rune(" ▀▄█")[bit(live(x, y))+2*bit(live(x, y+1))]
			default:
				var dots rune
				for i := range 8 {
					dots |= brailleDots[i/2][i%2] * rune(bit(live(x+i%2, y+i/2)))
				}
				if dots != 0 {
					symbol = '⠀' + dots
				}
			}
			if colours == nil {
				line = append(line, glyph{symbol: symbol})
			} else {
				line = append(line, f.inked(symbol, x, y))
			}
		}
		for column := range line {
			line[column].marked = marked(column, row)
		}
		lines = append(lines, paint(line, colours))
	}
	return lines
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// marker returns a function that reports whether a character shows a part of an area.
func (f frame) marker(area pattern.Rect) func(column, row int) bool {
	left, top, right, bottom := f.dotsOf(area)
	width, height := f.eye.dots(1, 1)
	return func(column, row int) bool {
		x, y := f.eye.dotAt(f.grid, f.view, column, row)
		return x <= right && y <= bottom && x+max(width, 1) > left && y+height > top
	}
}

// far is beyond any screen's dots.
const far = 1 << 20

// dotsOf returns the first and last dots that show a part of an area.
func (f frame) dotsOf(area pattern.Rect) (left, top, right, bottom int) {
	seen := area.Intersect(f.view.Cells())
	if seen.Empty() {
		return far, far, -1, -1
	}
	dot := func(start, origin, further *big.Int) int {
		n := new(big.Int).Sub(start, origin)
		return int(n.Add(n, further).Rsh(n, uint(f.view.Zoom)).Int64())
	}
	none, last := new(big.Int), func(side *big.Int) *big.Int { return new(big.Int).Sub(side, big.NewInt(1)) }
	return dot(seen.X, f.view.X, none), dot(seen.Y, f.view.Y, none), dot(seen.X, f.view.X, last(seen.Width)), dot(seen.Y, f.view.Y, last(seen.Height))
}
