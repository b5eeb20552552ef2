package workspace

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"time"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/space"
)

// A Solid is a dish in three dimensions. Its positions count from the middle of the board.
type Solid struct {
	*space.Universe
	about  format.SpaceFile // the name, author and comments
	ending Ending
	// A repeat is noticed by comparing with one earlier generation, renewed ever more rarely.
	earlier *space.Grid
	looks   uint64
}

// CheckSolid returns an error if a board is too large to be drawn as it runs.
func CheckSolid(s space.Size) error {
	const longest, mostCells = 1024, 1 << 24
	if max(s.Width, s.Height, s.Depth) > longest || s.Width*s.Height*s.Depth > mostCells {
		return fmt.Errorf("%s board is too large to play with; take one up to 256x256x256, or use petri run", names.WithArticle(s.String()))
	}
	return nil
}

// NewSolid returns a dish that holds a copy of a file's pattern.
func NewSolid(file *format.SpaceFile) (*Solid, error) {
	if err := CheckSolid(file.Cells.Size()); err != nil {
		return nil, err
	}
	u, err := space.New(file.Cells, space.Options{Rule: file.Rule, Walls: file.Walls, Generation: file.Generation, Threads: 1})
	if err != nil {
		return nil, err
	}
	s := &Solid{Universe: u, about: format.SpaceFile{Name: file.Name, Author: file.Author, Comments: file.Comments}}
	s.forget()
	return s, nil
}

func (s *Solid) forget() {
	if s.ending, s.earlier, s.looks = (Ending{}), nil, 0; s.Cells().Population() > 0 {
		s.earlier = s.Cells().Clone()
	}
}

// File returns a copy of the current generation.
func (s *Solid) File() *format.SpaceFile {
	file := s.about
	file.Cells, file.Rule, file.Walls, file.Generation = s.Cells().Clone(), s.Rule(), s.Board().Walls, s.Generation()
	return &file
}

// Name returns what the pattern is called, or "".
func (s *Solid) Name() string { return s.about.Name }

// Options returns those that run a copy of the cells alike.
func (s *Solid) Options() space.Options {
	return space.Options{Rule: s.Rule(), Walls: s.Board().Walls, Generation: s.Generation(), Threads: 1}
}

// Ending returns what has been noticed since the pattern was last changed by hand.
func (s *Solid) Ending() Ending { return s.ending }

// Run advances the pattern by one generation or more, and looks at whether its run has ended.
func (s *Solid) Run(ctx context.Context, generations *big.Int) error {
	// A step that is cut short is lost, and one may take longer than a slice of time.
	if err := s.Step(context.Background(), 1); err != nil {
		return err
	}
	if err := s.Advance(ctx, new(big.Int).Sub(generations, big.NewInt(1))); err != nil {
		return err
	}
	s.look()
	return nil
}

func (s *Solid) look() {
	const longestPeriod = 1 << 16
	switch s.looks++; {
	case s.earlier == nil:
	case s.Cells().Population() == 0:
		s.ending, s.earlier = Ending{Kind: analysis.Extinct}, nil
	case s.earlier.Equal(s.Cells()):
		s.earlier = nil
		if r, err := space.Settle(Slice(time.Second), s.Cells(), longestPeriod, s.Options()); err == nil && r.Kind != repeat.Unknown {
			s.ending = Ending{analysis.Kind(r.Kind), r.Period}
		}
	case s.looks&(s.looks-1) == 0:
		s.earlier = s.Cells().Clone()
	}
}

// At reports whether a cell is alive.
func (s *Solid) At(p space.Point) bool { return s.Cells().At(p.Add(s.Board().Middle())) }

// Stroke draws or erases a line within a slice, from a cell to the one dx and dy away.
func (s *Solid) Stroke(from space.Point, dx, dy int, alive bool) {
	steps := max(dx, -dx, dy, -dy, 1)
	along := func(i, whole int) int { return int(math.Round(float64(i) * float64(whole) / float64(steps))) }
	for i := range min(steps, space.MaxSide) + 1 {
		s.Cells().Set(from.Add(s.Board().Middle()).Add(space.Point{X: along(i, dx), Y: along(i, dy)}), alive)
	}
	s.forget()
}

// Section returns the slice at z as a flat pattern.
func (s *Solid) Section(z int) *pattern.Bitmap {
	flat, size := &pattern.Bitmap{}, s.Board().Size
	middle := size.Middle()
	for y := range size.Height {
		for x := range size.Width {
			if s.Cells().At(space.Point{X: x, Y: y, Z: z + middle.Z}) {
				flat.Set(int64(x-middle.X), int64(y-middle.Y), 1)
			}
		}
	}
	return flat
}

// Reboard puts a file's cells on another board, which keeps the size if it has none. They stay
// where they are if they can, and are otherwise centred and cut off at its sides.
func Reboard(file *format.SpaceFile, board space.Board) error {
	size := cmp.Or(board.Size, file.Cells.Size())
	if err := CheckSolid(size); err != nil {
		return err
	}
	cells, err := space.NewGrid(size, 0)
	if err != nil {
		return err
	}
	by, bounds, whole := size.Middle().Sub(file.Cells.Size().Middle()), file.Cells.Bounds(), space.Box{Size: size}
	if whole.Union(space.Box{Point: bounds.Add(by), Size: bounds.Size}) != whole {
		by = size.Middle().Sub(bounds.Add(bounds.Middle()))
	}
	cells.Draw(file.Cells, by)
	file.Cells, file.Walls = cells, board.Walls
	return nil
}
