package workspace

import (
	"math/big"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// A Turn lays the grid on itself.
type Turn string

// The turns. Squares rotate clockwise by a quarter of a circle, and the other grids by a sixth.
const (
	Rotate Turn = "rotate"
	Mirror Turn = "mirror" // left for right
	Flip   Turn = "flip"   // top for bottom
)

// checkTurn refuses a turn that is unknown, or for which there is not enough memory.
func (w *Workspace) checkTurn(how Turn, cells pattern.Pattern) error {
	switch {
	case how != Rotate && how != Mirror && how != Flip:
		return message.Errorf("unknown turn %.60q; choose %s, %s or %s", how, Rotate, Mirror, Flip)
	case w.Flat().Compiled.Grid == grid.Square: // a tree is turned as a tree
		return nil
	}
	return memory.Check("turning the pattern", listedBytes(cells), w.options.Memory)
}

// of returns the turned cells, wherever that puts them.
func (t Turn) of(cells pattern.Pattern, r *compiled.Rule) (pattern.Pattern, error) {
	rotations := map[Turn]int{Rotate: 1, Mirror: 0, Flip: r.Grid.Rotations() / 2}[t]
	return pattern.Turn(cells, r, rotations, t != Rotate)
}

// about returns the cells of an area turned about its middle, and the area that they then have.
// Other grids than the square do not keep rectangles, so there the live cells' bounds stand in for it.
func (t Turn) about(area pattern.Rect, cells pattern.Pattern, r *compiled.Rule) (pattern.Pattern, pattern.Rect, error) {
	turned, err := t.of(cells, r)
	if err != nil {
		return nil, area, err
	}
	from, to := cells.Bounds(), turned.Bounds()
	if r.Grid == grid.Square && !area.Empty() {
		var dot pattern.Bitmap
		dot.Set(-1, -1, 1)
		corner := func(right, down *big.Int) pattern.Rect {
			cell, _ := t.of(pattern.Translate(pattern.Translate(&dot, area.X, area.Y), right, down), r) // one cell is never too large
			return cell.Bounds()
		}
		from, to = area, corner(big.NewInt(1), big.NewInt(1)).Union(corner(area.Width, area.Height))
	} else if from.Empty() {
		return cells, area, nil
	}
	centring := func(start, side, toStart, toSide *big.Int) *big.Int {
		half := new(big.Int).Quo(minus(side, toSide), big.NewInt(2))
		return half.Add(half, minus(start, toStart))
	}
	dx, dy := centring(from.X, from.Width, to.X, to.Width), centring(from.Y, from.Height, to.Y, to.Height)
	if r.Grid == grid.Triangular && dx.Bit(0) != dy.Bit(0) {
		dx.Add(dx, big.NewInt(1-2*int64(from.X.Bit(0)))) // each way in turn, so that turning again and again does not drift
	}
	return pattern.Translate(turned, dx, dy), to.Translate(dx, dy), nil
}

// Turn turns the cells of an area about its middle, and returns where the area is now.
func (w *Workspace) Turn(area pattern.Rect, how Turn) (pattern.Rect, error) {
	f := w.Flat()
	if f == nil {
		return area, errOnlyFlat
	}
	cells := pattern.Within(f, area)
	if err := w.checkTurn(how, cells); err != nil {
		return area, err
	}
	turned, to, err := how.about(area, cells, f.Compiled)
	if err != nil {
		return area, err
	}
	if !liesOn(turned, f.Board()) {
		return area, message.New("turned, it would not lie on the board")
	}
	covered, err := f.under(turned)
	if err == nil {
		covered, err = pattern.Combine(covered, cells, pattern.Or)
	}
	if err != nil {
		return area, err
	}
	return to, w.edit(edited, patch{before: covered, after: turned})
}
