package space

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Point is the position of a cell, or a step from one to another.
type Point struct{ X, Y, Z int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// MaxSide is the greatest width, height or depth of a board.
const MaxSide = 1 << 16

// A Size is a number of cells along x, y and z.
type Size struct{ Width, Height, Depth int }

// Cube returns the size with three equal sides.
func Cube(side int) Size { return Size{side, side, side} }

// String returns the size as ParseSize reads it, such as "20x12x8".
func (s Size) String() string { return fmt.Sprintf("%dx%dx%d", s.Width, s.Height, s.Depth) }

// Middle returns the cell from which Golly and the petri command count positions.
func (s Size) Middle() Point { return Point{s.Width / 2, s.Height / 2, s.Depth / 2} }

func (s Size) valid() bool {
	return min(s.Width, s.Height, s.Depth) >= 1 && max(s.Width, s.Height, s.Depth) <= MaxSide
}

func (s Size) has(p Point) bool {
	return min(p.X, p.Y, p.Z) >= 0 && p.X < s.Width && p.Y < s.Height && p.Z < s.Depth
}

// wrap returns the cell that p stands for on a torus.
func (s Size) wrap(p Point) Point {
	return Point{modulo(p.X, s.Width), modulo(p.Y, s.Height), modulo(p.Z, s.Depth)}
}

func modulo(a, n int) int { return (a%n + n) % n }

var sizeNotation = regexp.MustCompile(`^(\d+)(?:[xX×,](\d+)[xX×,](\d+))?$`)

// ParseSize reads "20x12x8", or one number for a cube.
func ParseSize(text string) (Size, error) {
	var s Size
	if m := sizeNotation.FindStringSubmatch(text); m != nil {
		if m[2] == "" {
			m[2], m[3] = m[1], m[1]
		}
		s.Width, _ = strconv.Atoi(m[1])
		s.Height, _ = strconv.Atoi(m[2])
		s.Depth, _ = strconv.Atoi(m[3])
	}
	if !s.valid() {
		return Size{}, fmt.Errorf("%.60q is not a size in three dimensions such as 20x12x8, with sides from 1 to %d", text, MaxSide)
	}
	return s, nil
}

// A Box is the cells of a size from a corner on. The zero value is empty.
type Box struct {
	Point
	Size
}

// Empty reports whether the box has no cells.
func (b Box) Empty() bool { return min(b.Width, b.Height, b.Depth) <= 0 }

// Contains reports whether a cell is in the box.
func (b Box) Contains(p Point) bool { return b.has(p.Sub(b.Point)) }

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box {
	switch {
	case b.Empty():
		return c
	case c.Empty():
		return b
	}
	p := Point{min(b.X, c.X), min(b.Y, c.Y), min(b.Z, c.Z)}
	return Box{p, Size{max(b.X+b.Width, c.X+c.Width) - p.X, max(b.Y+b.Height, c.Y+c.Height) - p.Y, max(b.Z+b.Depth, c.Z+c.Depth) - p.Z}}
}

// A Board is a box of cells whose opposite faces are joined, as a torus, unless it has
// walls, beyond which cells are dead for ever. One whose size is zero has yet to get one.
type Board struct {
	Size
	Walls bool
}

// DefaultBoard returns the torus that Golly starts with.
func DefaultBoard() Board { return Board{Size: Cube(30)} }

// String returns the board as ParseBoard reads it, such as "torus:20x12x8".
func (b Board) String() string {
	name := "torus"
	if b.Walls {
		name = "walls"
	}
	if b.Size == (Size{}) {
		return name
	}
	return name + ":" + b.Size.String()
}

// ParseBoard reads "torus" or "walls", with or without a size, as in "torus:20x12x8".
func ParseBoard(text string) (b Board, err error) {
	name, size, sized := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	if b.Walls = name == "walls"; !b.Walls && name != "torus" {
		return Board{}, fmt.Errorf("three dimensions have no board %.60q; write torus or walls, or give a size as in torus:30x30x30", text)
	}
	if sized {
		if b.Size, err = ParseSize(size); err != nil {
			return Board{}, fmt.Errorf("board %.60q: %w", text, err)
		}
	}
	return b, nil
}

// Centre returns where the corner of a pattern goes to put it in the middle of the board.
func (b Board) Centre(pattern Size) (Point, error) {
	whole := Box{Size: b.Size}
	if needed := whole.Union(Box{Size: pattern}); needed != whole {
		return Point{}, fmt.Errorf("the pattern is %v and does not fit on %v; try the board %v", pattern, b, Board{needed.Size, b.Walls})
	}
	return b.Middle().Sub(pattern.Middle()), nil
}
