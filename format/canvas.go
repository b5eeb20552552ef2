package format

import (
	"encoding/binary"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

const (
	// farthest is how far from a canvas's (0, 0) a cell may be. It keeps any two
	// cells within one window, and leaves room for the widest pattern written.
	farthest = 1_100_000_000_000_000_000
	// stripLength is how many cells of a row are gathered before they are drawn.
	stripLength = 4096
	// bandTiles is the most tiles that are filled before they are drawn.
	bandTiles = 256
	// tileBytes is about what a bitmap takes for a tile of two states.
	tileBytes = pattern.TileSide*pattern.TileSide/8 + 64
)

// A canvas takes cells from left to right, as files give them, and keeps them
// within a memory limit.
//
// Cells gather in a strip, a byte each, and go to the bitmap 64 at a time. A byte
// a cell lets a reader put down a short run with one store and no branch: it
// writes sixteen cells and moves on by fewer, and the next run overwrites the rest.
type canvas struct {
	bitmap *pattern.Bitmap
	limit  int64

	strip   [stripLength + 2*pattern.TileSide]byte // 0 or 1; only the first used count
	used    int
	left, y int64 // the strip's first cell; left is a multiple of TileSide

	// Looking up a tile for every word would take a quarter of a soup's time, so
	// the first tiles of the current rows are filled here and drawn whole.
	band []pattern.Plane

	// A few bytes of RLE can ask for any amount of memory, so runs longer than
	// the strip wait until all are known to fit. Rows of one band of tiles may
	// share them, so a band is charged for its dearest row.
	long                        []pattern.Run
	longCost, bandCost, rowCost float64
}

// x returns the column of the next cell.
func (c *canvas) x() int64 { return c.left + int64(c.used) }

// moveTo draws what has gathered and makes (x, y) the next cell.
func (c *canvas) moveTo(x, y int64) error {
	clear(c.strip[c.used : c.used+pattern.TileSide])
	for i := 0; i < c.used; i += pattern.TileSide {
		c.drawWord(c.left+int64(i), pack((*[pattern.TileSide]byte)(c.strip[i:])))
	}
	if (y^c.y)&^(pattern.TileSide-1) != 0 {
		c.drawBand()
	}
	c.left, c.y = x&^(pattern.TileSide-1), y
	c.used = int(x - c.left)
	clear(c.strip[:c.used])
	return c.check()
}

// drawWord draws 64 cells of the current row. The band grows only by a tile next
// to its last, so scattered cells never make it long.
func (c *canvas) drawWord(x int64, word uint64) {
	tile := x / pattern.TileSide
	if tile == int64(len(c.band)) && tile < bandTiles && word != 0 {
		c.band = append(c.band, pattern.Plane{})
	}
	if 0 <= tile && tile < int64(len(c.band)) {
		c.band[tile][c.y&(pattern.TileSide-1)] |= word
	} else {
		c.bitmap.DrawBits(x, c.y, word)
	}
}

func (c *canvas) drawBand() {
	for i := range c.band {
		c.bitmap.Draw(pattern.Tile{X: int64(i) * pattern.TileSide, Y: c.y &^ (pattern.TileSide - 1), Planes: c.band[i : i+1]})
	}
	c.band = c.band[:0]
}

// pack returns a bit for each of 64 cells.
func pack(cells *[pattern.TileSide]byte) (word uint64) {
	// The product's top byte gathers the low bit of each of eight bytes.
	const gather = 0x0102040810204080
	for i := 0; i < len(cells); i += 8 {
		word = word>>8 | binary.LittleEndian.Uint64(cells[i:])*gather&(0xff<<56)
	}
	return word
}

// put adds one cell, of state 0 or 1.
func (c *canvas) put(state uint8) error {
	c.strip[c.used] = state
	if c.used++; c.used == stripLength {
		return c.moveTo(c.x(), c.y)
	}
	return nil
}

// run adds cells of one state. The caller keeps them within farthest.
func (c *canvas) run(length int64, state uint8) error {
	const shortRun = 2 * pattern.TileSide
	if state <= 1 && length < min(shortRun, int64(stripLength-c.used)) {
		cells := c.strip[c.used:][:length]
		for i := range cells {
			cells[i] = state
		}
		c.used += len(cells)
		return nil
	}
	run := pattern.Run{X: c.x(), Y: c.y, Length: length, State: state}
	switch {
	case state == 0:
	case length <= stripLength:
		c.bitmap.SetRun(run)
	default:
		if err := c.postpone(run); err != nil {
			return err
		}
	}
	return c.moveTo(run.X+length, run.Y)
}

func (c *canvas) postpone(run pattern.Run) error {
	if len(c.long) > 0 {
		previous := c.long[len(c.long)-1].Y
		if previous != run.Y {
			c.rowCost = 0
		}
		if previous/pattern.TileSide != run.Y/pattern.TileSide {
			c.longCost, c.bandCost = c.longCost+c.bandCost, 0
		}
	}
	c.rowCost += float64(run.Length/pattern.TileSide) * tileBytes
	c.bandCost = max(c.bandCost, c.rowCost)
	c.long = append(c.long, run)
	return memory.Check("the pattern", c.longCost+c.bandCost, c.limit)
}

// check returns an error if the bitmap has outgrown the limit.
func (c *canvas) check() error {
	if c.bitmap.Bytes() > c.limit {
		return &memory.LimitError{What: "the pattern", Limit: c.limit}
	}
	return nil
}

// finish returns all the cells.
func (c *canvas) finish() (*pattern.Bitmap, error) {
	for _, run := range c.long {
		for end := run.X + run.Length; run.X < end; run.X += stripLength {
			run.Length = min(stripLength, end-run.X)
			c.bitmap.SetRun(run)
			if err := c.check(); err != nil {
				return nil, err
			}
		}
	}
	// Leaving the band draws the last of the cells.
	return c.bitmap, c.moveTo(0, c.y+pattern.TileSide)
}
