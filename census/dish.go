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
	// step takes a round, and returns the population.
	step(context.Context) (int, error)
	pattern() pattern.Pattern
}

func newDish(o universe.Options) (dish, error) {
	law := rule.Relative(o.Rule, o.Board)
	if !tiles.Runs(law, o.Board) {
		o.Engine = universe.Tiles
		return &anyDish{options: o}, nil
	}
	e, err := tiles.New(&pattern.Bitmap{}, engine.Config{Rule: law, Threads: 1, Memory: o.Memory})
	if err != nil {
		return nil, err
	}
	return tileDish{e.(*tiles.Engine)}, nil
}

// A tileDish uses one tile engine for all soups, since making one takes as long as a soup does.
type tileDish struct{ *tiles.Engine }

func (d tileDish) restart(cells []cell) error {
	// The square of a soup without symmetry goes in the middle of a tile.
	const offset = 16
	return d.Restart(func(yield func(x, y int) bool) {
		for _, c := range cells {
			if !yield(int(c.x+offset), int(c.y+offset)) {
				return
			}
		}
	})
}

func (d tileDish) step(ctx context.Context) (int, error) { return d.Round(ctx) }
func (d tileDish) pattern() pattern.Pattern              { return d.Engine }

// An anyDish is for the rules that the tile engine lacks.
type anyDish struct {
	options universe.Options
	*universe.Universe
}

func (d *anyDish) restart(cells []cell) (err error) {
	d.Universe, err = universe.New(bitmapOf(cells), d.options)
	return err
}

func (d *anyDish) step(ctx context.Context) (int, error) {
	err := d.Step(ctx, round)
	return int(d.Population().Int64()), err
}

func (d *anyDish) pattern() pattern.Pattern { return d.Universe }

func bitmapOf(cells []cell) *pattern.Bitmap {
	var b pattern.Bitmap
	for _, c := range cells {
		b.Set(c.x, c.y, 1)
	}
	return &b
}
