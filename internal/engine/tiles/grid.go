package tiles

import (
	"unsafe"

	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
)

// A place counts tiles from the one whose top left cell is (0, 0).
type place struct{ x, y int64 }

// Directions number a tile and its neighbours in reading order.
const self, directions = 4, 9

func (p place) towards(direction int) place {
	return place{p.x + int64(direction%3) - 1, p.y + int64(direction/3) - 1}
}

// A tile is a square of the plane. It fills whole cache lines, and its pointers
// come first, where the garbage collector stops looking soonest.
type tile struct {
	around [directions]*tile // the grid's void where there is none; nil if the tile is spare
	place  place
	woken  uint64 // the last round that the tile was listed for
	_      [32]byte
	// Rounds read one set of cells and write the other, in turn. A tile that
	// changes stays awake, so in a sleeping tile the two are the same.
	cells [2]kernel.Tile
}

// tileBytes is what a tile costs, with its entries in the map and the lists.
const tileBytes = int64(unsafe.Sizeof(tile{})) + 96

// chunkTiles is how many tiles are allocated together. Go aligns an allocation of
// over 32 KiB to a page, and so these to cache lines.
const chunkTiles = 64

// A grid holds the tiles that are in use, each linked to its neighbours.
type grid struct {
	tiles   map[place]*tile
	void    *tile // empty for ever; stands for every tile that is absent
	chunks  [][]tile
	spare   []*tile
	pruneAt int   // the number of tiles at which to look for empty ones
	memory  int64 // the limit
}

func newGrid(limit int64) grid {
	g := grid{tiles: map[place]*tile{}, memory: limit, pruneAt: chunkTiles / 2}
	g.void = g.take()
	return g
}

func (g *grid) take() *tile {
	if len(g.spare) == 0 {
		chunk := make([]tile, chunkTiles)
		g.chunks = append(g.chunks, chunk)
		for i := range chunk {
			g.spare = append(g.spare, &chunk[chunkTiles-1-i])
		}
	}
	t := g.spare[len(g.spare)-1]
	g.spare = g.spare[:len(g.spare)-1]
	return t
}

// add makes an empty tile at a place that has none.
func (g *grid) add(at place) (*tile, error) {
	if len(g.spare) == 0 && g.Bytes()+chunkTiles*tileBytes > g.memory {
		return nil, &memory.LimitError{What: "the pattern", Limit: g.memory}
	}
	t := g.take()
	t.place, t.woken = at, 0
	g.tiles[at] = t
	for direction := range directions {
		t.around[direction] = g.void
		if neighbour := g.tiles[at.towards(direction)]; neighbour != nil {
			t.around[direction], neighbour.around[directions-1-direction] = neighbour, t
		}
	}
	return t, nil
}

// prune frees the tiles that are empty and asleep, each time that the grid has
// grown by a part. Freeing them at once would have a tile beside a busy one come
// and go in every round.
func (g *grid) prune(side int, round uint64) {
	if len(g.tiles) < g.pruneAt {
		return
	}
	for t := range g.each {
		if t.woken == round || t.cells[side] != g.void.cells[0] {
			continue
		}
		for direction, neighbour := range t.around {
			if neighbour != g.void {
				neighbour.around[directions-1-direction] = g.void
			}
		}
		t.around = [directions]*tile{}
		delete(g.tiles, t.place)
		g.spare = append(g.spare, t)
	}
	g.pruneAt = len(g.tiles) + len(g.tiles)/4 + chunkTiles/2
}

// each yields the tiles in use, in the order in which they lie in memory.
func (g *grid) each(yield func(*tile) bool) {
	for _, chunk := range g.chunks {
		for i := range chunk {
			if t := &chunk[i]; t.around[self] != nil && !yield(t) {
				return
			}
		}
	}
}

// all appends the tiles in use to list.
func (g *grid) all(list []*tile) []*tile {
	for t := range g.each {
		list = append(list, t)
	}
	return list
}

// Bytes returns about how much memory the engine holds.
func (g *grid) Bytes() int64 { return int64(len(g.chunks)) * chunkTiles * tileBytes }
