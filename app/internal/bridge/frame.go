package bridge

import (
	"errors"
	"math/bits"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
)

type status struct {
	Generation     number        `json:"generation"`
	Population     number        `json:"population"`
	Name           string        `json:"name"`
	Rule           string        `json:"rule"`
	Traits         *traits       `json:"traits,omitempty"`
	LiveBackground bool          `json:"liveBackground"`
	Edges          string        `json:"edges"`
	Surface        string        `json:"surface"`
	Sides          [2]int64      `json:"sides"`
	Depth          int           `json:"depth"` // 0 in two dimensions
	Board          *area         `json:"board"`
	Bounds         *area         `json:"bounds"`
	Ending         analysis.Kind `json:"ending"`
	Period         int64         `json:"period"`
	CanUndo        bool          `json:"canUndo"`
	CanRedo        bool          `json:"canRedo"`
	CanGoBack      bool          `json:"canGoBack"`
	Readings       *readings     `json:"readings,omitempty"`
}

// frame returns the status, and a byte for each dot of a view: 0 if it is dead, and
// otherwise its state, or its age if that is asked for, or zoomed out its density from 1 to 64.
func (b *Bridge) frame(r request) (any, error) {
	view, err := viewOf(r)
	if err != nil {
		return nil, err
	}
	if !r.Age || b.dish.Rule().States() > 2 {
		b.ages = nil
	} else if b.ages == nil {
		b.age(&pattern.Bitmap{})
	}
	d, board := b.dish, b.dish.Board()
	edges, _, _ := strings.Cut(board.String(), ":")
	return binary{status{
		number{d.Generation()}, number{compiled.Of(d.Rule(), board).Living(d.Universe, d.Generation()).Population()}, d.File().Name,
		d.Rule().String(), b.traits(r.Known), compiled.OnPlane(d.Rule()).Holes(d.Generation()),
		edges, board.String(), [2]int64{board.Width, board.Height}, 0,
		areaOf(pattern.Extent(board)), areaOf(d.Bounds()), d.Ending().Kind, d.Ending().Period,
		len(b.past) > 0, len(b.future) > 0, b.canGoBack(), b.readings(),
	}, dots(d.Universe, b.ages, view)}, nil
}

func viewOf(r request) (render.View, error) {
	const mostDots, furthest = 1 << 13, 4000
	if min(r.Width, r.Height, r.Zoom) < 0 || max(r.Width, r.Height) > mostDots || r.Zoom > furthest {
		return render.View{}, errors.New("the view is out of range")
	}
	return render.View{X: r.X.value(), Y: r.Y.value(), Width: r.Width, Height: r.Height, Zoom: r.Zoom}, nil
}

func dots(cells, ages pattern.Pattern, view render.View) []byte {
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
				visit(int(tile.X)+x, int(tile.Y)+y, tile.At(x, y))
			}
		}
	}
}
