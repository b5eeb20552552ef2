package eden

import (
	"slices"

	"github.com/petri-life/petri/rule"
)

// A tally is what is known about a birthplace: at least so many neighbours are alive
// and so many dead, and the cell is or will be deadCell, liveCell or anyCell.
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

// A slot is a part of a birthplace that a deduction can fix.
type slot uint8

const (
	broken         slot = iota // nothing can: the tally is impossible
	neighbourSlots             // all the open ones
	centreSlot
	nextSlot
)

// A deduction is what follows from a tally, and which of the table's explanations says why.
type deduction struct {
	slot        slot
	alive       bool
	explanation uint8
}

const explanationBits = 8

// A table holds a rule as what follows from each tally.
type table struct {
	// forbidden holds the impossible tallies from which nothing can be left out,
	// smallest first. Their clauses are the rule's prime implicates.
	forbidden    []tally
	explanations []tally
	deductions   [tallies][]deduction
	silent       [tallies]bool // whether there are none, in less room
}

func newTable(r rule.LifeLike) *table {
	t := &table{}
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
	for i := range tallies {
		t.deductions[i] = t.deduce(tallyAt(i))
		t.silent[i] = len(t.deductions[i]) == 0
	}
	return t
}

// forbids returns the smallest forbidden part of a tally.
func (t *table) forbids(known tally) (tally, bool) {
	for _, part := range t.forbidden {
		if part.within(known) {
			return part, true
		}
	}
	return tally{}, false
}

// deduce tries each open slot both ways. Where one way is forbidden the other
// follows, and the rest of what is forbidden explains it.
func (t *table) deduce(known tally) (found []deduction) {
	if part, ok := t.forbids(known); ok {
		return []deduction{{broken, false, t.explanation(part)}}
	}
	try := func(s slot, state cellValue, supposed tally, without func(*tally)) {
		if part, ok := t.forbids(supposed); ok {
			without(&part)
			found = append(found, deduction{s, state == deadCell, t.explanation(part)})
		}
	}
	a, d, centre, next := known.alive, known.dead, known.centre, known.next
	if a+d < 8 {
		try(neighbourSlots, liveCell, tally{a + 1, d, centre, next}, func(part *tally) { part.alive-- })
		try(neighbourSlots, deadCell, tally{a, d + 1, centre, next}, func(part *tally) { part.dead-- })
	}
	for _, state := range []cellValue{deadCell, liveCell} {
		if centre == anyCell {
			try(centreSlot, state, tally{a, d, state, next}, func(part *tally) { part.centre = anyCell })
		}
		if next == anyCell {
			try(nextSlot, state, tally{a, d, centre, state}, func(part *tally) { part.next = anyCell })
		}
	}
	return found
}

func (t *table) explanation(part tally) uint8 {
	if !slices.Contains(t.explanations, part) {
		t.explanations = append(t.explanations, part)
	}
	return uint8(slices.Index(t.explanations, part))
}
