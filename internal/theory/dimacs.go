package theory

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/petri-life/petri/internal/sat"
)

// WriteDIMACS writes clauses that hold some squares to the rule, and some others, for any SAT solver.
func (t *Table) WriteDIMACS(w io.Writer, variables int, squares []Square, others [][]sat.Lit, comments ...string) error {
	clauses, count := t.clauses(squares, others), 0
	for range clauses {
		count++
	}
	out := bufio.NewWriter(w)
	for _, comment := range comments {
		fmt.Fprintln(out, "c", comment)
	}
	fmt.Fprintf(out, "p cnf %d %d\n", variables, count)
	for clause := range clauses {
		if _, err := out.Write(sat.AppendClause(out.AvailableBuffer(), clause)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// clauses yields, for each square, one for each impossible arrangement from which nothing can be left
// out. Every explanation that the theory gives is one of these, so a proof needs nothing but the
// clauses that the solver learns.
func (t *Table) clauses(squares []Square, others [][]sat.Lit) iter.Seq[[]sat.Lit] {
	var least [][2]uint16
	for a, blame := range t.blames() {
		if known, live := slotsOf(a); blame != 0 && blame == known {
			least = append(least, [2]uint16{known, live})
		}
	}
	return func(yield func([]sat.Lit) bool) {
		var clause, room []sat.Lit
		for _, s := range squares {
			for _, forbidden := range least {
				clause = clause[:0]
				for slot, cell := range s {
					if forbidden[0]>>slot&1 != 0 {
						clause = append(clause, cell.If(forbidden[1]>>slot&1 == 0))
					}
				}
				if !yieldSimplified(clause, &room, yield) {
					return
				}
			}
		}
		for _, clause := range others {
			if !yieldSimplified(clause, &room, yield) {
				return
			}
		}
	}
}

// yieldSimplified leaves out constants and repeats, and all of a clause that is always true.
func yieldSimplified(clause []sat.Lit, room *[]sat.Lit, yield func([]sat.Lit) bool) bool {
	*room = (*room)[:0]
	for _, l := range clause {
		if l == sat.True || slices.Contains(*room, l.Not()) {
			return true
		}
		if l != sat.False && !slices.Contains(*room, l) {
			*room = append(*room, l)
		}
	}
	return yield(*room)
}
