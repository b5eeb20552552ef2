// Package pattern holds cells without time.
//
// A cell has a state from 0, which is dead, to 255. x runs right and y down.
// Populations and positions are exact at any size, and cells are read in bulk:
// as tiles or runs inside a window.
package pattern

import (
	"iter"
	"math/big"
)

// A Pattern is a finite set of live cells on the plane. It is read-only: callers
// must not change the numbers or tiles that it returns.
//
// One that only stands for another may have a method Unwrap() Pattern, which lets
// the faster ways with some kinds of pattern, such as trees, see through it.
type Pattern interface {
	// Population returns the number of cells that are not dead.
	Population() *big.Int
	// Bounds returns the smallest rectangle that holds every live cell, which
	// for an empty pattern is empty.
	Bounds() Rect
	// Tiles yields every live cell inside the window once, and none outside it,
	// in any order. Positions count from the window's top left, and a window is
	// cut to 2^61 cells a side. A tile is valid until the next is yielded.
	Tiles(window Rect) iter.Seq[Tile]
}

// At returns the state of one cell. To read many, use Crop, Runs or Tiles.
func At(p Pattern, x, y *big.Int) uint8 {
	return Crop(p, Rect{X: x, Y: y, Width: big.NewInt(1), Height: big.NewInt(1)}).At(0, 0)
}

// Crop copies the cells inside a window, moving its top left to (0, 0).
func Crop(p Pattern, window Rect) *Bitmap {
	var cropped Bitmap
	for tile := range p.Tiles(window) {
		cropped.Draw(tile)
	}
	return &cropped
}

type wrapper interface{ Unwrap() Pattern }

func unwrap(p Pattern) Pattern {
	for {
		view, ok := p.(wrapper)
		if !ok {
			return p
		}
		p = view.Unwrap()
	}
}
