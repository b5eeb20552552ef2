package search

import (
	"context"
	"slices"

	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/internal/sat"
)

// A scout asks the question again with more symmetry. That leaves it half of the cells to choose, or fewer,
// so it ends far sooner than the full search, and what it finds answers that too.
type scout struct {
	*formula
	left, top int // of its box within the question's
	solver    *sat.Solver
}

// narrower returns the problems that have more symmetry, the smallest first. A mirror or a centre may lie on
// cells or between them, so each comes in the whole box and in one that is a cell shorter.
func (p *problem) narrower() (problems []*problem) {
	stands := p.Dx == 0 && p.Dy == 0
	for _, s := range slices.Backward(symmetries) {
		isTwin := stands && (s.name == "D2/" || s.name == "D2-" && p.Width == p.Height) // of another, turned
		if isTwin || len(s.turns) <= len(p.turns) || slices.ContainsFunc(p.turns, func(t turn) bool { return !slices.Contains(s.turns, t) }) {
			continue
		}
		for i := range 4 {
			n := *p
			n.Symmetry, n.turns = s.name, s.turns
			if slices.ContainsFunc(s.turns, func(t turn) bool { return t.swaps }) {
				n.Width, n.Height = min(p.Width, p.Height), min(p.Width, p.Height)
			}
			n.Width, n.Height = n.Width-i%2, n.Height-i/2
			isNew := (i%2 == 0 || !n.slides(1, 0)) && (i/2 == 0 || !n.slides(0, 1)) && (i == 0 || !n.slides(1, 1) && !n.slides(1, -1))
			isCentred := ((p.Width-n.Width)%2 == 0 || p.slides(1, 0)) && ((p.Height-n.Height)%2 == 0 || p.slides(0, 1))
			if _, err := n.symmetry(); err == nil && isNew && isCentred && min(n.Width, n.Height) > 0 {
				problems = append(problems, &n)
			}
		}
	}
	return problems
}

// newScouts returns as many as there is memory for. They only borrow it, since they end with the first answer.
func (s *searcher) newScouts() (scouts []*scout) {
	const room = 16 << 20 // bytes for learnt clauses
	spare := s.spare
	for _, p := range s.narrower() {
		if spare -= p.bytes() + room; spare < 0 {
			break
		}
		f := p.formula(First)
		solver := f.solver(nil)
		solver.Room, solver.Progress = room, s.reporter(solver)
		scouts = append(scouts, &scout{f, (s.Width - p.Width) / 2, (s.Height - p.Height) / 2, solver})
	}
	return scouts
}

// scout shares some conflicts among the scouts, and drops those that have come to the end. It returns the
// cells of an answer, or nil.
func (s *searcher) scout(ctx context.Context, conflicts int64) (has func(x, y int) bool, err error) {
	statuses, errs, threads := make([]sat.Status, len(s.scouts)), make([]error, len(s.scouts)), len(s.team.Solvers)
	parallel.Each(threads, func(thread int) {
		for i := thread; i < len(s.scouts); i += threads {
			if statuses[i], errs[i] = s.scouts[i].solver.Solve(ctx, nil, 1+conflicts*int64(threads)/int64(len(s.scouts))); statuses[i] == sat.Satisfiable {
				return
			}
		}
	})
	var left []*scout
	for i, c := range s.scouts {
		switch {
		case statuses[i] == sat.Satisfiable:
			return func(x, y int) bool { return c.solver.Model(c.cell(x-c.left, y-c.top, 0)) }, nil
		case errs[i] != nil:
			err = errs[i]
		case statuses[i] == sat.Undecided:
			left = append(left, c)
		}
	}
	s.scouts = left
	return nil, err
}
