package workspace

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Summary is what is reported about a pattern of any number of dimensions. Its cells are those
// that are truly alive; see universe.Universe.Living.
type Summary struct {
	Name       string   `json:"name,omitempty"`
	Background string   `json:"background"`
	Rule       string   `json:"rule"`
	Board      string   `json:"board"`
	Generation *big.Int `json:"generation"`
	Population *big.Int `json:"population"`
	Bounds     *Bounds  `json:"bounds"`
}

// Bounds hold the live cells. Z and Depth are nil in two dimensions.
type Bounds struct {
	X      *big.Int `json:"x"`
	Y      *big.Int `json:"y"`
	Z      *int     `json:"z,omitempty"`
	Width  *big.Int `json:"width"`
	Height *big.Int `json:"height"`
	Depth  *int     `json:"depth,omitempty"`
}

// Size returns text such as "3x1" or "4x2x3".
func (b *Bounds) Size() string {
	if b.Depth == nil {
		return fmt.Sprintf("%vx%v", b.Width, b.Height)
	}
	return fmt.Sprintf("%vx%vx%d", b.Width, b.Height, *b.Depth)
}

// String returns text such as "3x1 at (0, -1)".
func (b *Bounds) String() string {
	if b.Z == nil {
		return fmt.Sprintf("%s at (%v, %v)", b.Size(), b.X, b.Y)
	}
	return fmt.Sprintf("%s at (%v, %v, %d)", b.Size(), b.X, b.Y, *b.Z)
}

// Summarise counts and measures a file's pattern.
func Summarise(file *format.File) Summary {
	s := Summary{Name: file.Name, Background: Background(file, file.Generation), Rule: Notation(file), Generation: cmp.Or(file.Generation, new(big.Int))}
	if f := file.Space; f != nil {
		s.Board, s.Population = volume.Board{Size: f.Cells.Size(), Walls: f.Walls}.String(), big.NewInt(f.Cells.Population())
		if b := volume.Bounds(f.Cells); !b.Empty() {
			p := b.Sub(volume.Middle(f.Cells.Size()))
			r := pattern.NewRect(int64(p.X), int64(p.Y), int64(b.Width), int64(b.Height))
			s.Bounds = &Bounds{r.X, r.Y, &p.Z, r.Width, r.Height, &b.Depth}
		}
		return s
	}
	living := compiled.Of(file.Rule, file.Board).Living(file.Cells, file.Generation)
	s.Board, s.Population = file.Board.String(), living.Population()
	if r := living.Bounds(); !r.Empty() {
		s.Bounds = &Bounds{X: r.X, Y: r.Y, Width: r.Width, Height: r.Height}
	}
	return s
}

// Background returns "alive" or "dead", as empty space is in a generation of a file's run.
func Background(file *format.File, generation *big.Int) string {
	if compiled.OnPlane(file.Rule).Holes(generation) {
		return "alive"
	}
	return "dead"
}

// Notation returns a file's rule as its header has it, which in two dimensions includes the board.
func Notation(file *format.File) string {
	if file.Space != nil {
		return file.Space.Rule.String()
	}
	return rule.Format(file.Rule, file.Board)
}
