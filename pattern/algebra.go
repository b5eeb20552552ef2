package pattern

import (
	"math/big"

	"github.com/petri-life/petri/internal/bitplane"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// An Op is a way of combining two patterns. Cells keep their states.
type Op uint8

// The ways of combining a first pattern with a second.
const (
	Or  Op = iota // the live cells of both; where both have one, the second's
	Xor           // those that only one has
	And           // the first's, where the second has one too
	Not           // the first's, where the second has none
)

// A structured pattern, such as a tree, may have too many cells to go through. It does the
// algebra in its own way, for operands of which one is itself, moved or not.
type structured interface {
	Combine(a, b Pattern, op Op) (Pattern, error)
	Within(p Pattern, window Rect) Pattern
	Turn(p Pattern, t grid.Turn) (Pattern, error)
	Equal(a, b Pattern) bool
	EachBlock(p Pattern, change func([]Plane) []Plane) Pattern
	HighestState() uint8
}

func structureOf(operands ...Pattern) (structured, bool) {
	for _, p := range operands {
		p = unwrap(p)
		for moved, ok := p.(translated); ok; moved, ok = p.(translated) {
			p = unwrap(moved.Pattern)
		}
		if s, ok := p.(structured); ok {
			return s, true
		}
	}
	return nil, false
}

var errTooWide = message.New("the pattern would be over 2^58 cells across")

func tooWide(r Rect) bool { return max(r.Width.BitLen(), r.Height.BitLen()) > 58 }

// Combine returns a new pattern made of two. For a tree, as a macrocell file is, the cost
// follows its different squares and not its cells.
func Combine(a, b Pattern, op Op) (Pattern, error) {
	if op > Not {
		return nil, message.New("patterns combine by Or, Xor, And or Not")
	}
	if s, ok := structureOf(a, b); ok {
		return s.Combine(a, b, op)
	}
	window := a.Bounds()
	if op == Or || op == Xor {
		window = window.Union(b.Bounds())
	}
	if window.Empty() {
		return new(Bitmap), nil
	} else if tooWide(window) {
		return nil, errTooWide
	}
	first, second := Crop(a, window), Crop(b, window)
	for at, planes := range second.tiles {
		first.replace(at, bitplane.Combine(first.tiles[at], planes, op))
	}
	for at := range first.tiles {
		if op == And && second.tiles[at] == nil {
			first.replace(at, nil)
		}
	}
	return Translate(first, window.X, window.Y), nil
}

// Within returns a copy of the cells inside a window, where they are.
func Within(p Pattern, window Rect) Pattern {
	if window = window.Intersect(p.Bounds()); window.Empty() {
		return new(Bitmap)
	}
	if s, ok := structureOf(p); ok {
		return s.Within(p, window)
	}
	return Translate(Crop(p, window), window.X, window.Y)
}

// Turn returns a pattern rotated clockwise about the cell (0, 0), and then perhaps with left
// and right swapped. It turns on the grid of a rule, or for nil on squares. A rotation is a
// quarter of a circle, or on hexagons and triangles a sixth; triangles turn about that
// cell's top right corner. Von Neumann's wires turn with their cells.
func Turn(p Pattern, under rule.Rule, rotations int, mirrored bool) (Pattern, error) {
	d := spec.Of(under)
	t, bounds := grid.Turn{Grid: d.Grid, Rotations: rotations, Mirrored: mirrored}, p.Bounds()
	if d.Turned != nil {
		p = Restate(p, func(state uint8) uint8 { return d.Turned(t, state) })
	}
	s, isStructured := structureOf(p)
	switch {
	case bounds.Empty():
		return new(Bitmap), nil
	case isStructured && t.Grid == grid.Square:
		return s.Turn(p, t)
	case tooWide(bounds) || isStructured && !listable(p):
		return nil, message.New("the pattern is too large to turn")
	}
	// The cells are turned as if they lay near (0, 0), and then moved as their corner is.
	halfX, halfY := new(big.Int).Rsh(bounds.X, 1), new(big.Int).Rsh(bounds.Y, 1)
	var turned Bitmap
	for run := range Runs(p, bounds) {
		for i := range run.Length {
			x, y := t.Apply(int64(bounds.X.Bit(0))+run.X+i, int64(bounds.Y.Bit(0))+run.Y)
			turned.Set(x, y, run.State)
		}
	}
	x, y := t.Apply(0, 0)
	rightX, rightY := t.Apply(2, 0)
	downX, downY := t.Apply(0, 2)
	move := func(right, down int64) *big.Int {
		return sum(new(big.Int).Mul(halfX, big.NewInt(right)), new(big.Int).Mul(halfY, big.NewInt(down)))
	}
	return Translate(&turned, move(rightX-x, downX-x), move(rightY-y, downY-y)), nil
}

// listable reports whether a structured pattern is small enough to be copied to a bitmap cell
// by cell. Tiles count too, since each of some scattered cells takes a whole one.
func listable(p Pattern) bool {
	const mostCells, mostTiles = 1 << 26, 1 << 19
	if p.Population().Cmp(big.NewInt(mostCells)) > 0 {
		return false
	}
	tiles := 0
	for range p.Tiles(p.Bounds()) {
		if tiles++; tiles > mostTiles {
			return false
		}
	}
	return true
}

// Equal reports whether two patterns have the same cells in the same places.
func Equal(a, b Pattern) bool {
	bounds := a.Bounds()
	if !bounds.Equal(b.Bounds()) || a.Population().Cmp(b.Population()) != 0 {
		return false
	}
	if s, ok := structureOf(a, b); ok {
		return s.Equal(a, b)
	}
	return Crop(a, bounds).equal(Crop(b, bounds))
}
