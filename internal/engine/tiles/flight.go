package tiles

import (
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/pattern"
)

// Gliders that have left a soup would take a third of its time. So one with nothing near it
// is taken off the tiles and moved by arithmetic, and put back when anything comes near.
// That changes no cell. A glider here is any five cells in a 3x3 square that the rule moves.

const (
	gliderCells, gliderSide = 5, 3
	// clearance is how far other cells must be for a round: they spread at the speed of
	// light, a glider strays no further than the next constant, and neighbours must not meet.
	clearance   = RoundLength + stray + 2
	stray       = 6
	mostFlights = 24
)

type flight struct {
	x, y  int64
	shape uint16 // three bits a row
	course
}

// A course is how far a shape moves in a round.
type course struct {
	known  bool
	dx, dy int8 // both 0 unless it is a glider
}

// courseOf runs a shape alone, the first time that it is asked about.
func (s *Soup) courseOf(shape uint16) course {
	const corner = 30
	c := &s.courses[shape]
	if c.known {
		return *c
	}
	c.known = true
	block := make([]pattern.Plane, 1)
	for y := range gliderSide {
		block[0][corner+y] = uint64(shape>>(gliderSide*y)&7) << corner
	}
	for range RoundLength {
		s.e.kernel.Block(block, 0, 1)
		if x, y, _, ok := shapeIn(block[0][:], gliderSide+2); !ok || max(x-corner, corner-x, y-corner, corner-y) > stray-2 {
			return *c
		}
	}
	if x, y, later, ok := shapeIn(block[0][:], gliderSide); ok && later == shape {
		c.dx, c.dy = int8(x-corner), int8(y-corner)
	}
	return *c
}

// shapeIn returns the top left of the live cells in some rows and their first 3x3 square,
// unless there are none or they take more than a side.
func shapeIn(rows []uint64, side int) (x, y int, shape uint16, ok bool) {
	var columns uint64
	y, last := len(rows), 0
	for i, row := range rows {
		if columns |= row; row != 0 {
			y, last = min(y, i), i
		}
	}
	x = bits.TrailingZeros64(columns)
	for i := y; i <= min(last, y+gliderSide-1); i++ {
		shape |= uint16(rows[i]>>x&7) << (gliderSide * (i - y))
	}
	return x, y, shape, columns != 0 && max(bits.Len64(columns)-x, last+1-y) <= side
}

// fly moves the flights on by a round, lands those that are no longer alone, and takes up
// the gliders that are alone in some tiles.
func (s *Soup) fly(lonely []*tile) error {
	for i := range s.flights {
		f := &s.flights[i]
		f.x, f.y = f.x+int64(f.dx), f.y+int64(f.dy)
	}
	for i := 0; i < len(s.flights); i++ {
		if !s.alone(s.flights[i], s.flights[i+1:], nil) {
			if err := s.land(i); err != nil {
				return err
			}
			i = -1 // those before it have a new neighbour
		}
	}
	for _, t := range lonely {
		x, y, shape, ok := shapeIn(t.cells[s.e.side][:], gliderSide)
		if !ok || len(s.flights) == mostFlights {
			continue
		}
		left, top := t.corner()
		if f := (flight{left + int64(x), top + int64(y), shape, s.courseOf(shape)}); f.dx|f.dy != 0 && s.alone(f, s.flights, t) {
			if err := s.disturb(t); err != nil {
				return err
			}
			t.cells[s.e.side] = kernel.Tile{}
			s.recount(t)
			s.flights = append(s.flights, f)
		}
	}
	return nil
}

// alone reports whether a flight is clear of some others, and of all tiles but one.
func (s *Soup) alone(f flight, others []flight, own *tile) bool {
	const reach = clearance + gliderSide
	if slices.ContainsFunc(others, func(o flight) bool { return max(f.x-o.x, o.x-f.x, f.y-o.y, o.y-f.y) < reach }) {
		return false
	}
	for y := floorDiv(f.y - clearance); y*side < f.y+reach; y++ {
		for x := floorDiv(f.x - clearance); x*side < f.x+reach; x++ {
			t := s.e.tiles.at(place{x, y})
			if t == nil || t == own || t.population == 0 {
				continue
			}
			left, top := t.corner()
			near := ^uint64(0) << max(f.x-clearance-left, 0) &^ (^uint64(0) << (f.x + reach - left))
			for _, row := range t.cells[s.e.side][max(f.y-clearance-top, 0):min(f.y+reach-top, side)] {
				if row&near != 0 {
					return false
				}
			}
		}
	}
	return true
}

// land puts a flight back on the tiles.
func (s *Soup) land(i int) error {
	f := s.flights[i]
	s.flights = slices.Delete(s.flights, i, i+1)
	touched := make([]*tile, 0, 4)
	for shape := f.shape; shape != 0; shape &= shape - 1 {
		bit := int64(bits.TrailingZeros16(shape))
		t, err := s.set(f.x+bit%gliderSide, f.y+bit/gliderSide)
		if err != nil {
			return err
		}
		if !slices.Contains(touched, t) {
			touched = append(touched, t)
		}
	}
	for _, t := range touched {
		s.recount(t)
		if err := s.disturb(t); err != nil {
			return err
		}
	}
	return nil
}

// disturb has the next round step all that can see a tile's live cells.
func (s *Soup) disturb(t *tile) error {
	e := s.e
	e.awake, e.woken = e.woken, e.awake
	err := e.wake(t, kernel.Contents(&t.cells[e.side]), e.side)
	e.awake, e.woken = e.woken, e.awake
	return err
}
