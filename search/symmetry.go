package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/message"
)

// A turn lays a box on itself: it may swap x and y, and then reverse either.
type turn struct{ swaps, flipsX, flipsY bool }

var (
	mirror       = turn{flipsX: true}
	flip         = turn{flipsY: true}
	half         = turn{flipsX: true, flipsY: true}
	diagonal     = turn{swaps: true}
	antidiagonal = turn{true, true, true}
	right, left  = turn{swaps: true, flipsX: true}, turn{swaps: true, flipsY: true}
)

type symmetry struct {
	name  string
	turns []turn
}

var symmetries = []symmetry{
	{"C1", nil}, {"C2", []turn{half}}, {"C4", []turn{half, right, left}},
	{"D2|", []turn{mirror}}, {"D2-", []turn{flip}}, {`D2\`, []turn{diagonal}}, {"D2/", []turn{antidiagonal}},
	{"D4+", []turn{half, mirror, flip}}, {"D4x", []turn{half, diagonal, antidiagonal}},
	{"D8", []turn{half, right, left, mirror, flip, diagonal, antidiagonal}},
}

// Symmetries returns those that a Question may name. C2 and C4 are a half and a quarter turn, and
// the sign after D2 or D4 draws the mirrors.
func Symmetries() (names []string) {
	for _, s := range symmetries {
		names = append(names, s.name)
	}
	return names
}

// within returns where a cell of a box goes.
func (t turn) within(x, y, width, height int) (int, int) {
	if t.swaps {
		x, y = y, x
	}
	if t.flipsX {
		x = width - 1 - x
	}
	if t.flipsY {
		y = height - 1 - y
	}
	return x, y
}

// offset returns where an offset between two cells goes.
func (t turn) offset(dx, dy int) (int, int) { return t.within(dx, dy, 1, 1) }

// symmetry returns the turns of the question's, if its box, its move and its rule can have them.
func (p *problem) symmetry() ([]turn, error) {
	i := slices.IndexFunc(symmetries, func(s symmetry) bool { return strings.EqualFold(s.name, cmp.Or(p.Symmetry, "C1")) })
	if i < 0 {
		return nil, message.Errorf("unknown symmetry %.60q; choose from %s", p.Symmetry, strings.Join(Symmetries(), " "))
	}
	s := symmetries[i]
	for _, t := range s.turns {
		switch dx, dy := t.offset(p.Dx, p.Dy); {
		case t.swaps && p.Width != p.Height:
			return nil, message.Errorf("the symmetry %s needs a square box, and %dx%d is not one", s.name, p.Width, p.Height)
		case dx != p.Dx || dy != p.Dy:
			return nil, message.Errorf("a pattern with the symmetry %s cannot move by %d,%d, since it would move by %d,%d too", s.name, p.Dx, p.Dy, dx, dy)
		case !p.table.Keeps(t.offset):
			return nil, message.Errorf("the rule %.60v does not have the symmetry %s", p.rule, s.name)
		}
	}
	return s.turns, nil
}

// slides reports whether a pattern keeps its symmetry when it is moved in some direction.
func (p *problem) slides(dx, dy int) bool {
	return !slices.ContainsFunc(p.turns, func(t turn) bool {
		x, y := t.offset(dx, dy)
		return x != dx || y != dy
	})
}

// leader returns the first in reading order of a cell's images, which stands for them all.
func (p *problem) leader(x, y int) (int, int) {
	bestX, bestY := x, y
	for _, t := range p.turns {
		if x, y := t.within(x, y, p.Width, p.Height); y < bestY || y == bestY && x < bestX {
			bestX, bestY = x, y
		}
	}
	return bestX, bestY
}
