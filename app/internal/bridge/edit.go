package bridge

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// stroke draws a line in a state. A drag that starts on that state erases. Under a
// one-dimensional model it falls on the latest row, since the others are only history.
func (b *Bridge) stroke(r request) (any, error) {
	if row := b.dish.LatestRow(); !row.Empty() {
		r.Y, r.Dy = number{row.Y}, 0
	}
	kind := continued
	if r.First {
		if kind, b.ink = edited, r.State; pattern.At(b.dish.Universe, r.X.value(), r.Y.value()) == r.State {
			b.ink = 0
		}
	}
	return b.change(kind, func() error { return b.dish.Stroke(r.X.value(), r.Y.value(), r.Dx, r.Dy, b.ink) })
}

func (b *Bridge) scatter(r request) (any, error) {
	return b.change(replaced, func() error { return b.dish.Scatter(r.Area.rect(), r.Density, r.Seed) })
}

func (b *Bridge) clear(request) (any, error) {
	return b.change(replaced, func() error { return b.dish.Restart(&pattern.Bitmap{}) })
}

// anchored widens a rectangle if need be, so that its cells keep their shapes when its top
// left is moved to (0, 0).
func anchored(r pattern.Rect, g grid.Grid) pattern.Rect {
	if g != grid.Triangular || r.Empty() || r.X.Bit(0) == r.Y.Bit(0) {
		return r
	}
	return r.Union(r.Translate(big.NewInt(-1), new(big.Int)))
}

// lift copies the cells in a rectangle, if they are few enough to handle one by one. The
// copy's (0, 0) is the top left of origin.
func lift(p pattern.Pattern, r pattern.Rect, g grid.Grid) (cells *pattern.Bitmap, origin pattern.Rect, err error) {
	const mostBytes = 16 << 20
	cells, origin = &pattern.Bitmap{}, anchored(r, g)
	for tile := range p.Tiles(r) {
		tile.X += new(big.Int).Sub(r.X, origin.X).Int64()
		if cells.Draw(tile); cells.Bytes() > mostBytes {
			break
		}
	}
	if cells.Bytes() > mostBytes || r.Empty() || max(r.Width.BitLen(), r.Height.BitLen()) > 40 {
		return nil, origin, errors.New("that is too large to move by hand")
	}
	return cells, origin, nil
}

// runsOf returns a bitmap's runs where they are.
func runsOf(cells *pattern.Bitmap) (runs []pattern.Run) {
	bounds := cells.Bounds()
	for run := range pattern.Runs(cells, bounds) {
		run.X, run.Y = run.X+bounds.X.Int64(), run.Y+bounds.Y.Int64()
		runs = append(runs, run)
	}
	return runs
}

func paint(onto, cells *pattern.Bitmap, dx, dy int64) {
	for _, run := range runsOf(cells) {
		run.X, run.Y = run.X+dx, run.Y+dy
		onto.SetRun(run)
	}
}

func wipe(from, cells *pattern.Bitmap) {
	for _, run := range runsOf(cells) {
		run.State = 0
		from.SetRun(run)
	}
}

func (b *Bridge) erase(r request) (any, error) {
	cells, origin, err := lift(b.dish.Universe, r.Area.rect(), b.grid())
	if err != nil {
		return nil, err
	}
	return b.change(edited, func() error {
		return b.dish.Edit(origin, func(all *pattern.Bitmap) { wipe(all, cells) })
	})
}

// A preview is a small picture: the x, y, length and state of each run of cells in turn.
type preview struct {
	Width  int64   `json:"width"`
	Height int64   `json:"height"`
	Runs   []int64 `json:"runs"`
}

func previewOf(p pattern.Pattern, g grid.Grid) preview {
	const mostRuns = 5000
	window := anchored(p.Bounds(), g)
	_, _, width, height, _ := window.Int64()
	shown := preview{width, height, []int64{}}
	for run := range pattern.Runs(p, window) {
		if shown.Runs = append(shown.Runs, run.X, run.Y, run.Length, int64(run.State)); len(shown.Runs) >= 4*mostRuns {
			break
		}
	}
	return shown
}

// hold takes up a library pattern or a file, to be stamped.
func (b *Bridge) hold(r request) (any, error) {
	file, err := b.read(r, nil, &rule.Board{})
	if err != nil {
		return nil, err
	}
	return b.take(file.Cells)
}

func (b *Bridge) take(p pattern.Pattern) (any, error) {
	if p.Bounds().Empty() {
		return nil, errors.New("there are no live cells to stamp")
	}
	cells, _, err := lift(p, p.Bounds(), b.grid())
	if err != nil {
		return nil, err
	}
	for _, run := range runsOf(cells) {
		if int(run.State) >= b.dish.Rule().States() {
			return nil, fmt.Errorf("it has cells in state %d, which the rule %.60v lacks; change the rule first", run.State, b.dish.Rule())
		}
	}
	b.held = cells
	return previewOf(cells, b.grid()), nil
}

// stamp adds the held pattern with its top left at a cell, or for triangles the one before
// if that would turn them over. It goes on across joined edges.
func (b *Bridge) stamp(r request) (any, error) {
	if b.held == nil {
		return nil, errors.New("there is nothing to stamp; take up a pattern first")
	}
	cell := pattern.NewRect(0, 0, 1, 1).Translate(r.X.value(), r.Y.value())
	corner, board := anchored(cell, b.grid()), b.dish.Board()
	return b.change(edited, func() error {
		return b.dish.Edit(corner.Union(b.held.Bounds().Translate(corner.X, corner.Y)), func(all *pattern.Bitmap) {
			if board.Topology == rule.Plane {
				paint(all, b.held, 0, 0)
				return
			}
			left, top := corner.X.Int64(), corner.Y.Int64()
			for _, run := range runsOf(b.held) {
				for i := range run.Length {
					if x, y, ok := board.Locate(left+run.X+i, top+run.Y); ok {
						all.Set(x-left, y-top, run.State)
					}
				}
			}
		})
	})
}
