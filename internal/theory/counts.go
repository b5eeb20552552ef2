package theory

import (
	"slices"

	"github.com/petri-life/petri/rule"
)

// A cellValue is what is known of one cell.
type cellValue uint8

const (
	deadCell cellValue = iota
	liveCell
	anyCell
)

// A tally is what is known about a square under a Life-like rule: at least so many neighbours are
// alive and so many dead, and the cell is or will be deadCell, liveCell or anyCell.
type tally struct {
	alive, dead  int
	centre, next cellValue
}

// A tally's index is the sum of the weights of what is known.
const (
	aliveWeight  = 1
	deadWeight   = 9
	centreWeight = 81  // times 1 for dead and 2 for alive
	nextWeight   = 243 // the same
	tallies      = 729
)

func tallyAt(index int) tally {
	known := [...]cellValue{anyCell, deadCell, liveCell}
	return tally{index % 9, index / deadWeight % 9, known[index/centreWeight%3], known[index/nextWeight]}
}

// possible reports whether some square that fits the tally obeys the rule.
func (t tally) possible(r rule.LifeLike) bool {
	for centre, counts := range [...]rule.Counts{deadCell: r.Birth, liveCell: r.Survival} {
		for n := t.alive; n <= 8-t.dead && (t.centre == anyCell || t.centre == cellValue(centre)); n++ {
			if t.next == anyCell || counts.Has(n) == (t.next == liveCell) {
				return true
			}
		}
	}
	return false
}

// within reports whether all that t says, u says too.
func (t tally) within(u tally) bool {
	return t.alive <= u.alive && t.dead <= u.dead && (t.centre == anyCell || t.centre == u.centre) && (t.next == anyCell || t.next == u.next)
}

// size returns how many literals the tally speaks of.
func (t tally) size() int { return t.alive + t.dead + 2 - int(t.centre/anyCell) - int(t.next/anyCell) }

// A countTable holds a Life-like rule as what follows from each tally.
type countTable struct {
	// forbidden holds the impossible tallies from which nothing can be left out, smallest first.
	forbidden    []tally
	explanations []tally
}

// byCounts fills in a table whose states are tallies.
func (whole *Table) byCounts(r rule.LifeLike) {
	t := &countTable{}
	var impossible []tally
	for i := range tallies {
		if known := tallyAt(i); known.alive+known.dead <= 8 && !known.possible(r) {
			impossible = append(impossible, known)
		}
	}
	slices.SortStableFunc(impossible, func(a, b tally) int { return a.size() - b.size() })
	for _, known := range impossible {
		if _, ok := t.forbids(known); !ok {
			t.forbidden = append(t.forbidden, known)
		}
	}
	for slot := range centreSlot {
		whole.weights[slot] = [2]uint16{deadWeight, aliveWeight}
	}
	whole.weights[centreSlot], whole.weights[nextSlot] = [2]uint16{centreWeight, 2 * centreWeight}, [2]uint16{nextWeight, 2 * nextWeight}
	whole.fill(tallies, func(state int) []deduction { return t.deduce(tallyAt(state)) })
	whole.tallies = t.explanations
}

// forbids returns the smallest forbidden part of a tally.
func (t *countTable) forbids(known tally) (tally, bool) {
	for _, part := range t.forbidden {
		if part.within(known) {
			return part, true
		}
	}
	return tally{}, false
}

// deduce tries each open slot both ways. Where one way is forbidden the other
// follows, and the rest of what is forbidden explains it.
func (t *countTable) deduce(known tally) (found []deduction) {
	if part, ok := t.forbids(known); ok {
		return []deduction{{0, false, t.explanation(part)}}
	}
	try := func(slots uint16, state cellValue, supposed tally, without func(*tally)) {
		if part, ok := t.forbids(supposed); ok {
			without(&part)
			found = append(found, deduction{slots, state == deadCell, t.explanation(part)})
		}
	}
	a, d, centre, next := known.alive, known.dead, known.centre, known.next
	if a+d < 8 {
		try(1<<centreSlot-1, liveCell, tally{a + 1, d, centre, next}, func(part *tally) { part.alive-- })
		try(1<<centreSlot-1, deadCell, tally{a, d + 1, centre, next}, func(part *tally) { part.dead-- })
	}
	for _, state := range []cellValue{deadCell, liveCell} {
		if centre == anyCell {
			try(1<<centreSlot, state, tally{a, d, state, next}, func(part *tally) { part.centre = anyCell })
		}
		if next == anyCell {
			try(1<<nextSlot, state, tally{a, d, centre, state}, func(part *tally) { part.next = anyCell })
		}
	}
	return found
}

func (t *countTable) explanation(part tally) uint16 {
	if !slices.Contains(t.explanations, part) {
		t.explanations = append(t.explanations, part)
	}
	return uint16(slices.Index(t.explanations, part))
}
