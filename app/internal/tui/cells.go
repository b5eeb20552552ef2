package tui

import (
	"cmp"
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
)

// dotAt returns the dot that a character shows. At the closest zoom each row of hexagons
// is one character left of the last, and a triangle is one character wide.
func (c camera) dotAt(g grid.Grid, view display.View, column, row int) (x, y int) {
	switch {
	case c.zoom == closest && g == grid.Hexagonal:
		return (column + row - view.Height/2) >> 1, row
	case c.zoom == closest && g == grid.Triangular:
		return column - view.Width/2, row
	}
	return c.dots(column, row)
}

// A glyph is a character, and the states whose colours it and its ground have.
type glyph struct {
	symbol     rune
	ink, paper uint8
	marked     bool // as selected or held
}

var arrows = map[spec.Arrow]rune{{Dx: 1}: '→', {Dy: -1}: '↑', {Dx: -1}: '←', {Dy: 1}: '↓'}

// closeGlyph returns a character at the closest zoom. Without colour a state is its symbol.
// A state that points somewhere has an arrow as the first of its two characters.
func (f frame) closeGlyph(column, row int, plain bool) glyph {
	x, y := f.eye.dotAt(f.grid, f.view, column, row)
	state := f.state(x, y)
	var arrow rune
	if int(state) < len(f.names) {
		arrow = arrows[f.names[state].Arrow]
	}
	switch {
	case !f.board.Empty() && !f.board.Contains(pattern.NewRect(int64(x), int64(y), 1, 1)):
		return glyph{symbol: '░', ink: 1}
	case state == 0:
		return glyph{symbol: ' '}
	case arrow != 0 && column%2 == 0:
		return glyph{symbol: arrow, paper: state}
	case arrow != 0 && !plain:
		return glyph{symbol: ' ', paper: state}
	case plain && f.colours != nil:
		return glyph{symbol: rune(StateSymbol(state))}
	case f.grid == grid.Triangular:
		return glyph{symbol: []rune("▼▲")[(int(f.view.X.Bit(0)+f.view.Y.Bit(0))+x+y)&1], ink: state}
	}
	return glyph{symbol: '█', ink: state}
}

// StateSymbol returns the character for a state in text: 1 to 9, then a to z, then +.
func StateSymbol(state uint8) byte {
	const symbols = ".123456789abcdefghijklmnopqrstuvwxyz+"
	return symbols[min(int(state), len(symbols)-1)]
}

// inked gives a character that shows several cells their colours: each its own for two,
// and for braille that of the lowest state.
func (f frame) inked(symbol rune, x, y int) glyph {
	if f.cells == nil || symbol == '░' {
		return glyph{symbol: symbol, ink: 1}
	}
	if upper, lower := f.state(x, y), f.state(x, y+1); f.eye.zoom == 0 && upper != 0 && lower != upper {
		return glyph{symbol: '▀', ink: upper, paper: lower}
	} else if f.eye.zoom == 0 {
		return glyph{symbol: symbol, ink: lower}
	}
	var lowest uint8
	for i := range 8 {
		state := f.state(x+i%2, y+i/2)
		lowest = min(cmp.Or(lowest, state), cmp.Or(state, lowest))
	}
	return glyph{symbol: symbol, ink: lowest}
}

// paint writes a row of glyphs, in colour if some are given.
func paint(row []glyph, colours []color.RGBA) string {
	var line, run strings.Builder
	for i, g := range row {
		run.WriteRune(g.symbol)
		if i+1 < len(row) && row[i+1].marked == g.marked && (colours == nil || row[i+1].ink == g.ink && row[i+1].paper == g.paper) {
			continue
		}
		style := lipgloss.NewStyle().Reverse(g.marked)
		if colours != nil {
			style = style.Foreground(colours[g.ink]).Background(colours[g.paper])
		}
		line.WriteString(style.Render(run.String()))
		run.Reset()
	}
	return line.String()
}
