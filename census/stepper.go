package census

import (
	"context"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A stepper runs one soup after another.
type stepper interface {
	restart([]cell) error
	// Round steps the soup 8 generations and returns its population.
	Round(context.Context) (int, error)
	Pattern() (pattern.Pattern, error)
}

func newStepper(o universe.Options) (stepper, error) {
	c := compiled.Of(o.Rule, o.Board)
	if o.Rule = c; !(tiles.Maker{}).Runs(c) || c.Period != 1 {
		o.Engine = universe.Tiles
		return &anyStepper{options: o}, nil
	}
	soup, err := tiles.NewSoup(engine.Config{Rule: c, Memory: o.Memory})
	return tileStepper{soup}, err
}

type tileStepper struct{ *tiles.Soup }

func (d tileStepper) restart(cells []cell) error {
	// The square of a soup without symmetry goes in the middle of a tile.
	const offset = 16
	return d.Restart(func(yield func(x, y int64) bool) {
		for _, c := range cells {
			if !yield(c.X+offset, c.Y+offset) {
				return
			}
		}
	})
}

// An anyStepper is for the rules that the tile engine lacks.
type anyStepper struct {
	options universe.Options
	*universe.Universe
}

func (d *anyStepper) restart(cells []cell) (err error) {
	d.Universe, err = universe.New(bitmapOf(cells), d.options)
	return err
}

func (d *anyStepper) Round(ctx context.Context) (int, error) {
	err := d.Step(ctx, round)
	return int(d.Population().Int64()), err
}

func (d *anyStepper) Pattern() (pattern.Pattern, error) { return d.Universe, nil }

func bitmapOf(cells []cell) *pattern.Bitmap {
	var b pattern.Bitmap
	for _, c := range cells {
		b.Set(c.X, c.Y, 1)
	}
	return &b
}
