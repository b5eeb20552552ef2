package workspace

import (
	"context"
	"math/big"
	"slices"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

// A Solid is a Run in three dimensions. Its own methods count positions from the middle of the board.
type Solid struct {
	*space.Universe
	options space.Options
	about   format.SpaceFile // what it began as, without the cells
}

// SpaceOptions returns the options that run a file's pattern as those for two dimensions say.
func SpaceOptions(file *format.SpaceFile, o universe.Options) (space.Options, error) {
	inSpace := space.Options{
		Rule: file.Rule, Walls: file.Walls, Generation: file.Generation,
		Naive: o.Engine == universe.Naive, Threads: o.Threads, Memory: o.Memory,
	}
	if !slices.Contains([]universe.Engine{"", universe.Auto, universe.Dense, universe.Naive}, o.Engine) {
		return inSpace, source.MismatchError{Err: message.Errorf("the engine %s does not run three dimensions; choose auto, dense or naive", o.Engine)}
	}
	if o.Progress != nil {
		inSpace.Progress = func(u *space.Universe) {
			o.Progress(universe.Progress{Generation: u.Generation(), Population: big.NewInt(u.Cells().Population())})
		}
	}
	return inSpace, nil
}

func startSolid(file *format.SpaceFile, o universe.Options) (_ Run, err error) {
	s := &Solid{about: *file}
	if s.options, err = SpaceOptions(file, o); err != nil {
		return nil, err
	}
	if s.Universe, err = space.New(file.Cells, s.options); err != nil {
		return nil, err
	}
	s.about.Cells = nil
	return s, nil
}

// Rule returns the rule that the cells live under.
func (s *Solid) Rule() space.Rule { return s.options.Rule }

// Board returns the board that the cells live on.
func (s *Solid) Board() volume.Board {
	return volume.Board{Size: s.Cells().Size(), Walls: s.options.Walls}
}

// Engine is as in Run.
func (s *Solid) Engine() universe.Engine {
	if s.options.Naive {
		return universe.Naive
	}
	return universe.Dense
}

// General is as in Run.
func (s *Solid) General() bool { return false }

// Alive is as in Run.
func (s *Solid) Alive() *big.Int { return big.NewInt(s.Cells().Population()) }

// Options returns those that run a copy of the cells alike.
func (s *Solid) Options() space.Options {
	o := s.options
	o.Generation = s.Generation()
	return o
}

// File is as in Run.
func (s *Solid) File() *format.File {
	file := s.about
	file.Cells, file.Generation = s.Cells(), s.Generation()
	return source.InSpace(file)
}

// UntilStable is as in Run.
func (s *Solid) UntilStable(ctx context.Context, limit uint64) (universe.Stability, error) {
	stability, err := s.Universe.UntilStable(ctx, limit)
	return universe.Stability(stability), err
}

// NearestSlice returns the z on the board that is nearest to another.
func (s *Solid) NearestSlice(z int) int {
	depth := s.Board().Depth
	return min(max(z, -(depth/2)), depth-1-depth/2)
}

// Slice returns the cells at the nearest z as a flat pattern.
func (s *Solid) Slice(z int) *pattern.Bitmap {
	flat, size := &pattern.Bitmap{}, s.Board().Size
	middle, z := volume.Middle(size), s.NearestSlice(z)
	for y := range size.Height {
		for x := range size.Width {
			if s.Cells().At(space.Point{X: x, Y: y, Z: z + middle.Z}) {
				flat.Set(int64(x-middle.X), int64(y-middle.Y), 1)
			}
		}
	}
	return flat
}

func (s *Solid) snapshot() *format.File {
	file := s.File()
	file.Space.Cells = s.Cells().Clone()
	return file
}

func (s *Solid) watched() (repeat.Run, bool) { return s.AsRun(), true }

func (s *Solid) soup(_ pattern.Rect, density float64, seed uint64) (*format.File, error) {
	o := source.Options{Rule: source.Rule{Space: new(s.Rule())}, Board: source.Board{Space: new(s.Board())}, Memory: s.options.Memory}
	return source.Open(source.SpaceSoup(s.Board().Size, density, seed), o)
}
