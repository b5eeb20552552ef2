package space

import (
	"fmt"

	"github.com/petri-life/petri/internal/limit"
)

// A Point is the position of a cell, or a step from one to another.
type Point struct{ X, Y, Z int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// A Size is a number of cells along x, y and z. A board has up to 65,536 along each.
type Size struct{ Width, Height, Depth int }

// Cube returns the size with three equal sides.
func Cube(side int) Size { return Size{side, side, side} }

// String returns the size as in "20x12x8".
func (s Size) String() string { return fmt.Sprintf("%dx%dx%d", s.Width, s.Height, s.Depth) }

func (s Size) valid() bool {
	return min(s.Width, s.Height, s.Depth) >= 1 && max(s.Width, s.Height, s.Depth) <= limit.SpaceSide
}

func (s Size) has(p Point) bool {
	return min(p.X, p.Y, p.Z) >= 0 && p.X < s.Width && p.Y < s.Height && p.Z < s.Depth
}

// wrap returns the cell that p stands for on a torus.
func (s Size) wrap(p Point) Point {
	return Point{modulo(p.X, s.Width), modulo(p.Y, s.Height), modulo(p.Z, s.Depth)}
}

func modulo(a, n int) int { return (a%n + n) % n }
