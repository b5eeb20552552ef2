package pattern

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// Soup returns a rectangle of cells with its top left at (0, 0), each alive with
// the chance density. A seed gives the same soup on every machine and release.
func Soup(width, height int64, density float64, seed uint64) *Bitmap {
	const stream = 0x7065747269 // "petri"
	random := rand.NewPCG(seed, stream)
	chance := uint64(math.Round(min(max(density, 0), 1) * certain))
	var soup Bitmap
	for y := range height {
		for x := int64(0); x < width; x += TileSide {
			soup.DrawBits(x, y, randomBits(random, chance)&span(0, width-x))
		}
	}
	return &soup
}

// A chance is a binary fraction of chanceDigits digits.
const (
	chanceDigits = 32
	certain      = 1 << chanceDigits
)

// randomBits returns 64 bits that are each set with the given chance. Combining
// a word with fair bits by AND halves its chance, and by OR halves it and adds a
// half, so the fraction is built up from its last digit.
func randomBits(random *rand.PCG, chance uint64) (word uint64) {
	if chance == certain {
		return ^word
	}
	for digit := bits.TrailingZeros64(chance); digit < chanceDigits; digit++ {
		if chance>>digit&1 != 0 {
			word |= random.Uint64()
		} else {
			word &= random.Uint64()
		}
	}
	return word
}
