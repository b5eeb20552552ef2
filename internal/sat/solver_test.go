package sat

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func variables(s *Solver, n int) (lits []Lit) {
	for range n {
		lits = append(lits, s.NewVariable())
	}
	return lits
}

func satisfies(isTrue func(Lit) bool, clauses [][]Lit, units []Lit) bool {
	return !slices.ContainsFunc(units, func(l Lit) bool { return !isTrue(l) }) &&
		!slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, isTrue) })
}

func satisfiableByTrial(n int, clauses [][]Lit, units []Lit) bool {
	for set := range 1 << n {
		if satisfies(func(l Lit) bool { return (2*set+1)>>l.Var()&1 != int(l&1) }, clauses, units) {
			return true
		}
	}
	return false
}

func TestRandomClausesAndAssumptionsAgreeWithExhaustiveSearch(t *testing.T) {
	const n = 9
	random := rand.New(rand.NewPCG(1, 0))
	some := func(count int) (lits []Lit) {
		for range count {
			lits = append(lits, Lit(random.IntN(2*n+2))) // constants and repeats too
		}
		return lits
	}
	for range 200 {
		s := New(nil)
		variables(s, n)
		var clauses [][]Lit
		for range 10 {
			for range 5 {
				clauses = append(clauses, some(3))
				s.AddClause(slices.Clone(clauses[len(clauses)-1])...)
			}
			assumed := some(random.IntN(4))
			status, err := s.Solve(t.Context(), assumed, 0)
			switch {
			case err != nil || status == Undecided:
				t.Fatalf("got %v, %v", status, err)
			case status == Satisfiable && !satisfies(s.Model, clauses, assumed):
				t.Fatalf("the model does not satisfy %v with %v", clauses, assumed)
			case status == Unsatisfiable && satisfiableByTrial(n, clauses, s.Core()):
				t.Fatalf("%v can be satisfied with the core %v", clauses, s.Core())
			case slices.ContainsFunc(s.Core(), func(l Lit) bool { return !slices.Contains(assumed, l) }):
				t.Fatalf("the core %v is not among %v", s.Core(), assumed)
			}
		}
	}
}

func TestLearntClausesKeepToTheirRoom(t *testing.T) {
	const holes, room = 7, 8 << 10 // for one pigeon more
	most := map[int64]int64{}
	for _, allowed := range []int64{0, room} {
		s := New(nil)
		s.Room, s.Progress = allowed, func() { most[allowed] = max(most[allowed], 4*s.clauses.words) }
		in := variables(s, holes*(holes+1))
		for i, l := range in {
			if i%holes == 0 {
				s.AddClause(in[i:][:holes]...)
			}
			for j := i + holes; j < len(in); j += holes {
				s.AddClause(l.Not(), in[j].Not())
			}
		}
		if status, err := s.Solve(t.Context(), nil, 0); status != Unsatisfiable {
			t.Fatalf("with room for %d bytes: %v, %v", allowed, status, err)
		}
	}
	if most[0] < 4*room || most[room] > room*5/4 {
		t.Errorf("the most bytes taken, by the room allowed: %v", most)
	}
}

func TestCountBoundsTheTrueLiterals(t *testing.T) {
	const n, limit = 7, 5
	s := New(nil)
	lits := variables(s, n)
	moreThan := s.Count(lits, limit)
	for most := range limit {
		for forced := range n + 1 {
			status, _ := s.Solve(t.Context(), append([]Lit{moreThan[most].Not()}, lits[:forced]...), 0)
			if (status == Satisfiable) != (forced <= most) {
				t.Errorf("%d true of at most %d gives %v", forced, most, status)
			}
		}
	}
}

func TestStoppedSearchCanBeTakenUpAgain(t *testing.T) {
	// One pigeon more than there are holes takes thousands of conflicts to refute.
	const holes = 7
	s := New(nil)
	var pigeons [][]Lit
	for range holes + 1 {
		in := variables(s, holes)
		s.AddClause(slices.Clone(in)...)
		for _, other := range pigeons {
			for hole := range holes {
				s.AddClause(in[hole].Not(), other[hole].Not())
			}
		}
		pigeons = append(pigeons, in)
	}
	if status, err := s.Solve(t.Context(), nil, 1); status != Undecided || err != nil {
		t.Fatalf("within its budget it gives %v, %v", status, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	s.Progress = cancel
	if status, err := s.Solve(ctx, nil, 0); status != Undecided || !errors.Is(err, context.Canceled) {
		t.Fatalf("when cancelled it gives %v, %v", status, err)
	}
	if status, err := s.Solve(t.Context(), nil, 0); status != Unsatisfiable || err != nil {
		t.Fatalf("in the end it gives %v, %v", status, err)
	}
}
