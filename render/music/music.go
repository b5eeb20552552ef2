// Package music turns a run into notes, and writes them as a standard MIDI file.
//
// A generation is an eighth note. A birth's column picks its pitch, going up a scale for
// three octaves and round again, so that a pattern sounds the same wherever it is viewed from.
package music

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// scales are choices of notes, starting from C. No two of the first one's clash.
var scales = []struct {
	name      string
	semitones []uint8
}{
	{"pentatonic", []uint8{0, 2, 4, 7, 9}},
	{"major", []uint8{0, 2, 4, 5, 7, 9, 11}},
	{"minor", []uint8{0, 2, 3, 5, 7, 8, 10}},
	{"blues", []uint8{0, 3, 5, 6, 7, 10}},
	{"chromatic", []uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
}

// Scales returns the names of the scales. The first is what "" stands for.
func Scales() (names []string) {
	for _, s := range scales {
		names = append(names, s.name)
	}
	return names
}

// semitonesOf takes a scale's name in either case, or "" for the first.
func semitonesOf(scale string) ([]uint8, error) {
	i := slices.Index(Scales(), strings.ToLower(cmp.Or(scale, scales[0].name)))
	if i < 0 {
		return nil, fmt.Errorf("unknown scale %.60q; choose from %s", scale, strings.Join(Scales(), ", "))
	}
	return scales[i].semitones, nil
}

// A Note has MIDI's numbers: 60 is middle C, and 127 the loudest.
type Note struct {
	Pitch    uint8 `json:"pitch"`
	Velocity uint8 `json:"velocity"`
}

const (
	lowestPitch, octaves = 48, 3
	voices               = 4
	// mostCells is the largest population that is listened to.
	mostCells = 1 << 24
)

// chordOf returns the sound of the births between two generations: the four pitches that
// have the most, louder for more, from the lowest up. A vast pattern is silent.
func chordOf(before, after pattern.Pattern, semitones []uint8) (chord []Note) {
	bounds := after.Bounds()
	if bounds.Empty() || tooLarge(after) {
		return nil
	}
	births := make([]int, octaves*len(semitones))
	first := new(big.Int).Mod(bounds.X, big.NewInt(int64(len(births)))).Int64()
	earlier := pattern.Crop(before, bounds)
	for run := range pattern.Runs(after, bounds) {
		for x := run.X; x < run.X+run.Length; x++ {
			if earlier.At(x, run.Y) == 0 {
				births[(first+x)%int64(len(births))]++
			}
		}
	}
	for range voices {
		if degree := slices.Index(births, slices.Max(births)); births[degree] > 0 {
			pitch := lowestPitch + 12*uint8(degree/len(semitones)) + semitones[degree%len(semitones)]
			chord, births[degree] = append(chord, Note{pitch, uint8(min(52+12*bits.Len(uint(births[degree])), 112))}), 0
		}
	}
	slices.SortFunc(chord, func(a, b Note) int { return int(a.Pitch) - int(b.Pitch) })
	return chord
}

func tooLarge(p pattern.Pattern) bool { return p.Population().Cmp(big.NewInt(mostCells)) > 0 }

// A Tune is a chord for each generation after the first.
type Tune [][]Note

// Record advances a universe by up to 100,000 generations, and returns their tune in one of the Scales.
func Record(ctx context.Context, u *universe.Universe, generations *big.Int, scale string) (Tune, error) {
	const longest = 100_000 // some seven hours at the usual tempo
	semitones, err := semitonesOf(scale)
	if err != nil {
		return nil, err
	}
	if generations.Sign() < 0 || generations.Cmp(big.NewInt(longest)) > 0 {
		return nil, fmt.Errorf("a tune is at most %d generations long", longest)
	}
	var tune Tune
	for range generations.Int64() {
		if tooLarge(u) {
			return nil, errors.New("the pattern has too many cells to listen to; the most is 2^24")
		}
		before := compiled.Of(u.Rule(), u.Board()).Living(u.Snapshot(), u.Generation())
		if err := u.Step(ctx, 1); err != nil {
			return nil, err
		}
		tune = append(tune, chordOf(before, u.Living(), semitones))
	}
	return tune, nil
}
