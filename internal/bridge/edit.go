package bridge

import (
	"errors"
	"math/big"
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// stroke draws a line. The first of a drag flips its cell, and the rest follow that.
func (b *Bridge) stroke(r request) (any, error) {
	kind := continued
	if r.First {
		kind, b.ink = edited, 1-min(pattern.At(b.dish.Universe, r.X.value(), r.Y.value()), 1)
	}
	return b.change(kind, func() error { return b.dish.Stroke(r.X.value(), r.Y.value(), r.Dx, r.Dy, b.ink) })
}

func (b *Bridge) scatter(r request) (any, error) {
	return b.change(replaced, func() error { return b.dish.Scatter(r.Area.rect(), r.Density, r.Seed) })
}

func (b *Bridge) clear(request) (any, error) {
	return b.change(replaced, func() error { return b.dish.Restart(&pattern.Bitmap{}) })
}

// overrides returns the rule and the board that a request names, or nil for either.
func (r request) overrides() (named rule.Rule, board *rule.Board, err error) {
	var parsed rule.Board
	if r.Rule != "" {
		if named, parsed, err = rule.Parse(r.Rule); parsed.Bounded() {
			board = &parsed
		}
	}
	if r.Board != "" && board == nil && err == nil {
		parsed, err = rule.ParseBoard(r.Board)
		board = &parsed
	}
	return named, board, err
}

// setRule changes the rule or the board, and says whether cells had to be cut off.
func (b *Bridge) setRule(r request) (any, error) {
	named, board, err := r.overrides()
	if err != nil {
		return nil, err
	}
	if named == nil {
		named = b.dish.Rule()
	}
	population := b.dish.Population()
	_, err = b.change(edited, func() error {
		if board == nil || !board.Sized() || b.fits(*board) {
			return b.dish.SetRule(named, board)
		}
		kept := pattern.Area(*board)
		file := b.dish.File()
		file.Cells, file.Rule, file.Board = pattern.Translate(pattern.Crop(file.Cells, kept), kept.X, kept.Y), named, *board
		return b.dish.Load(file)
	})
	return b.dish.Population().Cmp(population) != 0, err
}

func (b *Bridge) fits(board rule.Board) bool {
	bounds := b.dish.Bounds()
	return bounds.Empty() || bounds.Width.Cmp(big.NewInt(board.Width)) <= 0 && bounds.Height.Cmp(big.NewInt(board.Height)) <= 0
}

var everywhere = pattern.NewRect(-1<<59, -1<<59, 1<<60, 1<<60)

// lift copies the cells in a rectangle, if they are few enough to handle one by one.
func lift(p pattern.Pattern, r pattern.Rect) (*pattern.Bitmap, error) {
	const mostBytes = 16 << 20
	var cells pattern.Bitmap
	for tile := range p.Tiles(r) {
		if cells.Draw(tile); cells.Bytes() > mostBytes {
			break
		}
	}
	if cells.Bytes() > mostBytes || r.Empty() || max(r.Width.BitLen(), r.Height.BitLen()) > 40 {
		return nil, errors.New("that is too large to move by hand")
	}
	return &cells, nil
}

func paint(onto *pattern.Bitmap, cells *pattern.Bitmap, dx, dy int64, state uint8) {
	for _, run := range slices.Collect(pattern.Runs(cells, everywhere)) {
		onto.SetRun(pattern.Run{X: run.X + everywhere.X.Int64() + dx, Y: run.Y + everywhere.Y.Int64() + dy, Length: run.Length, State: state})
	}
}

func (b *Bridge) erase(r request) (any, error) {
	cells, err := lift(b.dish.Universe, r.Area.rect())
	if err != nil {
		return nil, err
	}
	return b.change(edited, func() error {
		return b.dish.Edit(r.Area.rect(), func(all *pattern.Bitmap) { paint(all, cells, 0, 0, 0) })
	})
}

// turned returns the cells of a rectangle at (0, 0) after "rotate", "mirror" or "flip".
func turned(cells *pattern.Bitmap, width, height int64, how string) *pattern.Bitmap {
	var result pattern.Bitmap
	for run := range pattern.Runs(cells, pattern.NewRect(0, 0, width, height)) {
		for x := run.X; x < run.X+run.Length; x++ {
			switch how {
			case "rotate":
				result.Set(height-1-run.Y, x, 1)
			case "mirror":
				result.Set(width-1-x, run.Y, 1)
			default:
				result.Set(x, height-1-run.Y, 1)
			}
		}
	}
	return &result
}

// transform turns a selection about its middle and returns where it is now. Without a
// selection it turns the held pattern.
func (b *Bridge) transform(r request) (any, error) {
	if r.Area == nil {
		_, _, width, height, _ := b.held.Bounds().Int64()
		b.held = turned(b.held, width, height, r.How)
		return previewOf(b.held), nil
	}
	from := r.Area.rect()
	cells, err := lift(b.dish.Universe, from)
	if err != nil {
		return nil, err
	}
	width, height, to, dx, dy := from.Width.Int64(), from.Height.Int64(), from, int64(0), int64(0)
	if r.How == "rotate" {
		dx, dy = (width-height)/2, (height-width)/2
		to = pattern.NewRect(dx, dy, height, width).Translate(from.X, from.Y)
	}
	moved := turned(cells, width, height, r.How)
	if b.dish.Board().Bounded() && !b.dish.Area().Contains(moved.Bounds().Translate(to.X, to.Y)) {
		return nil, errors.New("turned, it would not lie on the board")
	}
	_, err = b.change(edited, func() error {
		return b.dish.Edit(from, func(all *pattern.Bitmap) {
			paint(all, cells, 0, 0, 0)
			paint(all, moved, dx, dy, 1)
		})
	})
	return areaOf(to), err
}

// A preview is a small picture: the x, y and length of each run of cells in turn.
type preview struct {
	Width  int64   `json:"width"`
	Height int64   `json:"height"`
	Runs   []int64 `json:"runs"`
}

func previewOf(p pattern.Pattern) preview {
	const mostRuns = 5000
	_, _, width, height, _ := p.Bounds().Int64()
	shown := preview{width, height, []int64{}}
	for run := range pattern.Runs(p, p.Bounds()) {
		if shown.Runs = append(shown.Runs, run.X, run.Y, run.Length); len(shown.Runs) >= 3*mostRuns {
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
	if file.Cells.Bounds().Empty() {
		return nil, errors.New("there are no live cells to stamp")
	}
	cells, err := lift(file.Cells, file.Cells.Bounds())
	if err != nil {
		return nil, err
	}
	b.held = cells
	return previewOf(cells), nil
}

// stamp adds the held pattern with its top left at a cell. On a torus it wraps.
func (b *Bridge) stamp(r request) (any, error) {
	at, board := b.held.Bounds().Translate(r.X.value(), r.Y.value()), b.dish.Board()
	return b.change(edited, func() error {
		return b.dish.Edit(at, func(all *pattern.Bitmap) {
			for i := range int64(9) {
				if i == 4 || board.Topology == rule.Torus {
					paint(all, b.held, (i%3-1)*board.Width, (i/3-1)*board.Height, 1)
				}
			}
		})
	})
}
