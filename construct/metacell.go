package construct

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Brice Due's OTCA metapixel is a square of Life that acts as one cell.
const (
	MetaSide   = 1 << metaLevel
	MetaPeriod = 35328 // generations of Life in one of the metacells'

	metaLevel = 11
)

// A Metacell is the OTCA metapixel, with no rule set.
type Metacell struct{ dead, alive pattern.Pattern }

// NewMetacell takes the metapixel from LifeWiki's otcametapixeloff.rle, or from the top left of
// Golly's metapixel-galaxy.mc.gz. It finds what a live one looks like by having one born.
func NewMetacell(ctx context.Context, source pattern.Pattern, o Options) (*Metacell, error) {
	const population, overhang = 23888, 5
	square := source.Bounds()
	if square.Empty() {
		return nil, errNoMetapixel
	} else if square.Width.Cmp(big.NewInt(MetaSide+2*overhang)) == 0 {
		square = square.Grow(-overhang)
	}
	square.Width, square.Height = big.NewInt(MetaSide), big.NewInt(MetaSide)
	dead := pattern.Crop(source, square)
	for _, corner := range metaCorners() {
		for i := range int64(overhang * overhang) {
			x, y := corner.apply(i%overhang, i/overhang)
			dead.Set(x, y, 0)
		}
	}
	if dead = withRule(dead, rule.LifeLike{}); dead.Population().Cmp(big.NewInt(population)) != 0 {
		return nil, errNoMetapixel
	}
	var settled [2]pattern.Pattern
	eaters := pattern.NewRect(145, 1401, 21, 121) // those that are not whole die
	for i, under := range []rule.LifeLike{{}, {Birth: 1, Survival: 1}} {
		cells, err := o.later(ctx, withRule(dead, under), 2*MetaPeriod)
		if err != nil {
			return nil, err
		}
		if settled[i], err = pattern.Combine(cells, pattern.Invert(new(pattern.Bitmap), eaters), pattern.Not); err != nil {
			return nil, err
		}
	}
	change, err := pattern.Combine(settled[0], settled[1], pattern.Xor)
	if err != nil {
		return nil, err
	}
	alive, err := pattern.Combine(dead, change, pattern.Xor)
	return &Metacell{dead, alive}, err
}

var errNoMetapixel = message.New("the pattern that should hold the OTCA metapixel does not")

func metaCorners() []pose {
	const last = MetaSide - 1
	return []pose{ahead(0, 0), right(last, 0), left(0, last), {last, last, -1, 0, 0, -1}}
}

// withRule returns a metacell that follows a rule. It has an eater for each count of neighbours,
// for birth and for survival, and one cell makes that whole.
func withRule(metacell pattern.Pattern, r rule.LifeLike) *pattern.Bitmap {
	cells := pattern.Crop(metacell, pattern.NewRect(0, 0, MetaSide, MetaSide))
	for count := range 9 {
		y := int64(1404 + (8-count)/3*46 + (8-count)%3*10)
		cells.Set(148, y, uint8(r.Birth>>count&1))
		cells.Set(162, y+2, uint8(r.Survival>>count&1))
	}
	return cells
}

// cornerTubs returns a square of a metacell's size, in the middle of which the corners of four
// meet. A tub in each corner tells that metacell that it has a neighbour across it.
func cornerTubs() *pattern.Bitmap {
	var tubs pattern.Bitmap
	for _, corner := range metaCorners() {
		for _, cell := range [][2]int64{{3, 2}, {2, 3}, {4, 3}, {3, 4}} {
			x, y := corner.apply(cell[0], cell[1])
			tubs.Set((x+MetaSide/2)%MetaSide, (y+MetaSide/2)%MetaSide, 1)
		}
	}
	return &tubs
}

// metaStates reads the metacells of an area. A live one fills its middle with ships.
func metaStates(cells pattern.Pattern, area pattern.Rect) *pattern.Bitmap {
	left, top, width, height, _ := area.Int64()
	var states pattern.Bitmap
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			if !pattern.Crop(cells, pattern.NewRect(x*MetaSide+MetaSide/2, y*MetaSide+MetaSide/2, 64, 64)).Bounds().Empty() {
				states.Set(x, y, 1)
			}
		}
	}
	return &states
}
