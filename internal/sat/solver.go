// Package sat decides whether clauses can be satisfied, by conflict-driven clause
// learning. It knows nothing of Life: a Theory adds constraints that would take too
// many clauses, and spells one out only when the solver asks why.
package sat

import (
	"bufio"
	"context"
	"io"
	"time"
)

// A Lit is a variable or its negation: twice the variable's number, plus 1 if negated.
type Lit int32

// Variable 0 is always true, so that constants can stand wherever a Lit does.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

// If returns the literal if a condition holds, and otherwise its opposite.
func (l Lit) If(condition bool) Lit {
	if condition {
		return l
	}
	return l.Not()
}

// Var returns the literal's variable.
func (l Lit) Var() int { return int(l >> 1) }

// A Theory is a set of constraints that keeps its own books. It names each of its
// deductions by a number from 0 to 2^31-2, its reason.
type Theory interface {
	// Assign notes that a literal is true, and calls Imply for what follows. It
	// returns false, and the reason, if a constraint is broken.
	Assign(l Lit) (reason int32, ok bool)
	// Unassign takes back literals that Assign was told of.
	Unassign(lits []Lit)
	// Explain appends the false literals that gave rise to a reason. They, and the
	// implied literal if any, must make a clause that the constraints entail.
	Explain(reason int32, into []Lit) []Lit
}

// A Status is the outcome of a search.
type Status int

const (
	Undecided Status = iota
	Satisfiable
	Unsatisfiable
)

// A cause says why a variable has its value: a clause's place in the arena if it is
// positive, and if it is negative the complement of a theory's reason.
type cause int32

const decided cause = 0

type variable struct {
	level    int32
	position int32 // in the trail
	cause    cause
	phase    bool // its last value, which a decision gives it again
	mark     mark
}

// A Solver holds one problem. Different solvers may run at the same time.
type Solver struct {
	// Progress, if set, is called every few hundred conflicts.
	Progress func()
	// Conflicts counts those of all searches so far.
	Conflicts int64
	// Room, if positive, is about the most bytes that learnt clauses may take.
	Room int64
	// RestartUnit is the fewest conflicts between restarts.
	RestartUnit int64

	theory    Theory
	team      *Team // nil if it works alone
	member    int
	proof     *bufio.Writer
	refuted   bool
	values    []int8 // by literal: 1 true, -1 false, 0 open
	variables []variable
	trail     []Lit   // the true literals, in the order in which they became so
	levels    []int32 // where in the trail each decision level starts
	head      int     // the literals before this in the trail have been propagated
	order     order
	clauses   clauses
	analysis  analysis
	model     []int8
	core      []Lit
}

// New returns a solver with no clauses. If proof is not nil, it gets a DRAT proof,
// in which variable n is written as n.
func New(proof io.Writer) *Solver {
	s := &Solver{RestartUnit: 600, clauses: newClauses(), order: order{increment: 1}}
	if proof != nil {
		s.proof = bufio.NewWriter(proof)
	}
	s.assign(s.NewVariable(), decided)
	return s
}

// NewVariable adds a variable, and returns its plain literal. It starts as false.
func (s *Solver) NewVariable() Lit {
	v := len(s.variables)
	s.variables = append(s.variables, variable{})
	s.values = append(s.values, 0, 0)
	s.clauses.watches = append(s.clauses.watches, nil, nil)
	s.order.add()
	return Lit(2 * v)
}

// SetTheory gives the solver its theory, before the first search.
func (s *Solver) SetTheory(t Theory) { s.theory = t }

// Prefer makes a literal the first thing to try for its variable.
func (s *Solver) Prefer(l Lit) { s.variables[l.Var()].phase = l&1 == 0 }

// Value returns 1 if a literal is true just now, -1 if it is false, and otherwise 0.
func (s *Solver) Value(l Lit) int8 { return s.values[l] }

// Age returns a number that is smaller for a literal that was assigned earlier.
func (s *Solver) Age(l Lit) int32 { return s.variables[l.Var()].position }

// Imply makes an open literal true, for a reason that the theory can explain.
func (s *Solver) Imply(l Lit, reason int32) { s.assign(l, cause(^reason)) }

// Model reports whether a literal is true in the last solution found.
func (s *Solver) Model(l Lit) bool { return s.model[l] > 0 }

// Core returns assumptions that were enough to make the last search Unsatisfiable.
func (s *Solver) Core() []Lit { return s.core }

func (s *Solver) assign(l Lit, why cause) {
	s.values[l], s.values[l.Not()] = 1, -1
	v := &s.variables[l.Var()]
	v.level, v.position, v.cause = int32(len(s.levels)), int32(len(s.trail)), why
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(level int) {
	if len(s.levels) <= level {
		return
	}
	start := int(s.levels[level])
	if s.theory != nil {
		s.theory.Unassign(s.trail[start:s.head])
	}
	for _, l := range s.trail[start:] {
		s.values[l], s.values[l.Not()] = 0, 0
		s.variables[l.Var()].phase = l&1 == 0
		s.order.restore(int32(l.Var()))
	}
	s.trail, s.levels, s.head = s.trail[:start], s.levels[:level], start
}

// propagate draws all consequences, and returns the cause of a conflict, if any.
func (s *Solver) propagate() (conflict cause, ok bool) {
	for watched := s.head; watched < len(s.trail); watched++ {
		// The theory goes first as far as it can, since it is cheaper than the clauses.
		for s.head < len(s.trail) {
			s.head++
			if s.theory == nil {
				continue
			}
			if reason, ok := s.theory.Assign(s.trail[s.head-1]); !ok {
				return cause(^reason), false
			}
		}
		if conflict := s.visitWatches(s.trail[watched].Not()); conflict != decided {
			return conflict, false
		}
	}
	return decided, true
}

// Solve looks for a solution in which the assumptions hold. It gives up after budget
// conflicts, if that is positive, or with an error when ctx ends. What it has learnt
// is kept, so it can be called again with more clauses or other assumptions.
func (s *Solver) Solve(ctx context.Context, assumptions []Lit, budget int64) (Status, error) {
	defer s.backtrack(0)
	s.core = nil
	status, stopAt := Undecided, s.Conflicts+budget
	for run := 0; status == Undecided && (budget <= 0 || s.Conflicts < stopAt); run++ {
		conflicts := s.RestartUnit * int64(luby(run))
		if budget > 0 {
			conflicts = min(conflicts, stopAt-s.Conflicts)
		}
		var err error
		if status, err = s.search(ctx, assumptions, conflicts); err != nil {
			return Undecided, err
		}
	}
	if s.proof == nil {
		return status, nil
	}
	if s.refuted {
		s.record("", nil)
	}
	return status, s.proof.Flush()
}

// search runs from a restart until it has an answer or has met so many conflicts.
func (s *Solver) search(ctx context.Context, assumptions []Lit, conflicts int64) (Status, error) {
	const pollEvery = 256
	if s.backtrack(0); s.team != nil {
		s.receive()
	}
	for turn := 0; !s.refuted; turn++ {
		if turn%pollEvery == 0 {
			if err := s.poll(ctx); err != nil {
				return Undecided, err
			}
		}
		conflict, ok := s.propagate()
		switch {
		case !ok && len(s.levels) == 0:
			s.refuted = true
		case !ok && len(s.levels) == 1:
			s.findCore(s.explain(conflict))
			return Unsatisfiable, nil
		case !ok:
			s.learn(conflict)
			conflicts--
		case conflicts <= 0:
			return Undecided, nil
		case len(s.levels) == 0:
			if !s.assume(assumptions) {
				return Unsatisfiable, nil
			}
		case !s.decide():
			s.model = append(s.model[:0], s.values...)
			return Satisfiable, nil
		}
	}
	return Unsatisfiable, nil
}

// poll looks at the clock itself, because in WebAssembly no timer fires in a busy loop.
func (s *Solver) poll(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	if s.Progress != nil {
		s.Progress()
	}
	return ctx.Err()
}

// assume opens level 1, which holds all the assumptions together, even if there are
// none. It returns false if one is known to be false.
func (s *Solver) assume(assumptions []Lit) bool {
	s.levels = append(s.levels, int32(len(s.trail)))
	for _, l := range assumptions {
		switch s.values[l] {
		case 0:
			s.assign(l, decided)
		case -1:
			s.findCore([]Lit{l})
			s.core = append(s.core, l)
			return false
		}
	}
	return true
}

// decide gives the most active open variable a value, or returns false if there is none.
func (s *Solver) decide() bool {
	for len(s.order.heap) > 0 {
		v := s.order.pop()
		if l := Lit(2 * v); s.values[l] == 0 {
			if !s.variables[v].phase {
				l = l.Not()
			}
			s.levels = append(s.levels, int32(len(s.trail)))
			s.assign(l, decided)
			return true
		}
	}
	return false
}

// luby returns term i, from 0, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …
func luby(i int) int {
	size := 1
	for size < i+1 {
		size = 2*size + 1
	}
	for size-1 != i {
		size /= 2
		i %= size
	}
	return (size + 1) / 2
}
