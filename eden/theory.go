package eden

import "github.com/petri-life/petri/internal/sat"

// A theory holds the solver to the rule. It keeps each birthplace's tally, and
// looks up what follows. A reason is a birthplace's number and an explanation's.
type theory struct {
	solver      *sat.Solver
	table       *table
	birthplaces []birthplace
	tallies     []uint16
	effects     [][]effect // by literal
}

// An effect is what a true literal adds to a tally.
type effect struct {
	birthplace int32
	weight     uint16
}

func newTheory(solver *sat.Solver, t *table, birthplaces []birthplace) *theory {
	th := &theory{solver: solver, table: t, birthplaces: birthplaces, tallies: make([]uint16, len(birthplaces))}
	for i, b := range birthplaces {
		add := func(l sat.Lit, ifAlive, ifDead uint16) {
			for len(th.effects) <= int(l|1) {
				const usual = 10 // a cell is in nine squares, and has one of its own
				th.effects = append(th.effects, make([]effect, 0, usual))
			}
			th.effects[l] = append(th.effects[l], effect{int32(i), ifAlive})
			th.effects[l.Not()] = append(th.effects[l.Not()], effect{int32(i), ifDead})
		}
		for _, l := range b.neighbours {
			add(l, aliveWeight, deadWeight)
		}
		add(b.centre, 2*centreWeight, centreWeight)
		add(b.next, 2*nextWeight, nextWeight)
	}
	return th
}

func (th *theory) effectsOf(l sat.Lit) []effect {
	if int(l) >= len(th.effects) {
		return nil
	}
	return th.effects[l]
}

func (th *theory) Assign(l sat.Lit) (reason int32, ok bool) {
	tallies, silent := th.tallies, &th.table.silent
	ok = true
	for _, e := range th.effectsOf(l) {
		tally := tallies[e.birthplace] + e.weight
		tallies[e.birthplace] = tally
		if !silent[tally] && ok {
			reason, ok = th.deduce(e.birthplace, tally)
		}
	}
	return reason, ok
}

// deduce implies what follows at a birthplace. A literal that has been given the
// wrong value but not yet been tallied is left alone; its turn will show the conflict.
func (th *theory) deduce(at int32, tally uint16) (reason int32, ok bool) {
	b := &th.birthplaces[at]
	for _, d := range th.table.deductions[tally] {
		reason = at<<explanationBits | int32(d.explanation)
		var slots []sat.Lit
		switch d.slot {
		case broken:
			return reason, false
		case neighbourSlots:
			slots = b.neighbours[:]
		case centreSlot:
			slots = []sat.Lit{b.centre}
		case nextSlot:
			slots = []sat.Lit{b.next}
		}
		for _, l := range slots {
			if th.solver.Value(l) == 0 {
				th.solver.Imply(literal(l, d.alive), reason)
			}
		}
	}
	return 0, true
}

// literal returns the literal that says that a cell is alive, or that it is dead.
func literal(cell sat.Lit, alive bool) sat.Lit {
	if alive {
		return cell
	}
	return cell.Not()
}

func (th *theory) Unassign(lits []sat.Lit) {
	tallies := th.tallies
	for _, l := range lits {
		for _, e := range th.effectsOf(l) {
			tallies[e.birthplace] -= e.weight
		}
	}
}

func (th *theory) Explain(reason int32, into []sat.Lit) []sat.Lit {
	b, why := &th.birthplaces[reason>>explanationBits], &th.table.explanations[uint8(reason)]
	if why.centre != anyCell {
		into = append(into, literal(b.centre, why.centre == deadCell))
	}
	if why.next != anyCell {
		into = append(into, literal(b.next, why.next == deadCell))
	}
	if why.alive > 0 {
		into = th.earliest(into, b, 1, why.alive)
	}
	if why.dead > 0 {
		into = th.earliest(into, b, 0, why.dead)
	}
	return into
}

// earliest appends the first n neighbours whose literals, negated if flip is 1, became
// false. Those are the ones that had been tallied when the deduction was made.
func (th *theory) earliest(into []sat.Lit, b *birthplace, flip sat.Lit, n int) []sat.Lit {
	var found [len(b.neighbours) + 1]sat.Lit
	count := 0
	for _, l := range &b.neighbours {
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
