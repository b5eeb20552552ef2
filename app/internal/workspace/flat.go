package workspace

import (
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A Flat is a Run in two dimensions.
type Flat struct {
	*universe.Universe
	Compiled *compiled.Rule

	options universe.Options
	about   format.File // what it began as, without the cells
}

func startFlat(file *format.File, o universe.Options) (Run, error) {
	f := &Flat{Compiled: compiled.Of(file.Rule, file.Board), options: o, about: *file}
	var err error
	if f.Universe, err = f.NewUniverse(file.Cells, file.Generation); err != nil {
		return nil, err
	}
	f.about.Cells, f.about.Generation = nil, f.Generation()
	return f, nil
}

// NewUniverse returns one in which other cells fare as these do.
func (f *Flat) NewUniverse(cells pattern.Pattern, generation *big.Int) (*universe.Universe, error) {
	o := f.options
	o.Rule, o.Board, o.Generation = f.Compiled, f.Compiled.Board, generation
	return universe.New(cells, o)
}

// Alive is as in Run.
func (f *Flat) Alive() *big.Int { return f.Living().Population() }

// File is as in Run. The pattern keeps the margins that it was drawn with until it changes.
func (f *Flat) File() *format.File {
	file := f.about
	file.Cells, file.Rule, file.Generation = f.Universe, f.Rule(), f.Generation()
	if file.Generation.Cmp(f.about.Generation) != 0 {
		file.Frame = pattern.Rect{}
	}
	return &file
}

// LatestRow returns the row that a one-dimensional model has just drawn, which is all that
// its future depends on. Under any other rule it is empty.
func (f *Flat) LatestRow() pattern.Rect {
	if f.Compiled.Model == nil {
		return pattern.Rect{}
	}
	return f.Compiled.Row(f.Generation().Uint64())
}

func (f *Flat) snapshot() *format.File {
	file := f.File()
	file.Cells = f.Snapshot()
	return file
}

func (f *Flat) watched() (repeat.Run, bool) {
	const few = 2000 // cells, which are hashed in no time
	run := repeat.Flat{Rule: f.Compiled, New: func(cells pattern.Pattern, generation *big.Int) (repeat.Universe, error) {
		return f.NewUniverse(cells, generation)
	}}.Of(f.Universe)
	return run, run.Population().Cmp(big.NewInt(few)) <= 0
}

func (f *Flat) soup(within pattern.Rect, density float64, seed uint64) (*format.File, error) {
	const largest = 4096
	middle := func(start, side *big.Int, boardSide int64) (*big.Int, int64) {
		switch {
		case boardSide != 0 || within.Empty():
			return big.NewInt(-(boardSide / 2)), boardSide
		case side.Cmp(big.NewInt(largest)) <= 0:
			return start, side.Int64()
		}
		return new(big.Int).Add(start, new(big.Int).Rsh(minus(side, big.NewInt(largest)), 1)), largest
	}
	left, width := middle(within.X, within.Width, f.Board().Width)
	top, height := middle(within.Y, within.Height, f.Board().Height)
	if f.Compiled.Rows != spec.NoRows {
		top, height = big.NewInt(spec.Row(f.Board().Height, 0)), 1
	}
	const bytesPerCell = 0.5 // the soup, and the engine's copies of it
	area := float64(max(width, pattern.TileSide)) * float64(max(height, pattern.TileSide))
	if err := memory.Check("a soup of this size", area*bytesPerCell, f.options.Memory); err != nil {
		return nil, err
	}
	return &format.File{Cells: pattern.Translate(pattern.Soup(width, height, density, seed), left, top), Rule: f.Rule(), Board: f.Board()}, nil
}

func minus(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
