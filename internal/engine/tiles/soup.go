package tiles

import (
	"context"
	"iter"
	"math/bits"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/pattern"
)

// A Soup runs one small pattern after another on one thread, as a census needs: it keeps
// its memory from one to the next, and counts the population as it goes.
type Soup struct {
	e          *Engine
	population int // of the tiles, as last counted
	flights    []flight
	courses    [1 << 9]course // by the shape of a ship
}

// NewSoup returns an empty soup, for a rule that the engine Runs and that does not alternate.
func NewSoup(config engine.Config) (*Soup, error) {
	config.Threads = 1
	e, err := Maker{}.New(&pattern.Bitmap{}, config)
	if err != nil {
		return nil, err
	}
	return &Soup{e: e.(*Engine)}, nil
}

// Restart replaces the cells.
func (s *Soup) Restart(cells iter.Seq2[int64, int64]) error {
	e := s.e
	for t := range e.each {
		e.tiles.remove(t)
		*t = tile{}
		e.spare = append(e.spare, t)
	}
	e.pruneAt, s.population, s.flights = smallChunk/2, 0, s.flights[:0]
	for x, y := range cells {
		if _, err := s.set(x, y); err != nil {
			return err
		}
	}
	err := e.wakeAll()
	e.generations = kernel.TileMargin
	return err
}

// set brings a cell to life, and returns its tile.
func (s *Soup) set(x, y int64) (t *tile, err error) {
	at := place{floorDiv(x), floorDiv(y)}
	if t = s.e.tiles.at(at); t == nil {
		if t, err = s.e.add(at); err != nil {
			return nil, err
		}
	}
	left, top := t.corner()
	t.cells[s.e.side][y-top] |= 1 << (x - left)
	return t, nil
}

// RoundLength is how many generations Round advances.
const RoundLength = 2 * kernel.TileMargin

// Round advances RoundLength generations, and returns the population.
func (s *Soup) Round(ctx context.Context) (population int, err error) {
	e := s.e
	if err := e.round(nil); err != nil {
		return 0, err
	}
	stepped := e.awake // which has every tile that has just changed
	if err := e.round(nil); err != nil {
		return 0, err
	}
	var room [8]*tile
	lonely := room[:0]
	for _, t := range stepped {
		if s.recount(t); t.population == gliderCells {
			lonely = append(lonely, t)
		}
	}
	if err := s.fly(lonely); err != nil {
		return 0, err
	}
	return s.population + gliderCells*len(s.flights), ctx.Err()
}

func (s *Soup) recount(t *tile) {
	count := 0
	for rows := t.cells[s.e.side][:]; len(rows) >= 4; rows = rows[4:] { // four rows fill three words
		spare := rows[3] >> kernel.TileMargin
		count += bits.OnesCount64(rows[0]<<8|spare&0xffff) + bits.OnesCount64(rows[1]<<8|spare>>16&0xffff) + bits.OnesCount64(rows[2]<<8|spare>>32)
	}
	s.population, t.population = s.population+count-t.population, count
}

// Pattern returns the cells, which are valid until the soup next changes.
func (s *Soup) Pattern() (pattern.Pattern, error) {
	for len(s.flights) > 0 {
		if err := s.land(0); err != nil {
			return nil, err
		}
	}
	return s.e, nil
}
