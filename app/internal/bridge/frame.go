package bridge

import (
	"math/bits"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A view is dots of 2^zoom cells a side, from a cell on.
type view struct {
	cell
	Width  int `json:"width"`
	Height int `json:"height"`
	Zoom   int `json:"zoom"`
}

type frameRequest struct {
	view
	Age   bool   `json:"age"`
	Known string `json:"known"` // the key of the traits that the page has
	Slice int    `json:"slice"`
}

// A status describes, in three dimensions, the slice as a flat board, which the page shows and
// draws on as any other. The population is still that of the whole board.
type status struct {
	Generation number               `json:"generation"`
	Population number               `json:"population"`
	Name       string               `json:"name"`
	Rule       string               `json:"rule"`
	Traits     *traits              `json:"traits,omitempty"`
	Background background           `json:"background"`
	LikeLife   bool                 `json:"likeLife"`
	Provenance workspace.Provenance `json:"provenance"`
	Edition    int                  `json:"edition"`
	Edges      edges                `json:"edges"`
	Surface    string               `json:"surface"` // the board as it is written
	Sides      [2]int64             `json:"sides"`   // of which an infinite one is 0
	Depth      int                  `json:"depth"`   // 0 in two dimensions
	Board      *area                `json:"board"`
	Bounds     *area                `json:"bounds"`
	Ending     ending               `json:"ending"`
	Period     int64                `json:"period"`
	CanUndo    bool                 `json:"canUndo"`
	CanRedo    bool                 `json:"canRedo"`
	CanGoBack  bool                 `json:"canGoBack"`
	Lent       bool                 `json:"lent"`
	Span       [2]number            `json:"span"` // of the generations that the run has been through
	Piece      *piece               `json:"piece"`
	HasStates  bool                 `json:"hasStates"` // see frame
	Readings   *modelReadings       `json:"readings,omitempty"`
}

var errOutOfRange = message.New("the view is out of range")

func (v view) check() error {
	const mostDots, furthest = 1 << 13, 4000
	if min(v.Width, v.Height, v.Zoom) < 0 || max(v.Width, v.Height) > mostDots || v.Zoom > furthest {
		return errOutOfRange
	}
	return nil
}

// frame returns the status, and gives a byte for each dot of a view: 0 if it is dead, and
// otherwise its state, or its age if that is asked for, or zoomed out its density from 1 to 64.
// Zoomed out under a rule of many states, a state for each dot may follow. Last come the dots
// of any floating piece.
func (c *call) frame(r frameRequest) (status, error) {
	if err := r.check(); err != nil {
		return status{}, err
	}
	w := c.work
	s := status{
		Generation: numberOf(w.Generation()), Population: numberOf(w.Alive()), Name: w.About().Name,
		Ending: ending(w.Ending().Kind), Period: w.Ending().Period, CanUndo: w.CanUndo(), CanRedo: w.CanRedo(), CanGoBack: w.CanGoBack(),
		Background: "dead", LikeLife: w.LikeLife(), Provenance: w.Provenance(), Edition: w.Edition(), Lent: w.IsLent(),
	}
	first, last := w.Span()
	s.Span, s.Piece = [2]number{numberOf(first), numberOf(last)}, pieceOf(w.Held())
	var cells pattern.Pattern
	var board rule.Board
	if f, solid := w.Flat(), w.Solid(); f != nil {
		cells, board, s.Rule, s.Surface = f.Compiled.Steady(f.Universe), f.Board(), f.Rule().String(), f.Board().String()
		s.Traits, s.Background, s.Readings = c.traitsOf(f, r.Known), backgroundOf(f.Compiled), readingsOf(f)
	} else {
		box := solid.Board()
		cells, board = solid.Slice(r.Slice), rule.Board{Topology: rule.Torus, Width: int64(box.Width), Height: int64(box.Height)}
		s.Rule, s.Surface, s.Depth = solid.Rule().String(), box.String(), box.Depth
		if key := "3D"; r.Known != key {
			s.Traits = &traits{Key: key, Grid: gridName(grid.Square.String()), States: make([]state, 2), Tables: c.tables.Names(), Brush: 1, Edges: []edges{}}
		}
	}
	s.Edges, s.Sides = edgesOf(s.Surface), [2]int64{board.Width, board.Height}
	s.Board, s.Bounds = areaOf(pattern.Extent(board)), areaOf(cells.Bounds())
	view := display.View{X: r.X.big(), Y: r.Y.big(), Width: r.Width, Height: r.Height, Zoom: r.Zoom}
	c.give(dots(cells, w.Ages(r.Age), view))
	if view.Zoom > 0 && w.Flat() != nil && w.Flat().Rule().States() > 2 {
		states := view.States(cells)
		s.HasStates = states != nil
		c.out.Write(states)
	}
	if p := w.Held(); p != nil {
		c.out.Write(dots(workspace.Wrapped(board, p.Cells), nil, view))
	}
	return s, nil
}

func backgroundOf(r *compiled.Rule) background {
	switch {
	case r.Blinks():
		return "blinking"
	case r.Background == compiled.Alive:
		return "alive"
	}
	return "dead"
}

func dots(cells, ages pattern.Pattern, view display.View) []byte {
	dots := make([]byte, view.Width*view.Height)
	if view.Zoom > 0 {
		for i, share := range view.Density(cells) {
			if share > 0 {
				dots[i] = 1 + byte(63*min(share, 1))
			}
		}
		return dots
	}
	eachCell(cells, view.Cells(), func(x, y int, state uint8) { dots[y*view.Width+x] = state })
	if ages != nil { // which a stroke may have made stale
		eachCell(ages, view.Cells(), func(x, y int, age uint8) { dots[y*view.Width+x] *= age })
	}
	return dots
}

func eachCell(p pattern.Pattern, window pattern.Rect, visit func(x, y int, state uint8)) {
	for tile := range p.Tiles(window) {
		for y := range pattern.TileSide {
			for row := tile.Live(y); row != 0; row &= row - 1 {
				x := bits.TrailingZeros64(row)
				visit(int(tile.X)+x, int(tile.Y)+y, bitplane.At(tile.Planes, x, y))
			}
		}
	}
}
