package tui

import (
	"cmp"
	"image/color"
	"math/big"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
)

// A look is what the screen needs beyond which dots are live, for a rule with more states
// or another grid. Places count from the view's top left.
type look struct {
	grid    grid.Grid
	names   []spec.Look
	colours []color.RGBA    // of each state, if there are over two
	cells   *pattern.Bitmap // nil if dots say all, or stand for many cells
	margin  int             // the cells held to the left of the view
	board   pattern.Rect
	holes   bool // the background is alive
}

func lookAt(d *workspace.Dish, view render.View) look {
	r := d.Rule()
	traits := compiled.OnPlane(r)
	l := look{grid: traits.Grid, names: traits.Looks, holes: compiled.OnPlane(r).Holes(d.Generation())}
	if r.States() > 2 {
		l.colours = render.Dark.Colours(r)
	}
	if view.Zoom == 0 && (l.colours != nil || l.grid != grid.Square) {
		l.margin = view.Width + view.Height
		l.cells = pattern.Crop(d.Universe, pattern.NewRect(int64(-l.margin), 0, int64(view.Width+2*l.margin), int64(view.Height)).Translate(view.X, view.Y))
		if d.Board().Topology != rule.Plane {
			l.board = pattern.Extent(d.Board()).Translate(new(big.Int).Neg(view.X), new(big.Int).Neg(view.Y))
		}
	}
	return l
}

func (l look) state(x, y int) uint8 { return l.cells.At(int64(x+l.margin), int64(y)) }

// dotAt returns the dot that a character shows. At the closest zoom each row of hexagons
// is one character left of the last, and a triangle is one character wide.
func (c camera) dotAt(g grid.Grid, view render.View, column, row int) (x, y int) {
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
}

// closeGlyph returns a character at the closest zoom. Without colour a state is its symbol.
func (f frame) closeGlyph(column, row int, plain bool) glyph {
	x, y := f.eye.dotAt(f.grid, f.view, column, row)
	state := f.state(x, y)
	switch {
	case !f.board.Empty() && !f.board.Contains(pattern.NewRect(int64(x), int64(y), 1, 1)):
		return glyph{'░', 1, 0}
	case state == 0:
		return glyph{symbol: ' '}
	case plain && f.colours != nil:
		return glyph{symbol: rune(StateSymbol(state))}
	case f.grid == grid.Triangular:
		return glyph{[]rune("▼▲")[(int(f.view.X.Bit(0)+f.view.Y.Bit(0))+x+y)&1], state, 0}
	}
	return glyph{'█', state, 0}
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
		return glyph{symbol, 1, 0}
	}
	if upper, lower := f.state(x, y), f.state(x, y+1); f.eye.zoom == 0 && upper != 0 && lower != upper {
		return glyph{'▀', upper, lower}
	} else if f.eye.zoom == 0 {
		return glyph{symbol, lower, 0}
	}
	var lowest uint8
	for i := range 8 {
		state := f.state(x+i%2, y+i/2)
		lowest = min(cmp.Or(lowest, state), cmp.Or(state, lowest))
	}
	return glyph{symbol, lowest, 0}
}

// paint writes a row of glyphs, in colour if some are given.
func paint(row []glyph, colours []color.RGBA) string {
	var line, run strings.Builder
	for i, g := range row {
		run.WriteRune(g.symbol)
		if colours != nil && (i == len(row)-1 || row[i+1].ink != g.ink || row[i+1].paper != g.paper) {
			line.WriteString(lipgloss.NewStyle().Foreground(colours[g.ink]).Background(colours[g.paper]).Render(run.String()))
			run.Reset()
		}
	}
	return line.String() + run.String()
}
