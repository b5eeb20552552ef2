package census

import (
	"context"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A dish holds one soup after another.
type dish interface {
	restart([]cell) error
	// Round takes one, and returns the population.
	Round(context.Context) (int, error)
	Pattern() (pattern.Pattern, error)
}

func newDish(o universe.Options) (dish, error) {
	law := rule.Relative(o.Rule, o.Board)
	if !tiles.Runs(law, o.Board) {
		o.Engine = universe.Tiles
		return &anyDish{options: o}, nil
	}
	soup, err := tiles.NewSoup(engine.Config{Rule: law, Memory: o.Memory})
	return tileDish{soup}, err
}

type tileDish struct{ *tiles.Soup }

func (d tileDish) restart(cells []cell) error {
	// The square of a soup without symmetry goes in the middle of a tile.
	const offset = 16
	return d.Restart(func(yield func(x, y int64) bool) {
		for _, c := range cells {
			if !yield(c.x+offset, c.y+offset) {
				return
			}
		}
	})
}

// An anyDish is for the rules that the tile engine lacks.
type anyDish struct {
	options universe.Options
	*universe.Universe
}

func (d *anyDish) restart(cells []cell) (err error) {
	d.Universe, err = universe.New(bitmapOf(cells), d.options)
	return err
}

func (d *anyDish) Round(ctx context.Context) (int, error) {
	err := d.Step(ctx, round)
	return int(d.Population().Int64()), err
}

func (d *anyDish) Pattern() (pattern.Pattern, error) { return d.Universe, nil }

func bitmapOf(cells []cell) *pattern.Bitmap {
	var b pattern.Bitmap
	for _, c := range cells {
		b.Set(c.x, c.y, 1)
	}
	return &b
}
