package patterntest

import (
	"maps"
	"math"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/pattern"
)

// A Set is the states of live cells by their x and y. Its algebra is short enough to be plainly
// right, and shares no code with the one that it checks.
type Set map[[2]int64]uint8

// DrawSet returns a few runs of cells within some reach of (0, 0), in states below a number.
func DrawSet(t *rapid.T, reach int64, states int) Set {
	s, near := Set{}, rapid.Int64Range(-reach, reach)
	for range rapid.IntRange(0, 10).Draw(t, "runs") {
		from, to, y, state := near.Draw(t, "from"), near.Draw(t, "to"), near.Draw(t, "y"), rapid.IntRange(1, states-1).Draw(t, "state")
		for x := min(from, to); x <= max(from, to); x++ {
			s[[2]int64{x, y}] = uint8(state)
		}
	}
	return s
}

// Bitmap returns the same cells as a pattern.
func (s Set) Bitmap() *pattern.Bitmap {
	var b pattern.Bitmap
	for at, state := range s {
		b.Set(at[0], at[1], state)
	}
	return &b
}

// Map returns the set with each cell in the place that a function gives.
func (s Set) Map(to func(x, y int64) (int64, int64)) Set {
	mapped := Set{}
	for at, state := range s {
		x, y := to(at[0], at[1])
		mapped[[2]int64{x, y}] = state
	}
	return mapped
}

// Moved returns the set moved right and down.
func (s Set) Moved(dx, dy int64) Set {
	return s.Map(func(x, y int64) (int64, int64) { return x + dx, y + dy })
}

// Corner returns the least x and the least y, which for no cells are 0.
func (s Set) Corner() (x, y int64) {
	if len(s) == 0 {
		return 0, 0
	}
	x, y = math.MaxInt64, math.MaxInt64
	for at := range s {
		x, y = min(x, at[0]), min(y, at[1])
	}
	return x, y
}

// Within returns the cells inside a rectangle.
func (s Set) Within(x, y, width, height int64) Set {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(at [2]int64, _ uint8) bool {
		return at[0] < x || at[0] >= x+width || at[1] < y || at[1] >= y+height
	})
	return kept
}

// Combined is as pattern.Combine.
func (s Set) Combined(other Set, op pattern.Op) Set {
	combined := Set{}
	for at, state := range s {
		if (other[at] != 0) == (op == pattern.And) {
			combined[at] = state
		}
	}
	for at, state := range other {
		if op == pattern.Or || op == pattern.Xor && s[at] == 0 {
			combined[at] = state
		}
	}
	return combined
}

// A Tiling says where the middles of a grid's cells are, on paper.
type Tiling struct {
	Rule      string // one that has the grid
	Rotations int    // in a circle
	pivot     complex128
	middle    func(x, y int64) complex128
}

// Tilings are squares, hexagons and triangles, with sides or steps of 1.
var Tilings = []Tiling{
	{"345/2/256", 4, 0, func(x, y int64) complex128 { return complex(float64(x), float64(y)) }},
	{"34/2/256H", 6, 0, func(x, y int64) complex128 { return complex(float64(x)-float64(y)/2, float64(y)*math.Sqrt(0.75)) }},
	{"34/456/256L", 6, 0.5, func(x, y int64) complex128 {
		return complex(float64(x)/2, (float64(y)+float64(1+(x+y)&1)/3)*math.Sqrt(0.75))
	}},
}

// Turned is as pattern.Turn, by trigonometry.
func (s Set) Turned(g Tiling, rotations int, mirrored bool) Set {
	sin, cos := math.Sincos(2 * math.Pi * float64(rotations) / float64(g.Rotations))
	return s.Map(func(x, y int64) (int64, int64) {
		to := (g.middle(x, y)-g.pivot)*complex(cos, sin) + g.pivot
		if mirrored {
			to = complex(-real(to), imag(to))
		}
		const slack = 1e-6
		origin := g.middle(0, 0)
		row := int64(math.Floor(imag(to-origin)/imag(g.middle(0, 2)-origin)*2 + slack))
		return int64(math.Round(real(to-g.middle(0, row)) / real(g.middle(1, 0)-origin))), row
	})
}
