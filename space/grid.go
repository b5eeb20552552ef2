package space

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/names"
)

// A Grid is the cells of a board at one time.
//
// A row along x takes whole words, with the cell at x in bit x%64 of word x/64 and
// zeros beyond the last. Rows follow each other by y, and slices of rows by z.
type Grid struct {
	size   Size
	stride int // words in a row
	words  []uint64
}

// NewGrid returns dead cells, unless they would take more than memoryLimit bytes.
// A limit of 0 means half of what is available.
func NewGrid(size Size, memoryLimit int64) (*Grid, error) {
	if !size.valid() {
		return nil, message.Errorf("a board cannot be %v; its sides must be from 1 to %d", size, limit.SpaceSide)
	}
	if err := size.check(size.Depth, memoryLimit); err != nil {
		return nil, err
	}
	return newGrid(size), nil
}

func newGrid(s Size) *Grid { return &Grid{s, s.stride(), make([]uint64, s.stride()*s.Height*s.Depth)} }

func (s Size) stride() int { return (s.Width + 63) / 64 }

// check returns an error unless so many slices of a board fit in memory.
func (s Size) check(slices int, limit int64) error {
	need := 8 * float64(s.stride()) * float64(s.Height) * float64(slices)
	return memory.Check(names.WithArticle(fmt.Sprintf("%v board", s)), need, min(memory.Limit(limit), math.MaxInt))
}

// Size returns that of the board.
func (g *Grid) Size() Size { return g.size }

func (g *Grid) index(p Point) int { return (p.Z*g.size.Height+p.Y)*g.stride + p.X>>6 }

func (g *Grid) slice(z int) []uint64 {
	length := g.size.Height * g.stride
	return g.words[z*length:][:length]
}

// At reports whether a cell is alive. One outside the grid is not.
func (g *Grid) At(p Point) bool { return g.size.has(p) && g.words[g.index(p)]>>(p.X&63)&1 != 0 }

// Set makes a cell alive or dead. It leaves out one that is outside the grid.
func (g *Grid) Set(p Point, alive bool) {
	switch {
	case !g.size.has(p):
	case alive:
		g.words[g.index(p)] |= 1 << (p.X & 63)
	default:
		g.words[g.index(p)] &^= 1 << (p.X & 63)
	}
}

// Clone returns a copy.
func (g *Grid) Clone() *Grid { return &Grid{g.size, g.stride, slices.Clone(g.words)} }

// Equal reports whether two grids have the same size and cells.
func (g *Grid) Equal(h *Grid) bool { return g.size == h.size && slices.Equal(g.words, h.words) }

// Population returns the number of live cells.
func (g *Grid) Population() (n int64) {
	for _, word := range g.words {
		n += int64(bits.OnesCount64(word))
	}
	return n
}

// liveWords yields each word that has a live cell, after the position of its first bit.
func (g *Grid) liveWords() iter.Seq2[Point, uint64] {
	return func(yield func(Point, uint64) bool) {
		for i, word := range g.words {
			if word == 0 {
				continue
			}
			if row := i / g.stride; !yield(Point{i % g.stride * 64, row % g.size.Height, row / g.size.Height}, word) {
				return
			}
		}
	}
}

// Live yields the live cells, by z, then y, then x.
func (g *Grid) Live() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for p, word := range g.liveWords() {
			for ; word != 0; word &= word - 1 {
				if !yield(Point{p.X + bits.TrailingZeros64(word), p.Y, p.Z}) {
					return
				}
			}
		}
	}
}

// Bounds returns the smallest box that holds the live cells, which is zero if there are none.
func (g *Grid) Bounds() (corner Point, size Size) {
	corner, end := Point{g.size.Width, g.size.Height, g.size.Depth}, Point{}
	for p, word := range g.liveWords() {
		corner = Point{min(corner.X, p.X+bits.TrailingZeros64(word)), min(corner.Y, p.Y), min(corner.Z, p.Z)}
		end = Point{max(end.X, p.X+bits.Len64(word)), max(end.Y, p.Y+1), p.Z + 1}
	}
	if end == (Point{}) {
		return Point{}, Size{}
	}
	return corner, Size{end.X - corner.X, end.Y - corner.Y, end.Z - corner.Z}
}

// Soup returns cells that are each alive with the chance density. A seed gives the same
// soup on every machine and release. The limit is as for NewGrid.
func Soup(size Size, density float64, seed uint64, memoryLimit int64) (*Grid, error) {
	g, err := NewGrid(size, memoryLimit)
	if err != nil {
		return nil, err
	}
	const stream = 0x7370616365 // "space"
	random, chance := rand.NewPCG(seed, stream), uint64(math.Round(min(max(density, 0), 1)*(1<<32)))
	for row := range size.Height * size.Depth {
		for x := range size.Width {
			// The difference is negative, and so has its top bit set, with that chance.
			g.words[row*g.stride+x>>6] |= (random.Uint64()>>32 - chance) >> 63 << (x & 63)
		}
	}
	return g, nil
}

// lastWord returns the bits of a row's last word that are cells.
func (s Size) lastWord() uint64 { return math.MaxUint64 >> (-s.Width & 63) }
