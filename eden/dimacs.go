package eden

import (
	"bufio"
	"fmt"
	"io"
	"math/bits"
	"slices"

	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/sat"
)

// WriteDIMACS writes the question that Decide answers as clauses for any SAT solver.
// They can be satisfied if and only if the verdict is Evolved. The first variables
// are the predecessor's cells, row by row, and are true for the live ones.
func WriteDIMACS(w io.Writer, g Grid, o Options) error {
	p, err := newProblem(g, o)
	if err != nil {
		return err
	}
	f, count := p.formula(sat.New(nil), p.fixedTarget, nil), 0
	for range f.clauses(p.table) {
		count++
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "c Predecessors of %s grid under %v on the %v, %d back.\n", names.WithArticle(fmt.Sprintf("%dx%d", g.Width, g.Height)), p.Rule, p.Topology, p.Back)
	fmt.Fprintf(out, "c Variables 1 to %d are the cells of the %dx%d predecessor, row by row; true is alive.\n",
		len(f.oldest.cells), f.oldest.width, f.oldest.height)
	fmt.Fprintf(out, "p cnf %d %d\n", f.variables, count)
	for clause := range f.clauses(p.table) {
		if _, err := out.Write(sat.AppendClause(out.AvailableBuffer(), clause)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// clauses yields a clause for each way in which a birthplace could have a forbidden
// tally. Every explanation that the theory gives is one of these, so a proof needs
// nothing but the clauses that the solver learns.
func (f *formula) clauses(t *table) func(yield func([]sat.Lit) bool) {
	type choice struct{ alive, dead uint8 } // sets of neighbours
	choices := make([][]choice, len(t.forbidden))
	for i, part := range t.forbidden {
		for pair := range 1 << 16 {
			c := choice{uint8(pair), uint8(pair >> 8)}
			if c.alive&c.dead == 0 && bits.OnesCount8(c.alive) == part.alive && bits.OnesCount8(c.dead) == part.dead {
				choices[i] = append(choices[i], c)
			}
		}
	}
	return func(yield func([]sat.Lit) bool) {
		var clause []sat.Lit
		for _, b := range f.birthplaces {
			for i, part := range t.forbidden {
				for _, c := range choices[i] {
					var needed bool
					if clause, needed = b.clause(clause[:0], part, c.alive, c.dead); needed && !yield(clause) {
						return
					}
				}
			}
		}
	}
}

// clause appends the literals that deny a tally of particular neighbours, without
// constants or repeats. It is not needed if it is always true.
func (b *birthplace) clause(clause []sat.Lit, part tally, alive, dead uint8) (_ []sat.Lit, needed bool) {
	deny := func(cell sat.Lit, state cellValue) bool {
		l := literal(cell, state == deadCell)
		if state != anyCell && (l == sat.True || slices.Contains(clause, l.Not())) {
			return false
		}
		if state != anyCell && l != sat.False && !slices.Contains(clause, l) {
			clause = append(clause, l)
		}
		return true
	}
	needed = deny(b.next, part.next) && deny(b.centre, part.centre)
	for i := 0; needed && i < len(b.neighbours); i++ {
		if (alive|dead)>>i&1 != 0 {
			needed = deny(b.neighbours[i], cellValue(alive>>i&1))
		}
	}
	return clause, needed
}
