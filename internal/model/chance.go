package model

import (
	"math"
	"math/bits"
)

// A chance is a seed. A random number is a hash of it, the place and the time, so that it
// is the same on any machine and in any order of asking. Stored runs depend on this hash.
type chance uint64

func (c chance) draw(x, y int64, time uint64) uint32 { return c.at(time).draw(x, y) }

// A moment is a seed and a time, hashed.
type moment uint64

func (c chance) at(time uint64) moment {
	return moment(mix(uint64(c)*0xbf58476d1ce4e5b9, time*0x94d049bb133111eb))
}

func (m moment) draw(x, y int64) uint32 {
	hash := mix(uint64(m), uint64(x)*0xff51afd7ed558ccd+uint64(y)*0xc4ceb9fe1a85ec53)
	return uint32((hash ^ hash>>32) * 0xbf58476d1ce4e5b9 >> 32)
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}

// odds are a probability, as the number of 32-bit draws that win.
type odds uint64

func oddsOf(probability float64) odds { return odds(math.Round(math.Ldexp(probability, 32))) }

// wins takes the one draw that a cell has in a generation.
func (c chance) wins(o odds, v *View) bool { return odds(c.draw(v.X, v.Y, v.Generation)) < o }

// startsWith takes one of a cell's draws for the start, which are numbered from 0.
func (c chance) startsWith(probability float64, x, y int64, draw uint64) bool {
	return odds(c.draw(x, y, ^draw)) < oddsOf(probability)
}
