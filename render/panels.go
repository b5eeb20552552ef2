package render

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A Panel is one generation as shapes and not pixels. Package handout draws panels on paper.
type Panel struct {
	Generation    *big.Int
	Columns, Rows int
	// FirstColumn and FirstRow number the top left cell: from 1 at the edge of a board,
	// and where there is no edge, at that of the panel.
	FirstColumn, FirstRow int64
	Background            color.Color

	tiling
	odd     int             // 1 if the top left cell is a triangle that points up
	cells   *pattern.Bitmap // states or ages, from the top left
	palette color.Palette
	inks    [256]uint8
	arrows  []spec.Arrow
}

// Outline returns the corners of a cell, counting from 0. A length of 1 is the step from one cell
// of a row to the next, y grows downwards, and the first cell's middle is the origin.
func (p *Panel) Outline(column, row int) [][2]float64 {
	corners := []point{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	if !p.square() {
		corners = p.corners((column+row+p.odd)&1 == 0)
	}
	return p.around(column, row, corners)
}

// Mark returns the shape that shows a cell's state and its colour, or nil for a dead cell.
func (p *Panel) Mark(column, row int) ([][2]float64, color.Color) {
	switch state := p.cells.At(int64(column), int64(row)); {
	case state == 0:
		return nil, nil
	case p.arrows != nil && points(p.arrows[state]):
		return p.around(column, row, arrowOutline(p.arrows[state])), p.palette[p.inks[state]]
	default:
		return p.Outline(column, row), p.palette[p.inks[state]]
	}
}

// Colours returns the colour of each state that the panel shows.
func (p *Panel) Colours() map[uint8]color.Color {
	shown, dead := map[uint8]color.Color{}, int64(p.Columns*p.Rows)
	for run := range pattern.Runs(p.cells, p.cells.Bounds()) {
		shown[run.State], dead = p.palette[p.inks[run.State]], dead-run.Length
	}
	if dead > 0 {
		shown[0] = p.Background
	}
	return shown
}

func (p *Panel) around(column, row int, corners []point) [][2]float64 {
	middle, placed := p.middle(column, row), make([][2]float64, len(corners))
	for i, corner := range corners {
		placed[i] = [2]float64{middle.x + corner.x, middle.y + corner.y}
	}
	return placed
}

// Panels advances a universe, and returns it after each of some rising numbers of steps.
// All show the same cells, and a live background as alive. Of the options, the region,
// the margin and the colours count.
func Panels(ctx context.Context, u *universe.Universe, steps []*big.Int, o Options) ([]*Panel, error) {
	if err := errors.Join(o.suit(u.Rule()), checkSteps(steps)); err != nil {
		return nil, err
	}
	if o.Margin < 0 {
		return nil, errors.New("a margin cannot be negative")
	}
	var (
		panels []*Panel
		shown  []pattern.Pattern
		whole  pattern.Rect
		ages   ages
		taken  = new(big.Int)
	)
	for _, step := range steps {
		if err := ages.advance(ctx, u, new(big.Int).Sub(step, taken), o.Age); err != nil {
			return nil, err
		}
		taken, whole = step, whole.Union(o.window(u))
		if err := checkPanels(whole, len(steps)); err != nil {
			return nil, err
		}
		var cells pattern.Pattern = u
		if ages.cells != nil {
			cells = ages.cells
		}
		p := &Panel{Generation: u.Generation(), tiling: tilingOf(u.Rule()), arrows: arrowsOf(u.Rule(), leastArrowScale)}
		if p.palette, p.inks = o.palette(u.Rule(), false, ages.cells != nil); ages.cells != nil {
			p.arrows = nil
		}
		panels, shown = append(panels, p), append(shown, pattern.Within(cells, whole))
	}
	if whole.Empty() {
		if !o.Region.Empty() {
			return nil, errors.New("the region lies off the board")
		}
		whole = pattern.NewRect(0, 0, 1, 1).Grow(int64(o.Margin))
	}
	for i, p := range panels {
		if compiled.OnPlane(u.Rule()).Holes(p.Generation) {
			if o.Age {
				return nil, errors.New("ages cannot be shown against a live background")
			}
			shown[i] = pattern.Invert(shown[i], whole)
		}
		p.place(shown[i], whole, u)
	}
	return panels, nil
}

func checkSteps(steps []*big.Int) error {
	if len(steps) == 0 || len(steps) > limit.Panels {
		return fmt.Errorf("a handout shows from 1 to %d generations", limit.Panels)
	}
	for i, step := range steps {
		if step.Sign() < 0 || i > 0 && step.Cmp(steps[i-1]) <= 0 {
			return errors.New("the steps must rise, from 0 or more")
		}
	}
	return nil
}

func checkPanels(each pattern.Rect, panels int) error {
	side := big.NewInt(limit.PanelSide)
	if each.Empty() || each.Width.Cmp(side) <= 0 && each.Height.Cmp(side) <= 0 && each.Width.Int64()*each.Height.Int64()*int64(panels) <= limit.PanelCells {
		return nil
	}
	return fmt.Errorf("%vx%v cells are too many for a handout, which holds %d a side and %d in all; take a region, or fewer steps", each.Width, each.Height, side, limit.PanelCells)
}

// window returns the cells of this generation that a panel must show, all on the board.
func (o Options) window(u *universe.Universe) pattern.Rect {
	window, board := o.Region, pattern.Extent(u.Board())
	if window.Empty() {
		if window = u.Bounds(); window.Empty() && !u.Board().Bounded() {
			return window
		}
		if u.Board().Width != 0 {
			window.X, window.Width = board.X, board.Width
		}
		if u.Board().Height != 0 {
			window.Y, window.Height = board.Y, board.Height
		}
	}
	if window = window.Grow(int64(o.Margin)); board.Empty() {
		return window
	}
	return window.Intersect(board)
}

func (p *Panel) place(cells pattern.Pattern, window pattern.Rect, u *universe.Universe) {
	p.cells, p.Background = pattern.Crop(cells, window), p.palette[deadInk]
	p.Columns, p.Rows, p.odd = int(window.Width.Int64()), int(window.Height.Int64()), int(window.X.Bit(0)^window.Y.Bit(0))
	left, top := u.Board().Corner()
	if p.FirstColumn = 1; u.Board().Width != 0 {
		p.FirstColumn += window.X.Int64() - left
	}
	if p.FirstRow = 1; u.Board().Height != 0 {
		p.FirstRow += window.Y.Int64() - top
	}
}
