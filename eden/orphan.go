package eden

import (
	"context"
	"slices"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/sat"
)

// Orphan takes a grid that has been found Created, and returns it with ? in place
// of every cell that is not to blame: what is left has no predecessor, but would have
// one if any further cell were dropped. If ctx ends first it returns the error with
// the smallest orphan so far, from which more might be dropped.
func Orphan(ctx context.Context, g Grid, o Options) (Grid, error) {
	p, err := newProblem(g, o)
	if err != nil {
		return Grid{}, err
	}
	p.grid.cells = slices.Clone(g.cells)
	if err := p.cropOrphan(ctx); err != nil {
		return p.grid, err
	}
	return p.grid, p.thinOrphan(ctx)
}

func (p *problem) noteOrphan() {
	p.best = len(p.grid.cells) - count(p.grid.cells, anyCell)
}

func count(cells []cellValue, state cellValue) (n int) {
	for _, cell := range cells {
		if cell == state {
			n++
		}
	}
	return n
}

// cropOrphan drops whole rows and columns from the edges for as long as it can, which
// is much quicker than dropping their cells one by one.
func (p *problem) cropOrphan(ctx context.Context) error {
	const budget = 200_000
	g := p.grid
	depths := []func(i int) int{
		func(i int) int { return i / g.Width }, func(i int) int { return g.Height - 1 - i/g.Width },
		func(i int) int { return i % g.Width }, func(i int) int { return g.Width - 1 - i%g.Width },
	}
	for _, depth := range depths {
		for dropped, step := 0, max(g.Width, g.Height)/4; step > 0; {
			p.noteOrphan()
			f := p.formula(sat.New(nil), func(i int) sat.Lit {
				if depth(i) < dropped+step {
					return unconstrained
				}
				return p.fixedTarget(i)
			}, nil)
			status, err := f.solver.Solve(ctx, nil, budget)
			if err != nil {
				return err
			}
			if status != sat.Unsatisfiable || dropped > maxSide {
				step /= 2
				continue
			}
			dropped += step
			for i := range g.cells {
				if depth(i) < dropped {
					g.cells[i] = anyCell
				}
			}
		}
	}
	return nil
}

// thinOrphan tries to drop each cell in turn. The cells are assumptions of one solver,
// which keeps what it learns, and after each success says which of the rest it used.
func (p *problem) thinOrphan(ctx context.Context) error {
	solver := sat.New(nil)
	var untried []sat.Lit
	cellOf := map[sat.Lit]int{}
	p.formula(solver, func(i int) sat.Lit {
		if p.grid.cells[i] >= anyCell {
			return unconstrained
		}
		cell := solver.NewVariable()
		wanted := cell.If(p.grid.cells[i] == liveCell)
		untried, cellOf[wanted] = append(untried, wanted), i
		return cell
	}, nil)
	keepCore := func() {
		untried = slices.DeleteFunc(untried, func(l sat.Lit) bool {
			unused := !slices.Contains(solver.Core(), l)
			if unused {
				p.grid.cells[cellOf[l]] = anyCell
			}
			return unused
		})
		p.noteOrphan()
	}
	if status, err := solver.Solve(ctx, untried, 0); err != nil {
		return err
	} else if status == sat.Satisfiable {
		return message.New("the grid has a predecessor, so no part of it is an orphan")
	}
	for keepCore(); len(untried) > 0; {
		status, err := solver.Solve(ctx, untried[1:], 0)
		if err != nil {
			return err
		}
		if status == sat.Unsatisfiable {
			keepCore()
		} else {
			solver.AddClause(untried[0])
			untried = untried[1:]
		}
	}
	return nil
}
