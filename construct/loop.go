package construct

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A loop lays a track that ends where it starts. Two opposite sides grow by stretch cells, each of
// which adds 8 generations.
type loop func(stretch int64) *track

func snarkLoop(stretch int64) *track {
	return newTrack().turnLeft().fly(10 + stretch).turnLeft().fly(10).turnLeft().fly(10 + stretch).turnLeft().fly(10)
}

// gunLoop has a turn to the left, so that its length divides by 8. It grows away from the line of fire.
func gunLoop(stretch int64) *track {
	return newTrack().through(splitter).fly(7).turnLeft().fly(3).
		turnRight().fly(8 + stretch).turnRight().fly(56).turnRight().fly(3 + stretch).turnRight().fly(5)
}

func printerLoop(stretch int64) *track {
	return newTrack().through(printer).fly(10 + stretch).turnLeft().fly(15).turnLeft().fly(12 + stretch).turnLeft().fly(3)
}

// fit returns the shortest track that has at least some places for gliders, so many generations
// apart, and how many places it has.
func (l loop) fit(atLeast, spacing int64) (t *track, places int64) {
	shortest := l(0).length
	for places = atLeast; places*spacing < shortest || (places*spacing-shortest)%8 != 0; {
		places++
	}
	return l((places*spacing - shortest) / 8), places
}

// fill runs a track for some turns of so many generations. A glider starts off in each turn that wants one.
func (t *track) fill(ctx context.Context, turns, spacing int64, wantsGlider func(turn int64) bool, o Options) (pattern.Pattern, error) {
	glider := partCells("glider")
	u, err := universe.New(&t.parts, o.inLife())
	for turn := int64(0); err == nil && turn < turns; turn++ {
		if wantsGlider(turn) {
			err = u.Combine(glider, pattern.Or)
		}
		if err == nil {
			err = u.Advance(ctx, big.NewInt(spacing))
		}
	}
	if err != nil {
		return nil, err
	}
	return u.Snapshot(), nil
}

// circulate returns the loop with gliders all round it, so many generations apart.
func (l loop) circulate(ctx context.Context, spacing int64, o Options) (cells pattern.Pattern, parts pattern.Rect, err error) {
	t, places := l.fit(1, spacing)
	// The second time round, each glider leaves behind it what the one before did.
	cells, err = t.fill(ctx, 2*places, spacing, func(turn int64) bool { return turn < places }, o)
	return cells, t.parts.Bounds(), err
}
