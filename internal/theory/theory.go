// Package theory holds a SAT solver to a rule of two states on the 3x3 square. It keeps what is
// known of each square as one number, and looks up what follows from that.
package theory

import (
	"math/bits"

	"github.com/petri-life/petri/internal/sat"
)

// BytesPerSquare is about what one takes in a solver, with a share of the learnt clauses.
const BytesPerSquare = 1000

// explanationBits returns how many of a reason's bits are the explanation. The others are the square's number.
func (t *Table) explanationBits() uint8 {
	if t.tallies != nil {
		return 8
	}
	return slots
}

// MostSquares returns how many a solver can be given.
func (t *Table) MostSquares() int { return 1 << (30 - t.explanationBits()) }

type theory struct {
	solver  *sat.Solver
	table   *Table
	shift   uint8 // the table's explanationBits
	squares []Square
	states  []uint16
	effects [][]effect // by literal
}

// An effect is what a true literal adds to the state of a square.
type effect struct {
	square int32
	weight uint16
}

// Impose makes a solver keep some squares to the rule.
func (t *Table) Impose(solver *sat.Solver, squares []Square) {
	th := &theory{solver: solver, table: t, shift: t.explanationBits(), squares: squares, states: make([]uint16, len(squares))}
	for i, s := range squares {
		for slot, cell := range s {
			for len(th.effects) <= int(cell|1) {
				th.effects = append(th.effects, make([]effect, 0, slots))
			}
			th.effects[cell] = append(th.effects[cell], effect{int32(i), t.weights[slot][1]})
			th.effects[cell.Not()] = append(th.effects[cell.Not()], effect{int32(i), t.weights[slot][0]})
		}
	}
	solver.SetTheory(th)
}

func (th *theory) effectsOf(l sat.Lit) []effect {
	if int(l) >= len(th.effects) {
		return nil
	}
	return th.effects[l]
}

func (th *theory) Assign(l sat.Lit) (reason int32, ok bool) {
	states, silent := th.states, th.table.silent
	ok = true
	for _, e := range th.effectsOf(l) {
		state := states[e.square] + e.weight
		states[e.square] = state
		if !silent[state] && ok {
			reason, ok = th.deduce(e.square, state)
		}
	}
	return reason, ok
}

// deduce implies what follows in a square. A literal that has been given the wrong
// value but not yet been counted is left alone; its turn will show the conflict.
func (th *theory) deduce(at int32, state uint16) (reason int32, ok bool) {
	s := &th.squares[at]
	for _, d := range th.table.deductions[state] {
		if reason = at<<th.shift | int32(d.explanation); d.slots == 0 {
			return reason, false
		}
		for left := d.slots; left != 0; left &= left - 1 {
			if cell := s[bits.TrailingZeros16(left)]; th.solver.Value(cell) == 0 {
				th.solver.Imply(cell.If(d.alive), reason)
			}
		}
	}
	return 0, true
}

func (th *theory) Unassign(lits []sat.Lit) {
	states := th.states
	for _, l := range lits {
		for _, e := range th.effectsOf(l) {
			states[e.square] -= e.weight
		}
	}
}

func (th *theory) Explain(reason int32, into []sat.Lit) []sat.Lit {
	s, explanation := &th.squares[reason>>th.shift], uint16(reason&(1<<th.shift-1))
	if th.table.tallies == nil {
		for ; explanation != 0; explanation &= explanation - 1 {
			cell := s[bits.TrailingZeros16(explanation)]
			into = append(into, cell.If(th.solver.Value(cell) < 0))
		}
		return into
	}
	why := &th.table.tallies[explanation]
	if why.centre != anyCell {
		into = append(into, s[centreSlot].If(why.centre == deadCell))
	}
	if why.next != anyCell {
		into = append(into, s[nextSlot].If(why.next == deadCell))
	}
	if why.alive > 0 {
		into = th.earliest(into, s, 1, why.alive)
	}
	if why.dead > 0 {
		into = th.earliest(into, s, 0, why.dead)
	}
	return into
}

// earliest appends the first n neighbours whose literals, negated if flip is 1, became
// false. Those are the ones that had been counted when the deduction was made.
func (th *theory) earliest(into []sat.Lit, s *Square, flip sat.Lit, n int) []sat.Lit {
	var found [centreSlot + 1]sat.Lit
	count := 0
	for _, l := range s[:centreSlot] {
		found[count] = l ^ flip
		count += int(uint8(th.solver.Value(l^flip)) >> 7)
	}
	for ; count > n; count-- {
		latest, age := 0, int32(-1)
		for i, l := range found[:count] {
			if a := th.solver.Age(l); a > age {
				latest, age = i, a
			}
		}
		found[latest] = found[count-1]
	}
	return append(into, found[:n]...)
}
